import { writeFile } from 'node:fs/promises'
import t from 'tap'
import { accept, publish, reporter } from '../kit/functions.js'
import { type Account, type Connection, eventually, MINUTE, type Page, rpc, startStack } from '../kit/index.js'
import { makeWorkspace } from '../kit/workspaces.js'

const stack = await startStack(t)
const open = (account: Account, path: string) => stack.browser(account).openAs(account, path)
const get = async (path: string) => (await stack.admin('GET', path)).body
const grantsOn = (page: Page) => page.dom.querySelectorAll('[data-grant]').map((row) => row.attributes['data-grant'])
const idsOf = (rows: any[]) => rows.map(({ id }) => id)

/** Posts a form that the page did not offer, under the person's own sign-in. */
async function post(account: Account, path: string, form: Record<string, string> = {}) {
  const { fields } = (await open(account, '/')).form('[name=csrf]')
  return stack.browser(account).open(path, { form: { ...fields, ...form } })
}

const actionPath = ({ path }: { path: string }, verb: string, { id }: { id: string }) =>
  `${path}/people/${verb}/${Buffer.from(id).toString('base64url')}`
const noticeOn = (page: Page) => page.dom.querySelector('.notice:not(li .notice)')?.structuredText.replace(/\s+/g, ' ')
const rowsOn = (page: Page, selector: string) => page.dom.querySelectorAll(selector).map(({ text }) => text.trim())

t.test('a panel lists its own project’s connections: everyone’s for an owner, and for others their own', async (t) => {
  const project = await stack.project()
  const namesake = await stack.project({ kind: 'code', id: project.id, owner: project.owner })
  const member = await stack.member(project)
  const owners = await stack.connect({ account: project.owner, resource: project.view })
  const members = await stack.connect({ account: member, resource: project.use })
  const elsewhere = await stack.connect({ account: project.owner, resource: namesake.view })

  const everyones = await open(project.owner, project.path)
  t.strictSame(grantsOn(everyones), [members.grantId, owners.grantId])
  t.equal(everyones.text.match(/Person Test account/g)?.length, 2, 'each says whose it is')
  const panel = await open(member, project.path)
  t.strictSame(grantsOn(panel), [members.grantId])
  t.notOk(panel.has('#people'))
  const own = await open(project.owner, '/connections')
  t.strictSame(grantsOn(own), [elsewhere.grantId, owners.grantId])
  for (const resource of [project.view, namesake.view]) t.match(own.text, resource)
})

t.test('only an owner revokes another’s connection or changes who has the project', async (t) => {
  const project = await stack.project()
  const member = await stack.member(project)
  const connection = await stack.connect({ account: project.owner, resource: project.view })
  const revoke = `/connections/${connection.grantId}/revoke`

  t.equal((await post(member, revoke)).status, 404)
  t.equal((await post((await stack.project()).owner, revoke)).status, 404)
  t.equal((await post(project.owner, revoke, { csrf: 'stale' })).status, 403)
  t.equal((await post(project.owner, '/connections/nonsense/revoke')).status, 404)
  t.equal((await post(member, actionPath(project, 'role', member), { role: 'owner', confirmed: 'yes' })).status, 403)
  t.equal(await connection.status(), 200)
  t.equal((await get(`${project.path}/members/${member.id}`)).role, 'member')
  t.match((await post(project.owner, revoke, { next: 'https://elsewhere.example/' })).url, `${stack.url}/connections?`)
})

t.test('a mistake in sharing is named, and what was typed is kept', async (t) => {
  const project = await stack.project()
  const page = await post(project.owner, project.path, { email: 'nobody@example.com', role: 'member' })
  t.match([page.status, page.text], [400, 'No account has that email'])
  t.match(page.form('[name=email]').fields, { email: ['nobody@example.com'], role: ['member'] })
  t.match((await post(project.owner, project.path, { email: project.owner.email, role: 'king' })).text, 'Choose a role')
})

t.test('a form that is refused ends at a page that Reload can open, and that no other browser can', async (t) => {
  const project = await stack.project()
  const shop = await makeWorkspace(stack)
  await stack.share(shop, project.owner, 'owner')
  const setup = await stack.connect(shop.settingUp({ account: project.owner }))
  const { data } = await setup.call('preview_setup', { integrations: [{ name: 'Mail', provider: 'example' }] })
  const stale = { decision: 'approve', review: 'of an earlier page' }
  const forms: [address: string, form: Record<string, string>, says: string][] = [
    [project.path, { email: 'nobody@example.com', role: 'member' }, 'No account has that email'],
    [actionPath(project, 'remove', project.owner), { confirmed: 'yes' }, 'needs an owner'],
    [`${project.path}/services`, { label: '', days: '7' }, 'Give the service a name'],
    [(await shop.repaired('pay', { approved: false })).url, stale, 'You have not approved this proposal'],
    [data.plan.approval_url, stale, 'Review the plan again'],
  ]
  for (const [address, form, says] of forms) {
    const { url, status } = await post(project.owner, address, form)
    const reloaded = await open(project.owner, url)
    t.match([reloaded.status, noticeOn(reloaded)], [status, says])
    t.notMatch((await stack.browser().openAs(project.owner, url)).text, says)
  }
})

t.test('a service with no secret is shown at an address of its own, and lists say that it is one', async (t) => {
  const project = await stack.project()
  await open(project.owner, `${project.path}/services`)
  const workload = { label: 'Nightly', issuer: 'https://ci.example.com', subject: 'main' }
  const { url } = await stack.browser(project.owner).submit('[name=label]', workload)
  t.equal(noticeOn(await open(project.owner, url)), 'The service is ready.')
  for (const path of [project.path, '/connections']) {
    t.strictSame(rowsOn(await open(project.owner, path), '[data-grant] h3'), ['Nightly Service Active'])
  }
  t.match((await open(project.owner, `${project.path}/activity`)).text, 'Nightly · Service')
})

t.test('Save on an out-of-date page does not bring back someone who was removed', async (t) => {
  const project = await stack.project()
  const member = await stack.member(project)
  await stack.put(member.path, { disabled: true })
  const browser = stack.browser(project.owner)
  t.match((await open(project.owner, project.path)).text, 'Account disabled')
  await stack.unshare(project, member)

  const page = await browser.press(`Save the role of Test account (${member.email})`, { role: 'owner' })
  t.match([page.status, page.text], [409, 'no longer in this crew'])
  t.strictSame(idsOf((await get(`${project.path}/members`)).members), [project.owner.id])
})

t.test('a project keeps an owner, even when two step down at once', async (t) => {
  const project = await stack.project()
  const owners = [project.owner, await stack.member(project, 'owner')]
  const disabled = await stack.member(project, 'owner')
  await stack.put(disabled.path, { disabled: true })
  for (let round = 0; round < 5; round++) {
    for (const owner of owners) await stack.share(project, owner, 'owner')
    const pages = await Promise.all(
      owners.map((each) => post(each, actionPath(project, 'role', each), { role: 'viewer', confirmed: 'yes' })),
    )
    t.strictSame(pages.map(({ status }) => status).sort(), [200, 409])
  }
  const { members } = await get(`${project.path}/members`)
  t.strictSame(members.map(({ role }: any) => role).sort(), ['owner', 'owner', 'viewer'])
})

t.test('a successor under the same id shows nothing of its predecessor, even when it is backdated', async (t) => {
  const earlier = await stack.project({ owner: await stack.account({ name: 'Earlier owner' }) })
  const old = await stack.connect({ account: earlier.owner, resource: earlier.view })
  await (await stack.openConsent({ account: earlier.owner, resource: earlier.view })).browser.deny()
  await stack.remove(earlier.path)
  const successor = await stack.project({ id: earlier.id, createdAt: '2020-01-01T00:00:00Z' })
  t.equal(await old.status(), 401, 'its refusal is written after the successor was made')

  t.strictSame(grantsOn(await open(successor.owner, successor.path)), [])
  t.notMatch((await open(successor.owner, `${successor.path}/activity`)).text, 'Earlier owner')
  t.equal((await post(successor.owner, `/connections/${old.grantId}/revoke`)).status, 404)
  const search = `kind=work&project=${earlier.id}`
  t.strictSame((await get(`/connections?${search}`)).connections, [])
  t.match((await get(`/audit?${search}`)).entries, { length: 1, 0: { accountId: successor.owner.id } })
  t.strictSame(idsOf((await get(`/connections?${search}&history=true`)).connections), [old.grantId])

  await stack.share(successor, earlier.owner)
  t.notMatch((await open(earlier.owner, '/connections')).text, successor.title)
})

t.test('a project that is deleted and comes back the same starts a new trail', async (t) => {
  const same = { createdAt: '2020-01-01T00:00:00Z', owner: await stack.account() }
  const earlier = await stack.project(same)
  await stack.connect({ account: earlier.owner, resource: earlier.view })
  await stack.remove(earlier.path)
  await stack.project({ ...same, id: earlier.id })
  t.match((await get(`/audit?kind=work&project=${earlier.id}`)).entries, {
    length: 1,
    0: { reason: 'shared_as_owner' },
  })
})

t.test('once grants are cleaned up, a project keeps its own rows and gains none of a predecessor’s', async (t) => {
  const earlier = await stack.project()
  const old = await stack.connect({ account: earlier.owner, resource: earlier.view })
  await stack.remove(earlier.path)
  const successor = await stack.project({ id: earlier.id })
  const own = await stack.connect({ account: successor.owner, resource: successor.view })
  t.equal(await old.status(), 401, 'its refusal is written after the successor was made')
  await stack.sql('delete from roomkey.grants where target_id = $1', [earlier.id])

  const { entries } = await get(`/audit?kind=work&project=${earlier.id}`)
  t.strictSame(
    entries.map(({ grantId }: any) => grantId),
    [own.grantId, null],
  )
})

t.test('long lists come in pages, and a working connection is never buried under ended ones', async (t) => {
  const project = await stack.project()
  const working = await stack.connect({ account: project.owner, resource: project.view })
  await stack.sql(
    `insert into roomkey.grants (account_id, resource, type, scopes, created_at, ended_at, end_reason)
     select $1, '/api/external/v1/mcp', 'account', '{}', now(), now(), 'replaced' from generate_series(1, 15)`,
    [project.owner.id],
  )
  const browser = stack.browser(project.owner)
  const first = grantsOn(await browser.open('/connections'))
  const second = grantsOn(await browser.follow('Next ended connections'))
  t.strictSame([first[0], first.length, new Set([...first, ...second]).size], [working.grantId, 11, 16])

  await stack.sql(
    `with made as (insert into roomkey.projects (kind, id, title, created_at)
       select 'code', $1 || n, 'Many', now() from generate_series(1, 55) n returning kind, id)
     insert into roomkey.project_members (kind, project_id, account_id, role) select kind, id, $1, 'viewer' from made`,
    [project.owner.id],
  )
  t.equal((await browser.open('/')).dom.querySelectorAll('.rows li').length, 50)
  t.equal((await browser.follow('Next projects')).dom.querySelectorAll('.rows li').length, 6)
  for (const path of [
    '/?q=%00(\\',
    '/?page=999999',
    '/connections?connections_page=x&connections_q=%5B%00*',
    `${project.path}?people_q=%25&people_page=0`,
    `${project.path}/activity?q=%3F&event=%00&page=${'9'.repeat(30)}`,
  ]) {
    t.equal((await browser.open(path)).status, 200, path)
  }
})

t.test('the admin API gives the panel’s URLs and steps, also from a folder', async (t) => {
  const project = await stack.project({ id: 'launch' })
  const viewer = await stack.member(project, 'viewer')
  const { view, use } = await get(`${project.path}/setup`)
  t.strictSame([view.url, use.url, use.clients.length], [project.view, project.use, 6])
  t.match((await open(viewer, project.path)).text, view.clients.find(({ command }: any) => command).command)
  t.match(await get(`${project.path}/setup?account=${viewer.id}`), { view: { url: project.view }, use: null })
  t.equal((await get(`${project.path}/setup?account=${(await stack.account()).id}`)).error, 'not_found')
  t.match(await get(`${(await stack.project({ createdAt: null })).path}/setup`), { error_description: /can repair/ })

  await stack.project({ owner: viewer })
  t.strictSame(await get(`${viewer.path}/projects?folder=${project.folder}/`), {
    projects: [{ kind: 'work', id: 'launch', title: project.title, role: 'viewer', complete: true }],
    next: null,
  })
  t.match(await get('/setup'), { account: null, workspace: { url: stack.resources.workspace } })
})

t.test('the admin API lists, revokes and audits connections', async (t) => {
  const project = await stack.project()
  const account = project.owner
  const first = await stack.connect({ account, resource: project.view, scopes: ['files:read'] })
  const second = await stack.connect({ account, resource: project.use })

  const page = await get(`/connections?account=${account.id}&limit=1`)
  const rest = await get(`/connections?account=${account.id}&limit=1&after=${page.next}`)
  t.strictSame([idsOf(page.connections), idsOf(rest.connections), rest.next], [[second.grantId], [first.grantId], null])
  t.match(rest.connections[0], { resource: project.view, scopes: ['files:read'], client: { name: 'Test client' } })

  const path = `/connections/${first.grantId}`
  t.equal((await stack.admin('DELETE', `${path}?account=another`)).status, 404)
  t.equal(await first.status(), 200)
  await stack.remove(path)
  await stack.remove(path)
  t.strictSame([await first.status(), await second.status()], [401, 200])
  t.match(await get(path), {
    state: 'stopped',
    reason: 'revoked_by_admin',
    explanation: 'An administrator revoked it.',
  })
  t.strictSame(idsOf((await get(`/connections?account=${account.id}&open=true`)).connections), [second.grantId])

  const newest = await get(`/audit?connection=${first.grantId}&limit=2`)
  const oldest = await get(`/audit?connection=${first.grantId}&after=${newest.next}`)
  t.strictSame(
    [...newest.entries, ...oldest.entries].map(({ event }) => event),
    ['refused', 'ended', 'approved'],
  )
})

t.test('a misspelt or partial filter is refused, never ignored', async (t) => {
  for (const query of ['acount=a', 'project=a', 'kind=work', 'account=', 'limit=0', 'after=x', 'account=%00']) {
    for (const path of ['/connections', '/audit'])
      t.equal((await stack.admin('GET', `${path}?${query}`)).status, 400, query)
  }
  t.match((await get('/audit?acount=a')).error_description, /^querystring: .*acount/)
  t.equal((await get('/connections?open=maybe')).error_description, 'open: give true or false')
  t.equal((await get('/accounts/misspelt/tokens')).error, 'not_found')
})

t.test('the OpenAPI document describes the routes of every feature from their schemas', async (t) => {
  const { paths, servers } = await get('/openapi.json')
  t.strictSame(servers, [{ url: `${stack.url}/admin/v1` }])
  const bodyOf = (part: any) => part.content['application/json'].schema
  t.match(bodyOf(paths['/projects/{kind}/{id}'].put.requestBody).properties.title, { type: 'string', maxLength: 500 })
  t.strictSame(bodyOf(paths['/connections/{id}'].get.responses[200]).properties.state.enum, [
    'pending',
    'active',
    'stopped',
  ])
  t.ok(paths['/workspaces/{workspaceId}'].put)
  t.equal(paths['/connections'].get.parameters.find(({ name }: any) => name === 'open').schema.type, 'boolean')
  const operations = Object.values<any>(paths).flatMap((path) => Object.values<any>(path))
  t.strictSame(
    operations.filter(({ summary }) => !summary),
    [],
  )
  t.equal(new Set(operations.map(({ operationId }) => operationId)).size, operations.length)
  t.equal((await stack.send('/admin/v1/openapi.json')).status, 401)
})

t.test('the account connection and its tokens are off by default', async (t) => {
  const account = await stack.account()
  t.equal((await stack.send('/api/external/v1/mcp', { json: {} })).status, 404)
  t.equal((await stack.admin('POST', `${account.path}/tokens`, { label: 'Script' })).status, 404)
  t.notMatch((await open(account, '/connections')).text, /token/i)
  t.equal((await post(account, '/connections/new-token', { label: 'Script', days: '7' })).status, 404)
})

t.test('the panel says when a role or a setting stands in the way', async (t) => {
  const project = await stack.project()
  const viewer = await stack.member(project, 'viewer')
  t.match((await open(viewer, `${project.path}?access=use`)).text, 'your own connection will only read')
  const consent = async (account: Account) => (await stack.openConsent({ account, resource: project.use })).browser.page
  t.match((await consent(viewer)).text, 'the connection will only read')
  t.notMatch((await consent(project.owner)).text, 'will only read')

  const config = `${stack.configFile}.off`
  await writeFile(config, 'connections: { project: false }')
  const replica = await stack.replica('auth', { ROOMKEY_CONFIG: config })
  const { text } = await open(viewer, replica.url + project.path)
  t.match(text, 'Connections to a single crew are switched off')
  t.notMatch(text, project.view)
})

t.test('a notice comes only from its action, names its object, and goes once it is untrue', async (t) => {
  const project = await stack.project()
  const member = await stack.member(project)
  const { grantId } = await stack.connect({ account: member, resource: project.view })
  const browser = stack.browser(project.owner)
  for (const done of ['revoked', 'unshared', `revoked.x.${grantId}`]) {
    t.equal(noticeOn(await open(project.owner, `${project.path}?done=${done}`)), undefined, done)
  }
  t.match(
    noticeOn(await browser.press('Revoke')),
    `Revoked: Test client of Test account (${member.email}), connected to ${project.title}`,
  )
  const removed = await browser.press(`Remove Test account (${member.email})`)
  t.match(noticeOn(removed), `Removed Test account (${member.email}).`)
  await stack.share(project, member)
  t.equal(noticeOn(await browser.open(removed.url)), undefined)
})

t.test('sharing with someone who is there changes nothing, and a repeated Share or Remove is no failure', async (t) => {
  const project = await stack.project()
  const [other, stranger] = [await stack.member(project, 'owner'), await stack.account({ name: 'Stranger' })]
  const refused = await post(project.owner, project.path, { email: other.email, role: 'viewer' })
  t.match([refused.status, refused.text], [409, `(${other.email}) is already an owner`])
  t.equal((await get(`${project.path}/members/${other.id}`)).role, 'owner')

  const twice = async (account: Account, path: string, form = {}) =>
    [await post(account, path, form), await post(account, path, form)].map(noticeOn)
  t.match(await twice(project.owner, project.path, { email: other.email, role: 'owner' }), ['Saved', 'Saved'])
  t.match(await twice(other, actionPath(project, 'role', other), { role: 'member', confirmed: 'yes' }), [
    'You are now a member',
    'You are now a member',
  ])
  t.match(await twice(project.owner, actionPath(project, 'remove', other)), ['Removed', 'Removed'])
  await stack.share(project, other, 'owner')
  t.match(await twice(other, actionPath(project, 'remove', other), { confirmed: 'yes' }), [
    'You have no access',
    'You have no access',
  ])
  const never = await post(project.owner, actionPath(project, 'remove', stranger))
  t.strictSame([never.status, never.text.includes('Stranger')], [409, false])
  t.equal(new URL(never.url).pathname, project.path)
})

t.test('a row and get_project say what a connection can do now, and when to connect again', async (t) => {
  const project = await stack.project({ kind: 'workflow' })
  const person = await stack.member(project, 'viewer')
  const row = async ({ grantId }: Connection) =>
    (await open(person, '/connections')).dom.querySelector(`[data-grant="${grantId}"]`)?.text
  const early = await stack.connect({ account: person, resource: project.use })
  t.notMatch(await row(early), 'connect again')

  t.match(
    noticeOn(await post(project.owner, actionPath(project, 'role', person), { role: 'member' })),
    /is now a member.*connect again/,
  )
  t.match(await row(early), /only reads.*connect again/)
  t.match((await early.call('get_project')).data, { role: 'member', access: 'view', note: /connect again/ })
  const later = await stack.connect({ account: person, resource: project.use })
  t.notMatch(await row(later), /connect again|Not allowed/)
  t.match((await later.call('get_project')).data, { access: 'use', note: undefined })

  await stack.share(project, person, 'viewer')
  t.match(await row(later), /Not allowed now.*functions:call/)
  t.notMatch(String((await get(`/connections/${later.grantId}`)).scopesNow), 'functions:call')
})

t.test('an approval that no client has collected is not active', async (t) => {
  const project = await stack.project()
  const { flow, code } = await stack.authorize({ account: project.owner, resource: project.view })
  const state = async () => [
    rowsOn(await open(project.owner, project.path), '[data-grant] h3 .badge')[0],
    (await get(`/connections?account=${project.owner.id}`)).connections[0].state,
  ]
  t.strictSame(await state(), ['Waiting for the client', 'pending'])
  await flow.exchange(code)
  t.strictSame(await state(), ['Active', 'active'])
})

t.test('the picker shows each URL and takes a pasted one, and a row explains a mismatch', async (t) => {
  const project = await stack.project()
  const [flow, browser] = [await stack.flow(''), stack.browser(project.owner)]
  const picker = await open(project.owner, flow.authorizeUrl())
  t.strictSame(rowsOn(picker, '.urls code'), [project.view, project.use, stack.resources.workspace])
  t.match(noticeOn(await browser.submit('[name=pasted]', { pasted: 'https://elsewhere.example/mcp' })), 'not one of')
  const consent = await browser.open(flow.authorizeUrl({ pasted: ` ${project.use}/ ` }))
  t.equal(new URL(consent.url).searchParams.get('resource'), project.use)
  const token = (await flow.exchange((await browser.grant()).code)).body.access_token

  const explained = async () => /it used another URL/.test((await browser.open('/connections')).text)
  t.equal((await rpc(project.view, 'tools/list', {}, { token })).status, 401)
  t.ok(await explained())
  await rpc(project.use, 'tools/list', {}, { token })
  t.ok(await eventually(async () => !(await explained())), 'until the client has the right one')
})

t.test('one search finds a project among 300, in My projects and in the picker', async (t) => {
  const account = await stack.account({ kinds: ['work'] })
  await stack.sql(
    `with made as (insert into roomkey.projects (kind, id, title, created_at)
       select kind, $1 || n, case n when 7 then 'Übergabe (50%)' else 'Plan ' || 1000 - n end, now()
       from generate_series(1, 300) n, unnest('{work,code}'::text[]) kind returning kind, id)
     insert into roomkey.project_members (kind, project_id, account_id, role) select kind, id, $1, 'viewer' from made`,
    [account.id],
  )
  const browser = stack.browser(account)
  for (const address of ['/', (await stack.flow('')).authorizeUrl()]) {
    const first = await open(account, address)
    t.strictSame(rowsOn(first, '.rows h2').slice(0, 2), ['Plan 700', 'Plan 701'])
    t.match(first.text, /1–\d+ of 300/, 'a kind that is gated is not counted')
    await browser.follow('Next')
    t.strictSame(rowsOn(await browser.follow('Previous'), '.rows h2'), rowsOn(first, '.rows h2'))
    await browser.follow('Next')
    const found = await browser.submit('[name=q]', { q: 'übergabe (50%' })
    t.match([rowsOn(found, '.rows h2')[0], found.text], ['Übergabe (50%)', '1 in all'])
    t.notMatch(
      found.dom.querySelector('.identity [name=next]')?.attributes.value ?? '',
      'q=',
      'another account starts afresh',
    )
    t.match((await browser.submit('[name=q]', { q: '.*' })).text, 'Nothing matches “.*”')
  }
})

t.test('connections and people are searched and ordered, and an emptied page gives way to the last', async (t) => {
  const project = await stack.project({ title: 'Autumn fair' })
  const person = await stack.account({ name: 'Another person' })
  await stack.share(project, person)
  const oldest = await stack.connect({
    account: person,
    resource: project.view,
    client: await stack.register({ client_name: 'Abacus' }),
  })
  const client = await stack.register()
  for (let made = 0; made < 10; made++) await stack.connect({ account: project.owner, resource: project.view, client })
  const browser = stack.browser(project.owner)
  const panel = await browser.open(project.path)
  t.match([panel.text, rowsOn(panel, '#people h3')[0]], ['1–10 of 11', 'Another person'])
  t.equal(grantsOn(await browser.submit('[name=order]', { order: 'name' }))[0], oldest.grantId)
  for (const connections_q of ['abac', 'ANOTHER', person.email]) {
    t.strictSame(grantsOn(await browser.submit('[name=order]', { connections_q })), [oldest.grantId])
  }
  t.strictSame(grantsOn(await open(person, '/connections?connections_q=autumn')), [oldest.grantId])
  t.strictSame(rowsOn(await browser.open(`${project.path}?people_q=another`), '#people h3'), ['Another person'])

  await browser.open(project.path)
  await browser.follow('Next connections')
  const after = await browser.press('Revoke Abacus')
  t.notMatch(after.text, 'No active connections')
  t.match(after.text, '10 in all')
})

t.test('Activity says who acted, folds repeats, and is searched and filtered', async (t) => {
  const project = await stack.project()
  const member = await stack.member(project)
  const connection = await stack.connect({ account: member, resource: project.view })
  for (let calls = 0; calls < 3; calls++) await connection.status({ url: project.use })
  const asHost = (actor: string) =>
    stack.send(`/admin/v1${project.path}/members/${member.id}`, {
      method: 'PUT',
      json: { role: 'viewer' },
      token: stack.adminToken,
      headers: { 'roomkey-actor': actor },
    })
  t.match((await asHost('x'.repeat(256))).body.error_description, 'Roomkey-Actor')
  await asHost('support-7')
  await post(project.owner, actionPath(project, 'remove', member))

  const details = async (query = '') =>
    rowsOn(await open(project.owner, `${project.path}/activity${query}`), 'td:last-child')
  const byOwner = `By Test account (${project.owner.email})`
  t.match(await details(), [
    `The account has no access. ${byOwner}`,
    `Lost access. ${byOwner}`,
    'Became a viewer. By Roomkey, for support-7',
    /another URL.*3 times since/,
    'View URL',
  ])
  t.match(await details('?event=refused'), { length: 1, 0: 'another URL' })
  t.match(await details('?q=SUPPORT'), { length: 1, 0: 'Became a viewer' })
  t.match((await get(`/audit?account=${member.id}`)).entries.slice(1, 3), [
    { actorType: 'account', actorId: project.owner.id },
    { actorType: 'host', actorId: 'support-7' },
  ])
})

t.test('Activity names each function and how its run ended, and never calls a failed one ok', async (t) => {
  const project = await stack.project()
  await publish(t, stack, project, undefined, { name: 'report' })
  await publish(t, stack, project, ({ response }) => void response.writeHead(400).end(), { name: 'broken' })
  const slow = await publish(t, stack, project, accept, { name: 'slow' })
  const connection = await stack.connect({ account: project.owner, resource: project.use })
  const audited = (count: number) =>
    eventually(async () => (await get(`/audit?connection=${connection.grantId}&event=called`)).entries.length === count)

  await connection.call('functions', { action: 'call', name: 'slow', wait_seconds: 0 })
  for (const [index, name] of ['report', 'broken', 'broken'].entries()) {
    await connection.call('functions', { action: 'call', name })
    await audited(3 + 2 * index)
  }
  await reporter((await slow.delivery()).body).finish({ error: 'No luck.' })
  await audited(8)
  t.match(rowsOn(await open(project.owner, `${project.path}/activity?event=called`), 'td:last-child'), {
    length: 4,
    0: /^functions call slow: failed$/,
    1: /^functions call broken: failed\s+2 times/,
    2: /^functions call report: succeeded$/,
    3: /^functions call slow: started$/,
  })
})

t.test('a workspace’s Activity says who changed its members, and who approved or withdrew a repair', async (t) => {
  const shop = await makeWorkspace(stack)
  const member = await stack.member(shop, 'viewer')
  for (const role of ['member', 'member'] as const) await stack.share(shop, member, role)
  const headers = { 'roomkey-actor': 'support-7' }
  const removeAsHost = (path: string) =>
    stack.send(`/admin/v1${path}`, { method: 'DELETE', token: stack.adminToken, headers })
  await removeAsHost(`${shop.path}/members/${member.id}`)
  const repair = await shop.repaired()
  await open(shop.owner, `${shop.path}/activity`)
  t.match((await stack.browser(shop.owner).follow('Open its proposal')).text, /Send cents.*Approved/)
  await removeAsHost(`${repair.path}/proposal`)
  await removeAsHost(repair.path)

  const page = await open(shop.owner, `${shop.path}/activity`)
  const rows = page.dom.querySelectorAll('tbody tr').map((row) =>
    row
      .querySelectorAll('td')
      .slice(2)
      .map(({ text }) => text.replace(/\s+/g, ' ').trim()),
  )
  const [owner, person] = [shop.owner, member].map(({ email }) => `Test account (${email})`)
  t.strictSame(rows, [
    ['Roomkey', `Repair withdrawn, for incident ${repair.id}. By Roomkey, for support-7`],
    [owner, `Repair approved, for incident ${repair.id}. Open its proposal By ${owner}`],
    [person, 'Lost access. By Roomkey, for support-7'],
    [person, 'Became a member. By Roomkey'],
    [person, 'Became a viewer. By Roomkey'],
    [owner, 'Became an owner. By Roomkey'],
  ])
})

t.test('a new service that a sign-in interrupts comes back as not made, and its key is in no address', async (t) => {
  const project = await stack.project()
  const browser = stack.browser(project.owner)
  await open(project.owner, `${project.path}/services`)
  await stack.sql('delete from roomkey.sessions where account_id = $1', [project.owner.id])
  await browser.submit('[name=label]', { label: 'Nightly', scope: ['project:read'], publicKey: 'pasted by mistake' })
  const page = await browser.signIn(project.owner)
  t.match(noticeOn(page), 'Nothing was changed, because you had to sign in first')
  const { label, scope } = page.form('[name=label]').fields
  t.strictSame([label, scope], [['Nightly'], ['project:read']])
  t.notMatch(Buffer.from(String(new URL(page.url).searchParams.get('interrupted')), 'base64url').toString(), 'pasted')
})

t.test('a workspace’s pages give a connection’s mode and integrations, and the one that ended it', async (t) => {
  const shop = await makeWorkspace(stack)
  await shop.connect({ integrations: ['pay', 'ship'] })
  await stack.put(`${shop.path}/integrations/ship`, { provider: 'another' })
  const ending = 'The integration “The ship link” was changed or removed.'
  t.match((await open(shop.owner, shop.settings)).text, ending)
  t.match(rowsOn(await open(shop.owner, `${shop.path}/activity`), 'td:last-child'), [
    `${ending} By Roomkey`,
    'Approved for Test. Integrations: The pay link, The ship link.',
  ])
  await stack.connect(shop.settingUp())
  t.match((await open(shop.owner, shop.settings)).text, /Setup · Test.*Environment ?staging/)
})

t.test('server names are short, and differ for ids that start alike and for one id under two kinds', async (t) => {
  const owner = await stack.account()
  const names: string[] = []
  for (const [kind, region] of [
    ['work', 'emea'],
    ['work', 'apac'],
    ['code', 'emea'],
  ]) {
    const { view, use } = await get(
      `${(await stack.project({ kind, id: `customer-onboarding-2026-${region}`, owner })).path}/setup`,
    )
    for (const { clients } of [view, use]) names.push(clients.at(-1).command.split(' ')[3])
  }
  t.match(names, [/^customer-emea-\w{5}$/, /^custo-emea-\w{5}-use$/, /^customer-apac-/])
  t.strictSame([new Set(names).size, names.filter((name) => name.length > 20)], [6, []])
})

t.test('an email is one address however its letters are spelt', async (t) => {
  const project = await stack.project()
  const account = await stack.account({ email: 'Info@xn--mller-kva.example' })
  t.equal((await get(account.path)).email, 'info@müller.example')
  await stack.sql(`update roomkey.accounts set email = 'info@xn--mller-kva.example' where id = $1`, [account.id])
  t.equal(
    (await stack.admin('PUT', '/accounts/twin', { email: 'info@müller.example' })).status,
    409,
    'as 0.1.0 stored it',
  )
  t.match(
    noticeOn(await post(project.owner, project.path, { email: 'info@mu\u0308ller.example', role: 'viewer' })),
    'Saved',
  )
})

t.test('last use is written at most once a minute', async (t) => {
  const project = await stack.project()
  const connect = () => stack.connect({ account: project.owner, resource: project.view })
  const [busy, other] = [await connect(), await connect()]
  const lastUse = async ({ grantId }: Connection) => (await get(`/connections/${grantId}`)).lastUsedAt

  await busy.status()
  const first = await eventually(() => lastUse(busy))
  await busy.status()
  await other.status()
  await eventually(() => lastUse(other))
  t.equal(await lastUse(busy), first, 'a later use has been written, and this one has not')

  await stack.passTime(2 * MINUTE)
  await busy.status()
  t.ok(await eventually(async () => (await lastUse(busy)) > first))
})

t.test('in an outage a page says so, and does not claim that the project is gone', async (t) => {
  const project = await stack.project()
  await open(project.owner, '/')
  const page = await stack.database.duringOutage(() => open(project.owner, project.path))
  t.match([page.status, page.text], [503, 'This page cannot be loaded right now'])
})
