import t from 'tap'
import { type Connection, DAY, SDK_LINES, startStack } from '../kit/index.js'
import { ALL_SCOPES, makeWorkspace, READ_SCOPES, REPAIR } from '../kit/workspaces.js'

const stack = await startStack(t)

const ids = (rows: { id: string }[]) => rows.map(({ id }) => id)
const incidentsOf = async (connection: Connection) => ids((await connection.call('list_incidents')).data.incidents)

t.test('nothing can be approved before a workspace and a mode are picked, and no box starts ticked', async (t) => {
  const shop = await makeWorkspace(stack)
  const { page, browser } = await stack.openConsent(shop.connecting())
  t.notOk(page.has('[value=approve]'))
  t.same((await browser.submit('[name=decision]', { decision: 'approve', scope: READ_SCOPES })).callback, {})
  for (const half of [{ workspace: shop.id }, { workspace: [], mode: 'test' }]) {
    t.notOk((await browser.review({ mode: [], ...half })).has('[value=approve]'))
  }
  t.same((await browser.review({ workspace: shop.id, mode: 'test' })).boxes('integration'), { pay: false, ship: false })
  t.equal(browser.page.boxes('scope').offline_access, true, 'the client asked to stay connected')
})

t.test('a workspace that the person is not in looks like one that does not exist', async (t) => {
  const [shop, other] = [await makeWorkspace(stack), await makeWorkspace(stack)]
  const seen = new Set()
  for (const workspace of [other.id, 'no-such-workspace', 'x'.repeat(60)]) {
    const { browser, page } = await stack.openConsent(shop.connecting())
    t.notMatch(page.text, other.name)
    const consent = await browser.review({ workspace, mode: 'test' })
    const settings = await browser.open(`/workspaces/${encodeURIComponent(workspace)}/settings/mcp`)
    t.same([consent.status, settings.status], [404, 404])
    seen.add(consent.text + settings.text)
  }
  t.equal(seen.size, 1)
})

t.test('a selection that changed after it was shown is reviewed again, unticked', async (t) => {
  const shop = await makeWorkspace(stack)
  const { browser } = await stack.openConsent(shop.connecting())
  await browser.review({ workspace: shop.id, mode: 'test' })
  await stack.put(`${shop.path}/integrations/pay`, { provider: 'another' })
  const again = await browser.approve({ integrations: ['pay'] })
  t.same([again.status, again.boxes('integration')], [409, { pay: false, ship: false }])
  t.equal((await browser.approve({ integrations: ['pay-live'], fields: { mode: 'live' } })).status, 409)
})

t.test('after a change, the ticks of what did not change are kept, and the rest is marked', async (t) => {
  const shop = await makeWorkspace(stack)
  const { browser } = await stack.openConsent(shop.connecting())
  await browser.review({ workspace: shop.id, mode: 'test' })
  await stack.put(`${shop.path}/integrations/pay`, { provider: 'another' })
  const again = await browser.approve({ integrations: ['pay', 'ship'], scopes: ['incidents:read'] })
  t.same(again.boxes('integration'), { pay: false, ship: true })
  t.match(again.text, /An integration was added, edited or removed.*The pay link New or changed/)

  await browser.press('Change workspace or mode')
  const anew = await browser.review({ workspace: shop.id, mode: 'test' })
  t.same(anew.boxes('integration'), { pay: false, ship: false })
  t.has(anew.boxes('scope'), { 'incidents:read': true, 'repairs:read': false, offline_access: false })
})

t.test('with two connections, renewal tells of each', async (t) => {
  const [shop, client] = [await makeWorkspace(stack), await stack.register()]
  await shop.connect({ client })
  await shop.connect({ client, mode: 'live', integrations: ['pay-live'] })
  await stack.put(`${shop.path}/integrations/pay`, { name: 'Payments' })
  const { browser } = await stack.openConsent(shop.connecting({ client }))
  const { text } = await browser.review({ workspace: shop.id, mode: 'test' })
  t.match(text, /to Live on [^.]*\. That connection still works.*to Test on [^.]*\. That connection has ended.*renamed/)
})

t.test('the consent for repairs:export starts from the connection’s selection, with that box unticked', async (t) => {
  const [shop, client] = [await makeWorkspace(stack), await stack.register()]
  await shop.connect({ client, integrations: ['ship'], scopes: ['workspace:read', 'repairs:read'] })
  const asking = shop.connecting({ client, ask: ALL_SCOPES.join(' ') })
  const { page } = await stack.openConsent(asking)
  t.same(page.boxes('integration'), { pay: false, ship: true })
  t.has(page.boxes('scope'), { 'repairs:read': true, 'incidents:read': false, 'repairs:export': false })

  await stack.put(`${shop.path}/integrations/ship`, { name: 'Not what was reviewed' })
  t.notOk((await stack.openConsent(asking)).page.has('[value=approve]'), 'an ended connection chooses nothing')
})

t.test('at setup, a viewer is told to ask for a role, and not for a membership', async (t) => {
  const shop = await makeWorkspace(stack)
  const { page } = await stack.openConsent(shop.settingUp({ account: await stack.member(shop, 'viewer') }))
  t.match(page.text, 'you are only a viewer. Ask an owner to make you a member')
})

t.test('with no integration ticked, a client sees the workspace and no evidence', async (t) => {
  const shop = await makeWorkspace(stack)
  const { id } = await shop.incident()
  const connection = await shop.connect({ integrations: [] })
  t.has((await connection.call('get_workspace_overview')).data, { name: shop.name, mode: 'test', integration_count: 0 })
  t.same(await incidentsOf(connection), [])
  t.equal((await connection.call('get_incident', { id })).error, 'not_found')
})

t.test('editing, removing or re-creating a reviewed integration, or a flip, ends the grant for good', async (t) => {
  const pay = { name: 'The pay link', provider: 'example', environment: 'staging' }
  const changes: Record<string, [string, object | undefined, object]> = {
    'a new name': ['integrations/pay', { name: 'Other' }, pay],
    'a new provider': ['integrations/pay', { provider: 'other' }, pay],
    'a move': ['integrations/pay', { environment: 'production' }, pay],
    'a removal': ['integrations/pay', undefined, pay],
    'a flip': ['environments/staging', { mode: 'live' }, { mode: 'test' }],
  }
  const shop = await makeWorkspace(stack)
  for (const [what, [record, change, undo]] of Object.entries(changes)) {
    const connection = await shop.connect()
    const path = `${shop.path}/${record}`
    await (change ? stack.put(path, change) : stack.remove(path))
    const [grant] = await stack.sql('select end_reason from roomkey.grants where id = $1', [connection.grantId])
    t.equal(grant.end_reason, 'binding_changed', what)
    await stack.put(path, undo)
    t.same([await connection.status(), (await connection.refresh()).body.error], [401, 'invalid_grant'], what)
  }
})

t.test('an integration that is re-created, or flipped and flipped back, unseen, ends the grant', async (t) => {
  for (const table of ['integrations', 'environments']) {
    const shop = await makeWorkspace(stack)
    const connection = await shop.connect()
    await stack.sql(`update roomkey.${table} set revision = gen_random_uuid() where workspace_id = $1`, [shop.id])
    t.equal(await connection.status(), 401, table)
  }
})

t.test('new evidence, a repeated PUT and a later integration neither end a grant nor widen it', async (t) => {
  const shop = await makeWorkspace(stack)
  const connection = await shop.connect()
  await stack.put(`${shop.path}/integrations/pay`, {
    name: ' The pay link ',
    provider: 'example',
    environment: 'staging',
  })
  await stack.put(`${shop.path}/environments/staging`, { name: 'Renamed', mode: 'TEST' })
  await stack.put(`${shop.path}/integrations/ship`, { name: 'Not reviewed' })
  await stack.put(`${shop.path}/integrations/later`, { provider: 'example', environment: 'staging' })
  await stack.put(shop.path, { name: 'Renamed' })
  await stack.share(shop, shop.owner, 'owner')
  const { id } = await shop.incident()
  await shop.incident('later')
  t.same(await incidentsOf(connection), [id])
  t.same(ids((await connection.call('list_integrations')).data.integrations), ['pay'])
})

t.test('renewing shows what changed, and offers to end the earlier grant', async (t) => {
  const shop = await makeWorkspace(stack)
  const client = await stack.register()
  await shop.connect({ client, integrations: ['pay', 'ship'] })
  await stack.put(`${shop.path}/integrations/pay`, { name: 'Payments' })
  await stack.remove(`${shop.path}/integrations/ship`)
  await stack.put(`${shop.path}/integrations/ship`, {
    name: 'The ship link',
    provider: 'example',
    environment: 'staging',
  })
  await stack.put(`${shop.path}/integrations/mail`, { provider: 'example', environment: 'staging' })
  const review = async () =>
    (await stack.openConsent(shop.connecting({ client }))).browser.review({ workspace: shop.id, mode: 'test' })
  t.match((await review()).text, /ended.*renamed to Payments.*The ship link: edited or made anew.*mail: not part of it/)

  const earlier = await shop.connect({ client })
  const page = await review()
  t.match(page.text, 'Payments: unchanged')
  t.same(page.boxes('end'), { [earlier.grantId]: false })
  const renewed = await shop.connect({ client, fields: { end: earlier.grantId } })
  t.same([await earlier.status(), await renewed.status()], [401, 200])
})

t.test('another workspace, mode or integration is not_found, just like an id that does not exist', async (t) => {
  const [shop, other] = [await makeWorkspace(stack), await makeWorkspace(stack)]
  await stack.share(other, shop.owner, 'owner')
  const outside = [await other.repaired(), await shop.repaired('pay-live'), await shop.repaired('ship')]
  const connection = await shop.connect({ scopes: ALL_SCOPES })
  for (const tool of ['get_incident', 'get_incident_replay', 'get_repair_proposal', 'get_approved_repair_bundle']) {
    const absent = await connection.call(tool, { id: 'no-such-id' })
    t.equal(absent.error, 'not_found')
    for (const { id } of outside) t.same((await connection.call(tool, { id })).result, absent.result, tool)
  }
  for (const id of ['ship', 'pay-live']) {
    t.equal((await connection.call('get_integration', { id })).error, 'not_found')
    t.equal((await connection.call('list_incidents', { integration: id })).error, 'not_found')
  }
  t.same((await connection.rpc('resources/list')).body.result.resources, [])
  const uri = `roomkey://repairs/${outside[1].id}/src/a%20b.ts`
  t.equal((await connection.rpc('resources/read', { uri })).body.error.message, 'Resource not found')
})

t.test('repairs:export is never advertised, and needs both the client’s asking and the person’s tick', async (t) => {
  const shop = await makeWorkspace(stack)
  const challenge = await stack.send('/api/external/v1/mcp/workspace', { json: {} })
  const metadata = await stack.send('/.well-known/oauth-protected-resource/api/external/v1/mcp/workspace')
  t.match(challenge.headers['www-authenticate'], `scope="${READ_SCOPES.join(' ')}"`)
  t.same(metadata.body.scopes_supported, READ_SCOPES)

  const unasked = await shop.connect({ ask: READ_SCOPES.join(' '), scopes: ALL_SCOPES })
  const askedForNothing = await shop.connect({ ask: '', scopes: ALL_SCOPES })
  const unticked = await shop.connect({ ask: ALL_SCOPES.join(' ') })
  const { id } = await shop.repaired()
  for (const connection of [unasked, askedForNothing, unticked]) {
    t.same(connection.scopes, READ_SCOPES.toSorted())
    const refused = await connection.call('get_approved_repair_bundle', { id })
    t.equal(refused.status, 403)
    t.match(refused.headers['www-authenticate'], /insufficient_scope.*repairs:export/)
    const read = await connection.rpc('resources/read', { uri: `roomkey://repairs/${id}/src/a%20b.ts` })
    t.notMatch(read.text, 'fixed()')
  }
})

t.test('no scope approves a repair, or changes a member or a setting', async (t) => {
  const shop = await makeWorkspace(stack)
  const { url, path } = await shop.repaired('pay', { approved: false })
  const token = (await shop.connect({ scopes: ALL_SCOPES })).tokens.access_token
  for (const record of [shop.path, `${shop.path}/members/${shop.owner.id}`, `${path}/proposal`]) {
    t.equal((await stack.send(`/admin/v1${record}`, { method: 'PUT', json: {}, token })).status, 401, record)
  }
  t.ok((await stack.browser().open(url, { form: {}, token })).has('[name=password]'))
})

for (const line of SDK_LINES) {
  t.test(`each scope unlocks exactly its tools, and none of them writes (${line})`, async (t) => {
    const shop = await makeWorkspace(stack)
    const { id } = await shop.repaired()
    const unlocked = {
      'workspace:read': { get_workspace_overview: {}, list_integrations: {}, get_integration: { id: 'pay' } },
      'incidents:read': { list_incidents: {}, get_incident: { id } },
      'repairs:read': { get_incident_replay: { id }, get_repair_proposal: { id } },
    }
    for (const [scope, calls] of Object.entries(unlocked)) {
      const { client } = await stack.connectSdk(line, shop.connecting({ scopes: [scope] }))
      const { tools } = await client.listTools()
      t.same(tools.map(({ name }) => name).sort(), ['get_approved_repair_bundle', ...Object.keys(calls)].sort(), scope)
      t.ok(tools.every(({ annotations }) => annotations.readOnlyHint))
      for (const [name, args] of Object.entries(calls)) {
        t.ok((await client.callTool({ name, arguments: args })).structuredContent, name)
      }
    }
  })

  t.test(`a client steps up to repairs:export, which unlocks the bundle and its files (${line})`, async (t) => {
    const shop = await makeWorkspace(stack)
    const { id } = await shop.repaired()
    const { client, transport, saved } = await stack.connectSdk(line, shop.connecting({ scopes: READ_SCOPES }))
    const bundle = () => client.callTool({ name: 'get_approved_repair_bundle', arguments: { id } })
    await t.rejects(bundle())
    const choices = shop.connecting({ scopes: ['repairs:export'] })
    const callback = await stack.browser(shop.owner).consent(shop.owner, saved.prompts[1], choices)
    await transport.finishAuth(line === 'sdk' ? callback.code : new URLSearchParams(callback))

    const [only, ...others] = (await client.listTools()).tools
    t.same([only.name, only.annotations.readOnlyHint, others], ['get_approved_repair_bundle', true, []])
    t.has((await bundle()).structuredContent.files, REPAIR.files)
    const [{ uri }] = (await client.listResources()).resources
    t.equal((await client.readResource({ uri })).contents[0].text, REPAIR.files[0].content)
  })

  t.test(`ending the membership, or revoking, refuses the next call (${line})`, async (t) => {
    const shop = await makeWorkspace(stack)
    const account = await stack.member(shop, 'viewer')
    const revoke = () =>
      stack
        .browser(shop.owner)
        .openAs(shop.owner, shop.settings)
        .then(() => stack.browser(shop.owner).press('Revoke'))
    for (const end of [revoke, () => stack.unshare(shop, account)]) {
      const { client, saved } = await stack.connectSdk(line, shop.connecting({ account }))
      const overview = () => client.callTool({ name: 'get_workspace_overview', arguments: {} })
      t.equal((await overview()).structuredContent.role, 'viewer')
      await end()
      await t.rejects(overview())
      t.equal(saved.prompts.length, 2, 'the client is sent to sign in again')
    }
  })

  t.test(`a cookie or an ingest token opens neither endpoint (${line})`, async (t) => {
    const shop = await makeWorkspace(stack)
    const { token } = await shop.issueToken()
    for (const connecting of [shop.connecting(), shop.settingUp()]) {
      const { client, saved } = await stack.connectSdk(line, connecting)
      saved.tokens = { ...saved.tokens, access_token: token, refresh_token: undefined }
      await t.rejects(client.listTools())
      const cookie = await stack.browser(shop.owner).cookies.getCookieString(stack.url)
      const path = new URL(connecting.resource).pathname
      t.equal(
        (await stack.send(path, { json: { jsonrpc: '2.0', id: 1, method: 'tools/list' }, headers: { cookie } })).status,
        401,
      )
    }
  })
}

t.test('workspace settings show an owner everyone’s connections, and others their own', async (t) => {
  const shop = await makeWorkspace(stack)
  const member = await stack.account({ name: 'The other member' })
  await stack.share(shop, member)
  await shop.connect({ client: await stack.register({ client_name: 'Owner’s client' }) })
  const client = await stack.register({ client_name: 'Member’s client' })
  await shop.connect({ account: member, client, mode: 'live', integrations: ['pay-live'], scopes: ['incidents:read'] })

  const { text } = await stack.browser(shop.owner).open(shop.settings)
  for (const shown of ['Owner’s client', 'Member’s client', member.name, 'Live', 'The pay-live link'])
    t.match(text, shown)
  const own = await stack.browser(member).open(shop.settings)
  t.match(own.text, 'Member’s client')
  t.notMatch(own.text, 'Owner’s client')
})

t.test('the admin API names what is wrong with a record, and refuses a credential', async (t) => {
  const { path } = await makeWorkspace(stack)
  const refusals: [string, object, number, string][] = [
    [`${path}/environments/new`, { name: 'New' }, 400, 'mode'],
    [`${path}/integrations/new`, { provider: 'example', environment: 'nowhere' }, 404, 'environment'],
    [`${path}/integrations/pay`, { apiKey: 'a-provider-credential' }, 400, 'apiKey'],
    [`${path}/members/nobody`, { role: 'owner' }, 404, 'account'],
    ['/workspaces/nowhere/environments/new', { mode: 'test' }, 404, 'workspace'],
  ]
  for (const [record, body, status, named] of refusals) {
    t.match(await stack.admin('PUT', record, body), { status, text: named }, record)
  }
  const racing = Array.from({ length: 12 }, () => stack.admin('PUT', `${path}/environments/raced`, { mode: 'live' }))
  t.same(new Set((await Promise.all(racing)).map(({ status }) => status)), new Set([200]))
})

t.test('a workspace connection does not end by lying idle', async (t) => {
  const connection = await (await makeWorkspace(stack)).connect()
  await stack.passTime(100 * DAY)
  await connection.refresh()
  t.equal(await connection.status(), 200)
})

t.test('each way to delete evidence audits the repairs that it withdraws, and no others', async (t) => {
  const records = ['/integrations/pay', '/environments/staging', '']
  for (const path of records.flatMap((record) => [record, `${record}/content`])) {
    const shop = await makeWorkspace(stack)
    const [repaired, live] = [await shop.repaired(), await shop.repaired('pay-live', { approved: false })]
    await shop.incident()
    await stack.remove(shop.path + path)
    const rows = await stack.sql(
      `select subject from roomkey.audit
       where workspace_id = $1 and reason = 'repair_withdrawn' and actor_type = 'host' and binding is not null`,
      [shop.id],
    )
    const withdrawn = /^\/(integrations|environments)/.test(path) ? [repaired] : [repaired, live]
    t.same(rows.map(({ subject }) => subject).sort(), ids(withdrawn).sort(), `DELETE ${path}`)
  }
})

t.test('deleting the evidence of an integration that lives on keeps its OpenAPI names', async (t) => {
  const shop = await makeWorkspace(stack)
  const path = `${shop.path}/integrations/pay`
  await stack.put(`${path}/openapi`, { swagger: '2.0', basePath: '/v7', paths: { '/gizmos/{id}': {} } })
  const before = await shop.incident()
  await stack.remove(`${path}/content`)
  t.equal((await stack.admin('GET', before.path)).status, 404)
  const after = await shop.incident('pay', { request: { method: 'GET', url: '/v7/gizmos/17' } })
  t.equal((await stack.admin('GET', after.path)).body.route, '/v7/gizmos/{id}')
})
