import { writeFile } from 'node:fs/promises'
import t from 'tap'
import { type Account, type Connection, eventually, MINUTE, type Page, startStack } from '../kit/index.js'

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
  t.equal((await post(member, project.path, { account: member.id, role: 'owner' })).status, 403)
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

t.test('Save on an out-of-date page does not bring back someone who was removed', async (t) => {
  const project = await stack.project()
  const member = await stack.member(project)
  await stack.put(member.path, { disabled: true })
  const browser = stack.browser(project.owner)
  t.match((await open(project.owner, project.path)).text, 'Account disabled')
  await stack.unshare(project, member)

  const page = await browser.submit(`[name=account][value="${member.id}"]`, { do: 'share', role: 'owner' })
  t.match([page.status, page.text], [409, 'no longer in this project'])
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
      owners.map((each) => post(each, project.path, { account: each.id, role: 'viewer' })),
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
  const second = grantsOn(await browser.follow('Older ended connections'))
  t.strictSame([first[0], first.length, new Set([...first, ...second]).size], [working.grantId, 11, 16])

  await stack.sql(
    `with made as (insert into roomkey.projects (kind, id, title, created_at)
       select 'code', $1 || n, 'Many', now() from generate_series(1, 55) n returning kind, id)
     insert into roomkey.project_members (kind, project_id, account_id, role) select kind, id, $1, 'viewer' from made`,
    [project.owner.id],
  )
  t.equal((await browser.open('/')).dom.querySelectorAll('.rows li').length, 50)
  t.equal((await browser.follow('More projects')).dom.querySelectorAll('.rows li').length, 6)
  for (const path of ['/?after=%00', '/connections?after=x', `${project.path}/activity?after=${'9'.repeat(30)}`]) {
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
  t.strictSame(bodyOf(paths['/connections/{id}'].get.responses[200]).properties.state.enum, ['active', 'stopped'])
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
  t.match(text, 'Project connections are switched off')
  t.notMatch(text, project.view)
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
