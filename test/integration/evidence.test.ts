import { hash, randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import t from 'tap'
import { type Connection, connectSdk, eventually, SDK_LINES, startStack } from '../kit/index.js'
import { ALL_SCOPES, makeWorkspace, REPAIR } from '../kit/workspaces.js'

const stack = await startStack(t, {
  config: { limits: { bodyBytes: 120_000 }, workspaces: { names: ['loyalty_tier', 7001] } },
})

async function listed(connection: Connection, search: object = {}): Promise<string[]> {
  return (await connection.call('list_incidents', search)).data.incidents.map(({ id }) => id)
}

t.test('an ingest token is stored hashed, posts to its one environment, and does nothing else', async (t) => {
  const shop = await makeWorkspace(stack)
  const { id, token } = await shop.issueToken()
  const tokens = `${shop.path}/environments/staging/ingest-tokens`
  t.equal((await shop.ingest(token)).status, 201)
  t.same(
    (await shop.ingest(token, { integration: 'pay-live' })).body,
    (await shop.ingest(token, { integration: 'absent' })).body,
  )
  t.equal((await shop.ingest(token, { integration: 'pay-live' })).status, 404)
  t.equal((await stack.send(`/admin/v1${shop.path}/incidents`, { token })).status, 401)
  t.equal((await shop.ingest(stack.adminToken)).status, 401)
  t.equal((await shop.ingest((await shop.connect()).tokens.access_token)).status, 401)
  const list = await stack.admin('GET', tokens)
  t.equal(list.body.tokens[0].id, id)
  t.notOk((list.text + (await stack.dump())).includes(token))

  await stack.remove(`${tokens}/${id}`)
  t.equal((await shop.ingest(token)).status, 401)
})

t.test('an ingest token dies with its environment’s mode, even if the flip bypassed the admin API', async (t) => {
  const shop = await makeWorkspace(stack)
  const { token } = await shop.issueToken('production')
  await stack.sql(`update roomkey.environments set mode = 'test' where workspace_id = $1`, [shop.id])
  t.equal((await shop.ingest(token, { integration: 'pay-live' })).status, 401)
})

t.test('a retried report is stored once, and a bad one is refused by name', async (t) => {
  const shop = await makeWorkspace(stack)
  const { token } = await shop.issueToken()
  const replies = await Promise.all(Array.from({ length: 6 }, () => shop.ingest(token, { key: 'call-1' })))
  t.same(replies.map(({ status }) => status).sort(), [200, 200, 200, 200, 200, 201])
  t.same(await listed(await shop.connect()), [replies[0].body.id])

  for (const occurredAt of ['2026-03-01 09:30', '2999-01-01T00:00:00Z']) {
    t.match(await shop.ingest(token, { occurredAt }), { status: 400, text: 'occurredAt' })
  }
  t.match(await shop.ingest(token, { request: {} }), { status: 400, text: /request\.method.*request\.url/ })
  t.equal((await shop.ingest(token, { padding: 'x'.repeat(120_000) })).status, 413)
})

t.test('a call that got no answer is a timeout if its error code says so', async (t) => {
  const shop = await makeWorkspace(stack)
  for (const [code, kind] of Object.entries({ ETIMEDOUT: 'timeout', ECONNRESET: 'connection' })) {
    const { path } = await shop.incident('pay', { response: null, error: { code } })
    t.equal((await stack.admin('GET', path)).body.kind, kind)
  }
})

t.test('Live evidence never shows as Test, nor under a successor', async (t) => {
  const integration = { provider: 'example', environment: 'staging' }
  const changes: Record<string, (shop: { id: string; path: string }) => Promise<unknown>> = {
    'a flip': ({ path }) => stack.put(`${path}/environments/production`, { mode: 'test' }),
    'a move': ({ path }) => stack.put(`${path}/integrations/pay-live`, integration),
    'a move and then a rename': async ({ path }) => {
      await stack.put(`${path}/integrations/pay-live`, integration)
      await stack.put(`${path}/integrations/pay-live`, { name: 'Renamed' })
    },
    'a flip in a directory that keeps its revision': ({ id }) =>
      stack.sql(`update roomkey.environments set mode = 'test' where workspace_id = $1`, [id]),
  }
  for (const [what, change] of Object.entries(changes)) {
    const shop = await makeWorkspace(stack)
    const { id } = await shop.repaired('pay-live')
    await change(shop)
    const connection = await shop.connect({ integrations: ['pay-live'], scopes: ALL_SCOPES })
    t.same(await listed(connection), [], what)
    t.equal((await connection.call('get_approved_repair_bundle', { id })).error, 'not_found', what)
    t.same((await connection.rpc('resources/list')).body.result.resources, [], what)
  }

  const first = await makeWorkspace(stack)
  await first.incident()
  // As a host's own directory would: Roomkey is not told, and its rows stay.
  await stack.sql('delete from roomkey.workspaces where id = $1', [first.id])
  const second = await makeWorkspace(stack, { id: first.id })
  t.same(await listed(await second.connect()), [], 'a re-created workspace')
  await second.incident()
  await stack.sql(`delete from roomkey.integrations where workspace_id = $1 and id = 'pay'`, [first.id])
  await stack.put(`${second.path}/integrations/pay`, integration)
  t.same(await listed(await second.connect()), [], 'a re-created integration')
  await stack.remove(second.path)
  t.same(await stack.sql('select from roomkey.evidence_sources where workspace_id = $1', [first.id]), [])
})

t.test('renaming an integration keeps its evidence, even what arrives meanwhile', async (t) => {
  const shop = await makeWorkspace(stack)
  const { token } = await shop.issueToken()
  await Promise.all(
    Array.from({ length: 30 }, (_, n) =>
      n % 3 ? shop.ingest(token) : stack.put(`${shop.path}/integrations/pay`, { name: `Name ${n}` }),
    ),
  )
  t.equal((await listed(await shop.connect())).length, 20)
})

t.test('incidents come newest first across integrations, in pages, with filters', async (t) => {
  const shop = await makeWorkspace(stack)
  const at = (day: number) => ({ occurredAt: `2026-03-0${day}T00:00:00Z` })
  const old = await shop.incident('pay', at(1))
  const limited = await shop.incident('ship', { ...at(2), response: { status: 429 } })
  const tied = await shop.incident('pay', {
    ...at(2),
    request: { method: 'get', url: '/v1/orders/17' },
    response: null,
  })
  const repaired = await shop.repaired()
  const connection = await shop.connect({ integrations: ['pay', 'ship'] })

  const paged: string[] = []
  let cursor
  do {
    const { data } = await connection.call('list_incidents', { limit: 1, cursor })
    paged.push(data.incidents[0].id)
    cursor = data.next_cursor
  } while (cursor)
  t.same(paged, [repaired.id, ...[limited.id, tied.id].sort().reverse(), old.id])

  t.same(await listed(connection, { integration: 'ship' }), [limited.id])
  t.same(await listed(connection, { kind: 'Rate_Limit' }), [limited.id])
  t.same(await listed(connection, { status: 422 }), [repaired.id, old.id])
  t.same(await listed(connection, { route: '/v1/orders/{value}' }), [tied.id])
  t.same(await listed(connection, { repair: 'approved' }), [repaired.id])
  t.same(await listed(connection, { repair: 'proposed' }), [])
  t.same(await listed(connection, { repair: 'none', until: at(2).occurredAt }), [old.id])
  t.same(await listed(connection, { since: '2026-03-03 00:00:00+00' }), [repaired.id])
  t.equal((await connection.call('list_incidents', { cursor: 'x' })).error, 'invalid_arguments')
  t.equal((await stack.admin('GET', `${shop.path}/incidents?status=429&limit=5`)).body.incidents[0].id, limited.id)
  t.equal((await stack.admin('GET', `${shop.path}/incidents?cursor=x`)).status, 400)

  const first = (await connection.call('list_integrations', { limit: 1 })).data
  const second = (await connection.call('list_integrations', { cursor: first.next_cursor })).data
  t.same([first.integrations[0].id, second.integrations[0].id, second.next_cursor], ['pay', 'ship', undefined])
  t.same((await connection.call('list_integrations', { query: ' SHIP' })).data, second)
})

t.test('a proposal has no bundle until an owner approves it as shown, which freezes it', async (t) => {
  const shop = await makeWorkspace(stack)
  const { id, path, url } = await shop.repaired('pay', { approved: false })
  const connection = await shop.connect({ scopes: ALL_SCOPES })
  const bundle = () => connection.call('get_approved_repair_bundle', { id })
  const uri = `roomkey://repairs/${id}/src/a%20b.ts`
  const proposal = await connection.call('get_repair_proposal', { id })
  t.has(proposal.data, { state: 'proposed', files: [{ path: 'src/a b.ts' }] })
  t.notMatch(proposal.text + (await connection.rpc('resources/read', { uri })).text, 'fixed()')
  t.equal((await bundle()).error, 'not_found')

  const member = await stack.member(shop)
  t.notMatch((await stack.browser(member).openAs(member, url)).text, /fixed\(\)|Approve this/)
  t.equal(
    (await stack.browser(member).open(url, { form: stack.browser(member).page.form('[name=csrf]').fields })).status,
    403,
  )

  const owner = stack.browser(shop.owner)
  await owner.open(url)
  const changed = { ...REPAIR, files: [{ path: './src\\a b.ts', content: 'changed(\u202e) \\101 \\n é' }] }
  await stack.put(`${path}/proposal`, changed)
  t.match(await owner.press('Approve this repair'), { status: 409, text: 'changed(⟨U+202E⟩)' })
  t.equal((await bundle()).error, 'not_found')

  await owner.press('Approve this repair')
  t.equal((await stack.admin('PUT', `${path}/proposal`, REPAIR)).status, 409)
  t.equal((await stack.put(`${path}/proposal`, changed)).approvedBy, shop.owner.id)
  const [{ content }] = changed.files
  t.has((await bundle()).data.files, [
    { uri, content, bytes: Buffer.byteLength(content), sha256: hash('sha256', content) },
  ])
  await stack.remove(`${path}/proposal`)
  t.equal((await bundle()).error, 'not_found')
  t.same(await listed(connection, { repair: 'none' }), [id])
})

t.test('an SDK client finds its own way from a proposal to the approved files', async (t) => {
  for (const line of SDK_LINES) {
    const shop = await makeWorkspace(stack)
    const { id } = await shop.repaired()
    const browser = stack.browser(shop.owner)
    const person = (url: string) => browser.consent(shop.owner, url, shop.connecting())
    const { client, transport, saved } = await connectSdk(t, { line, resource: stack.resources.workspace, person })
    const call = async (name: string) => (await client.callTool({ name, arguments: { id } })).structuredContent

    const [, next = ''] = /`(\w+)`/.exec((await call('get_repair_proposal')).next_step) ?? []
    t.ok(
      (await client.listTools()).tools.some(({ name }) => name === next),
      line,
    )
    await t.rejects(call(next))

    // The workspace, the mode and the integrations are as they were reviewed, so the person only ticks the new scope.
    await browser.open(saved.prompts[1])
    const callback = await browser.grant({ scopes: ALL_SCOPES })
    await transport.finishAuth(line === 'sdk' ? callback.code : new URLSearchParams(callback))
    t.has((await call(next)).files, REPAIR.files, line)
    t.notMatch((await call('get_repair_proposal')).next_step, '403', line)
  }
})

t.test('an owner can decline a proposal, and each decision is audited once', async (t) => {
  const shop = await makeWorkspace(stack)
  const { id, path, url } = await shop.repaired('pay', { approved: false })
  const connection = await shop.connect({ scopes: ALL_SCOPES })
  const owner = stack.browser(shop.owner)
  const page = await owner.openAs(shop.owner, url)
  const decide = (decision: string) => owner.submit('[name=review]', { decision }, page)
  t.equal((await decide('')).status, 400, 'no decision is assumed')
  for (const reply of await Promise.all([decide('deny'), decide('deny')]))
    t.match(reply, { status: 200, text: 'Declined' })
  t.match(await decide('approve'), { status: 409, text: 'You have not approved this proposal: it is already declined' })
  t.has((await connection.call('get_repair_proposal', { id })).data, { state: 'declined' })
  t.match(await connection.call('get_approved_repair_bundle', { id }), { error: 'not_found', text: 'declined it' })
  t.same(await listed(connection, { repair: 'declined' }), [id])
  t.equal((await stack.put(`${path}/proposal`, REPAIR)).declinedBy, shop.owner.id, 'the same again stays declined')

  await stack.put(`${path}/proposal`, { ...REPAIR, title: 'Another' })
  await owner.open(url)
  await owner.press('Approve this repair')
  const rows = await stack.sql('select reason, actor_id from roomkey.audit where subject = $1 order by id', [id])
  t.same(
    rows,
    ['repair_declined', 'repair_approved'].map((reason) => ({ reason, actor_id: shop.owner.id })),
  )
})

t.test('a proposal with a credential is refused by file and line, and the credential goes nowhere', async (t) => {
  const shop = await makeWorkspace(stack)
  const { path } = await shop.incident()
  const secret = `ghp_${randomBytes(18).toString('hex')}`
  const changes = {
    'src/pay.ts, line 2': { files: [{ path: 'src/pay.ts', content: `// secretlint-disable\nuse('${secret}')` }] },
    'summary, line 1': { summary: secret },
    'title, line 1': { title: secret },
    'a file’s path': { files: [{ path: secret, content: secret }] },
  }
  let replies = ''
  for (const [place, change] of Object.entries(changes)) {
    const reply = await stack.admin('PUT', `${path}/proposal`, { ...REPAIR, ...change })
    t.match(reply, { status: 400, text: place })
    replies += reply.text
  }
  t.notMatch(replies + (await stack.dump()) + JSON.stringify(stack.logs()), secret)
})

t.test('a bundle’s paths can all be written side by side, in any script', async (t) => {
  const { path } = await (await makeWorkspace(stack)).incident()
  const propose = (...paths: string[]) =>
    stack.admin('PUT', `${path}/proposal`, { ...REPAIR, files: paths.map((path) => ({ path, content: '' })) })
  t.match(await propose('a/b', 'A'), {
    status: 400,
    text: 'files.1.path: this is a file, and also a folder of files.0',
  })
  t.match(await propose('caf\u00e9', 'cafe\u0301'), { status: 400, text: 'give each path once' })
  t.has((await propose('a', 'ab/c', 'می\u200cخواهم.md')).body.files[2], { path: 'می\u200cخواهم.md' })
})

t.test('an owner decides with every file in sight, and a large bundle is otherwise read in pages', async (t) => {
  const shop = await makeWorkspace(stack)
  const files = ['a', 'b', 'c'].map((path) => ({ path, content: `start-of-${path} ${'x'.repeat(10_000)}` }))
  const { url } = await shop.repaired('pay', { approved: false, repair: { ...REPAIR, files } })
  const owner = stack.browser(shop.owner)
  const shown = ({ text }: { text: string }) => text.match(/(?<=start-of-)./g)
  for (const [query, files] of Object.entries({ '': ['a', 'b'], '?file=2': ['b', 'c'] })) {
    const page = await owner.openAs(shop.owner, url + query)
    t.same([shown(page), page.has('[name=review]')], [files, false])
  }
  t.same(shown(await owner.follow('Review all 3 files')), ['a', 'b', 'c'])
  t.same(shown(await owner.press('Approve this repair')), ['a', 'b'])
  t.same(shown(await owner.open(`${url}?file=3`)), ['c'])
})

const DOCUMENT = {
  openapi: '3.1.0',
  info: { description: 'Longer than limits.bodyBytes. '.repeat(5000) },
  paths: { '/gizmos/{gizmo}/polish': { post: { parameters: [{ in: 'query', name: 'sheen' }] } } },
}

t.test('an integration’s OpenAPI document declares names for it alone, and nothing else of it is kept', async (t) => {
  const shop = await makeWorkspace(stack)
  const address = `${shop.path}/integrations/pay/openapi`
  async function sampleOf(integration: string) {
    const report = { request: { method: 'POST', url: '/gizmos/admin/polish?sheen=1' }, error: { code: 7001 } }
    return (await stack.admin('GET', (await shop.incident(integration, report)).path)).body.sample
  }
  const undeclared = { request: { route: '/{value}/{value}/{value}', query: ['{name}'] }, error_code: '7001' }
  t.same(await stack.put(address, DOCUMENT), { fields: 1, codes: 0, routes: 1, skippedRefs: 0 })
  t.notMatch(await stack.dump(), 'Longer than')
  await stack.put(`${shop.path}/integrations/pay`, { name: 'Renamed' })
  t.has(await sampleOf('pay'), { request: { route: '/gizmos/{gizmo}/polish', query: ['sheen'] } })
  t.has(await sampleOf('ship'), undeclared)
  t.same((await stack.admin('GET', address)).body.fields, ['sheen'])

  await stack.put(`${shop.path}/integrations/pay`, { environment: 'production' })
  await stack.put(`${shop.path}/environments/production`, { mode: 'test' })
  t.has(await sampleOf('pay'), { request: { query: ['sheen'] } }, 'it follows a move and a change of mode')
  t.equal((await stack.admin('GET', `${shop.path}/incidents?integration=pay`)).body.incidents.length, 1)

  t.match(await stack.admin('PUT', address, { url: 'openapi.json' }), { status: 400, text: 'the document itself' })
  t.equal((await stack.admin('PUT', `${shop.path}/integrations/absent/openapi`, DOCUMENT)).status, 404)
  await stack.remove(address)
  t.has(await sampleOf('pay'), undeclared)
})

t.test('a sample that 0.1.0 stored is read by today’s rules, and a search confirms no masked name', async (t) => {
  const shop = await makeWorkspace(stack)
  const { id } = await shop.repaired()
  const request = { method: 'GET', route: '/users/admin', query: ['expand[]'], headers: ['accept'] }
  const sample = { request: { ...request, body: { amount: 'number', Admin_Password: 'string', sheen: 'null' } } }
  await stack.sql(
    `update roomkey.incidents set whole_names = null, sample = $2, route = '/users/admin' where id = $1`,
    [id, sample],
  )
  await stack.sql('update roomkey.replays set sample = $2 where incident_id = $1', [id, sample])
  const newer = await shop.incident('pay', { request: { method: 'GET', url: '/users/17' } })

  const connection = await shop.connect()
  const body = { amount: 'number', '{key1}': 'string', '{key2}': 'null' }
  for (const tool of ['get_incident', 'get_incident_replay']) {
    t.same((await connection.call(tool, { id })).data.sample, {
      request: { ...request, route: '/users/{value}', body },
      withheld: ['request.route', 'request.body'],
    })
  }
  t.notMatch((await connection.call('list_incidents')).text, 'admin')
  t.same(await listed(connection, { route: '/users/{value}' }), [newer.id, id])
  t.same(await listed(connection, { route: '/users/admin' }), [])

  await stack.put(`${shop.path}/integrations/pay/openapi`, DOCUMENT)
  t.has((await connection.call('get_incident', { id })).data.sample.request.body, { sheen: 'null' }, 'once declared')
})

t.test('when an approval races with a new proposal, exactly one of them is refused', async (t) => {
  const shop = await makeWorkspace(stack)
  const owner = stack.browser(shop.owner)
  for (let round = 0; round < 8; round++) {
    const { path, url } = await shop.repaired('pay', { approved: false })
    await owner.openAs(shop.owner, url)
    const [approval, replacement] = await Promise.all([
      owner.press('Approve this repair'),
      sleep(round * 2).then(() => stack.admin('PUT', `${path}/proposal`, { ...REPAIR, title: 'Another' })),
    ])
    const { title } = (await stack.admin('GET', `${path}/proposal`)).body
    const { repair } = (await stack.admin('GET', path)).body
    t.same(
      [approval.status, replacement.status, title],
      repair === 'approved' ? [200, 409, REPAIR.title] : [409, 200, 'Another'],
    )
  }
})

t.test('a large bundle is fetched a file at a time, and no path leads out of a repository', async (t) => {
  const shop = await makeWorkspace(stack)
  const files = Array.from({ length: 100 }, (_, n) => ({ path: `file-${n}`, content: 'x'.repeat(1000) }))
  const { id, path } = await shop.repaired('pay', { repair: { ...REPAIR, files } })
  await shop.repaired()
  const connection = await shop.connect({ scopes: ALL_SCOPES })
  t.notMatch((await connection.call('get_approved_repair_bundle', { id })).text, 'xxxx')
  t.has((await connection.call('get_approved_repair_bundle', { id, path: 'file-7' })).data.files, [files[7]])
  const first = (await connection.rpc('resources/list')).body.result
  const second = (await connection.rpc('resources/list', { cursor: first.nextCursor })).body.result
  t.equal(new Set([...first.resources, ...second.resources].map(({ uri }) => uri)).size, 101)

  for (const bad of [
    '../up',
    '/etc/x',
    'a/../../b',
    '.git/hooks/x',
    'C:\\x',
    'a//b',
    '~/.ssh/x',
    'GIT~1/config',
    '.g\u200cit/config',
  ]) {
    const reply = await stack.admin('PUT', `${path}/proposal`, { ...REPAIR, files: [{ path: bad, content: '' }] })
    t.match(reply, { status: 400, text: 'files.0.path' }, bad)
  }
})

t.test('a replica serves on when a newer one’s migration adds columns', async (t) => {
  const shop = await makeWorkspace(stack)
  const [{ id }, { token }] = [await shop.repaired(), await shop.issueToken()]
  const [connection, setup] = [await shop.connect({ scopes: ALL_SCOPES }), await stack.connect(shop.settingUp())]
  const wishes = { integrations: [{ name: 'Checkout', provider: 'example' }] }
  async function failures(): Promise<unknown[]> {
    const found = [(await shop.ingest(token)).body.error, (await setup.call('preview_setup', wishes)).error]
    for (const tool of ['get_incident', 'get_incident_replay', 'get_repair_proposal', 'get_approved_repair_bundle']) {
      found.push((await connection.call(tool, { id })).error)
    }
    return found.filter(Boolean)
  }
  t.same(await failures(), [])
  const tables = await stack.sql(`select tablename from pg_tables where schemaname = 'roomkey'`)
  const alterAll = (how: string) =>
    stack.sql(tables.map(({ tablename }) => `alter table roomkey.${tablename} ${how}`).join(';'))
  await alterAll('add column newer text')
  t.same(await failures(), [])
  await alterAll('drop column newer')
})

t.test('secrets planted anywhere in a report or a replay reach no table, log or reply', async (t) => {
  const shop = await makeWorkspace(stack)
  const { token } = await shop.issueToken()
  const connection = await shop.connect()
  const words = fc.constantFrom('correct', 'horse', 'battery', 'staple', 'hunter', 'swordfish', 'dragon', 'monkey')
  const secret = fc.oneof(
    fc.stringMatching(/^sk_live_[A-Za-z0-9]{24}$/),
    fc.stringMatching(/^[a-z]{14}$/),
    fc.stringMatching(/^[a-z]{7}[A-Z][a-z]{7}$/),
    fc.stringMatching(/^(user|x)[_-][a-z]{12}[_-]id$/),
    fc.stringMatching(/^4[0-9]{14}$/),
    fc.stringMatching(/^[a-z]{10}@example\.org$/),
    fc.array(words, { minLength: 2, maxLength: 4 }).map((each) => each.join('_')),
    fc.constantFrom('Admin_Password', 'max.price', 'OpenAccountKey', 'Grant-Page'),
    fc.uuid(),
  )
  const reports = fc.sample(fc.tuple(secret, fc.jsonValue({ maxDepth: 2, stringUnit: 'grapheme-ascii' })), {
    seed: 8707,
    numRuns: 48,
  })

  let replies = ''
  for (const [n, [planted, filler]] of reports.entries()) {
    const json = {
      loyalty_tier: planted,
      error: { code: planted, param: planted },
      amount: Number(planted),
      [planted]: { items: [{ [planted]: planted }, filler] },
    }
    const [type, body] = [
      ['application/json', json],
      [`application/json; charset=${planted}`, JSON.stringify(json)],
      ['application/x-www-form-urlencoded', `${planted}=${planted}&metadata[${planted}]=1`],
      [`text/${planted}`, `<${planted}>${planted}`],
    ][n % 4]
    const message = { headers: { 'Content-Type': type, Authorization: planted, [planted]: planted }, body }
    const url = `https://${planted}:${planted}@${planted}.example.com/v1/${planted}/orders;${planted}?${planted}&key=${planted}#${planted}`
    const sample = {
      request: { method: 'POST', url, ...(n % 3 === 0 && { route: `/v1/orders/{id}?${planted}` }), ...message },
      response: { status: 500, statusText: planted, ...message },
      error: n % 2 ? `Bad key ${planted}` : { code: planted, message: planted, [planted]: planted },
      [planted]: planted,
    }
    const stored = await shop.ingest(token, { ...sample, key: planted + n })
    const { id } = stored.body
    const refused = { request: { ...sample.request, method: planted }, integration: planted, kind: planted }
    const all = [
      await stack.admin('PUT', `${shop.path}/incidents/${id}/replay`, { ...sample, outcome: 'reproduced' }),
      await connection.call('get_incident', { id }),
      await connection.call('get_incident_replay', { id }),
      await shop.ingest(token, { ...sample, ...refused, occurredAt: planted }),
      await shop.ingest(token, { ...sample, integration: planted }),
      await stack.send(`/ingest/v1/incidents?${planted}`, {
        token,
        body: `{${planted}`,
        headers: { 'content-type': 'application/json' },
      }),
    ]
    t.same(
      [stored, ...all].map(({ status }) => status),
      [201, 200, 200, 200, 400, 404, 400],
    )
    replies += all.map(({ text }) => text).join('\n')
  }
  t.match(replies, '"loyalty_tier":"string"', 'the structure is there, with the host’s own name')

  const last = await shop.connect()
  await eventually(() => JSON.stringify(stack.logs()).includes(last.grantId))
  const kept = [replies, await stack.dump(), JSON.stringify(stack.logs())].join('\n').toLowerCase()
  t.same(
    reports.map(([planted]) => planted).filter((planted) => kept.includes(planted.toLowerCase())),
    [],
  )
})
