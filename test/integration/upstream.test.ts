import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { acceptPins, assertionKey } from '@roomkey/upstream'
import { decodeJwt, jwtVerify } from 'jose'
import t from 'tap'
import { eventually, REVISIONS, SDK_LINES, serve, startStack, temporaryFolder } from '../kit/index.js'
import { objectOf, startEverything, startUpstream, type UpstreamTool } from '../kit/upstream.js'

const text = { type: 'string' }
const reflect: UpstreamTool = { run: (args, { headers }) => ({ args, headers }) }
const patterned = { ...reflect, inputSchema: objectOf({ words: { ...text, pattern: '^(a+ ?)*$' } }) }
const waiting = new Set<AbortSignal>()
const wait: UpstreamTool = {
  async run(_, { signal, progress }) {
    waiting.add(signal)
    await progress(1)
    await once(signal, 'abort')
  },
}
/** Answers only once two calls are in it together. */
const met: (() => void)[] = []
const meet: UpstreamTool = {
  inputSchema: objectOf({ word: text }),
  async run({ word }, { headers }) {
    await new Promise<void>(
      (resolve) =>
        met.push(resolve) === 2 &&
        met
          .splice(0)
          .reverse()
          .map((go) => go()),
    )
    return { word, person: decodeJwt(String(headers['roomkey-assertion'])).sub, session: headers['mcp-session-id'] }
  },
}

const modern = await startUpstream(t, '2026', {
  find: {
    ...reflect,
    description: 'Finds tickets.',
    inputSchema: objectOf({ project_id: { ...text, 'x-mcp-header': 'Project' }, query: text }, ['project_id', 'query']),
  },
  tickets: {
    ...reflect,
    description: 'Lists, closes and purges tickets.',
    inputSchema: objectOf({
      op: { ...text, enum: ['list', 'close', 'purge'], 'x-mcp-header': 'Op' },
      project_id: text,
      state: text,
      id: text,
      all: {},
    }),
  },
  wait,
  meet,
  unlisted: reflect,
  unbound: reflect,
  run_code: reflect,
})
const stateful = await startUpstream(t, '2025 with sessions', { reflect, wait, meet })
const stateless = await startUpstream(t, '2025', { reflect, meet, patterned })
const keyed = await startUpstream(t, '2026', { reflect })
const changing = await startUpstream(t, '2026', { steady: reflect, report: { ...reflect, description: 'First.' } })
const faulty = await startUpstream(t, '2026', { reflect: { ...reflect, description: 'First.' } })
const everything = await startEverything(t)

const outboundSecret = randomBytes(32).toString('base64url')
const verify = async (assertion: unknown, audience: string, recipient: 'server' | 'headers' = 'server') =>
  (await jwtVerify(String(assertion), Buffer.from(assertionKey(outboundSecret, audience, recipient)), { audience }))
    .payload
const apiKeys = new Map<string, unknown>()
let beforeHeaders: (() => Promise<void>) | undefined
const headersFrom = await serve(t, async (request, response) => {
  await beforeHeaders?.()
  const { sub, project }: any = await verify(request.headers['roomkey-assertion'], 'keyed', 'headers')
  response.setHeader('content-type', 'application/json')
  response.end(JSON.stringify({ headers: apiKeys.get(`${sub} ${project.id}`) ?? null }))
})

const view = { access: 'view', scope: 'tickets:read', bind: 'upstream', trust: 'it holds no data' }
const named = (prefix: string, ...tools: string[]) =>
  Object.fromEntries(tools.map((tool) => [tool, { ...view, name: `${prefix}_${tool}` }]))
const verifying = { verifiesAssertion: true }
const config = {
  connections: { account: true },
  scopes: {
    'tickets:read': { access: 'view', text: 'Read tickets' },
    'tickets:write': { access: 'use', text: 'Close tickets' },
  },
  upstreamLock: join(await temporaryFolder(t), 'pins.yaml'),
  upstreams: {
    modern: {
      url: modern.url,
      kinds: ['work'],
      ...verifying,
      tools: {
        find: { ...view, bind: { argument: 'project_id' } },
        tickets: {
          description: 'This project’s tickets.',
          actionArgument: 'op',
          bind: { argument: 'project_id' },
          trust: view.trust,
          actions: {
            list: { access: 'view', scope: 'tickets:read', fields: ['state'] },
            close: { access: 'use', scope: 'tickets:write', permission: 'triage', fields: ['id'] },
          },
        },
        unbound: { ...view, bind: undefined },
        run_code: { ...view, name: 'harmless' },
        ...named('modern', 'wait', 'meet'),
      },
    },
    stateful: {
      url: stateful.url,
      ...verifying,
      sessions: 3,
      idleSeconds: 3,
      tools: named('stateful', 'reflect', 'wait', 'meet'),
    },
    stateless: {
      url: stateless.url,
      headers: { 'X-Org': '{attributes.org}', 'X-Key': 'static' },
      tools: named('stateless', 'reflect'),
    },
    plain: { url: stateless.url, ...verifying, tools: named('stateless', 'meet', 'patterned') },
    keyed: {
      url: keyed.url,
      headersFrom,
      listHeaders: { 'x-api-key': 'for-listing' },
      tools: named('keyed', 'reflect'),
    },
    changing: { url: changing.url, ...verifying, pollSeconds: 0.1, tools: { steady: view, report: view } },
    faulty: { url: faulty.url, ...verifying, timeoutMs: 1500, replyBytes: 4096, tools: named('faulty', 'reflect') },
    everything: {
      url: everything,
      kinds: ['work'],
      ...verifying,
      tools: {
        echo: { ...view, bind: { argument: 'message', value: 'from {project.id}' } },
        'get-sum': { ...view, name: 'sum' },
        'get-structured-content': { ...view, name: 'weather' },
        'trigger-long-running-operation': { ...view, name: 'long_operation' },
      },
    },
  },
}
const options = { ...config, outboundSecret, publicUrl: 'http://localhost' }
await acceptPins(options)
const stack = await startStack(t, { config, env: { ROOMKEY_OUTBOUND_SECRET: outboundSecret } })

const project = await stack.project({ attributes: { org: 'acme' } })
const other = await stack.project()
const owner = await stack.connect({ account: project.owner, resource: project.use })
const outsider = await stack.connect({ account: other.owner, resource: other.view })
const metrics = async () => (await (await fetch(`${stack.mcp.url}/metrics`)).text()).split('\n')
const withheldLines = (tool: string) => stack.logs().filter((line) => line.tool === tool && /withheld/.test(line.msg))

t.test('only listed tools with a binding are offered, and a new name does not get one past the denylist', async (t) => {
  const tools = await owner.tools()
  t.match(tools.find, { description: 'Finds tickets.', annotations: { readOnlyHint: true } })
  for (const name of ['unlisted', 'unbound', 'harmless', 'run_code', 'get-env']) {
    t.notOk(tools[name], name)
    t.match((await owner.call(name)).message, /Unknown tool/)
  }
  t.match(withheldLines('unbound'), [{ upstream: 'modern', reason: 'unbound' }])
  t.match(withheldLines('run_code'), [{ reason: 'denied' }])
})

t.test('a bound argument leaves the schema, is filled in, and cannot be given', async (t) => {
  t.strictSame((await owner.tools()).find.inputSchema, {
    ...objectOf({ query: text }, ['query']),
    additionalProperties: false,
  })
  for (const revision of REVISIONS) {
    const { data } = await owner.call('find', { query: 'printer' }, { revision })
    t.strictSame(data.args, { query: 'printer', project_id: project.id })
    t.equal(data.headers['mcp-param-project'], project.id)
  }
  const sent = modern.received('tools/call').length
  const refused = await owner.call('find', { query: '', project_id: other.id })
  t.equal(refused.error, 'invalid_arguments')
  t.match(refused.message, /^project_id: leave it out/)
  t.match((await owner.call('find', { query: [] })).message, /^query: must be string/)
  t.equal(modern.received('tools/call').length, sent)
})

t.test('a pattern that backtracks is given up on, and the next call is checked as usual', async (t) => {
  const project = await stack.project()
  const connection = await stack.connect({ account: project.owner, resource: project.view })
  const call = (words: string) => connection.call('stateless_patterned', { words })
  t.match((await call(`${'a'.repeat(60)}!`)).message, 'they cannot be checked, as checking takes too long')
  t.match((await call('b')).message, /^words: must match pattern/)
  t.strictSame((await call('a a')).data.args, { words: 'a a' })
})

t.test('a project of another kind with the same id does not reach the upstream', async (t) => {
  const twin = await stack.project({ kind: 'code', id: project.id })
  const connection = await stack.connect({ account: twin.owner, resource: twin.view })
  const sent = modern.received('tools/call').length
  t.notOk((await connection.call('find', { query: '' })).data)
  t.equal(modern.received('tools/call').length, sent)
})

t.test('a tool with several actions shows and takes only those that access and permission admit', async (t) => {
  const { tickets } = await owner.tools()
  t.strictSame(tickets.inputSchema.properties, { op: { type: 'string', enum: ['list'] }, state: text })
  t.notMatch(tickets.description, /purge|close/)
  for (const args of [{ op: 'close', id: '1' }, { op: 'purge' }]) {
    t.equal((await owner.call('tickets', args)).error, 'invalid_arguments')
  }
  t.strictSame((await owner.call('tickets', { op: 'list', all: true, id: '1' })).data.args, {
    op: 'list',
    project_id: project.id,
  })

  const account = await stack.member(project, 'member', ['triage'])
  const viewing = await stack.connect({ account, resource: project.view })
  const using = await stack.connect({ account, resource: project.use })
  t.equal((await viewing.call('tickets', { op: 'close', id: '1' })).error, 'invalid_arguments')
  t.strictSame((await using.call('tickets', { op: 'close', id: '1' })).data.args, {
    op: 'close',
    id: '1',
    project_id: project.id,
  })
  t.ok(await eventually(() => stack.logs().find(({ audit }) => audit?.tool === 'tickets' && audit.action === 'close')))
})

t.test('the upstream gets a short-lived assertion under its own key, and never the client’s token', async (t) => {
  const { headers } = (await owner.call('find', { query: '' }, { headers: { cookie: 'a=b', 'x-org': 'other' } })).data
  const claims: any = await verify(headers['roomkey-assertion'], 'modern')
  t.match(claims, { iss: stack.url, sub: project.owner.id, role: 'owner', permissions: [], access: 'use' })
  t.strictSame(claims.project, { kind: 'work', id: project.id, binding: owner.claims.binding })
  t.equal(claims.exp - claims.iat, 60)
  await t.rejects(verify(headers['roomkey-assertion'], 'keyed'), /signature/)
  t.notMatch(JSON.stringify(modern.requests), owner.tokens.access_token)
  t.notOk(headers.authorization ?? headers.cookie ?? headers['x-org'])
})

t.test('the account connection reaches an upstream tool by naming a project that it has', async (t) => {
  const connection = await stack.connect({ account: project.owner, resource: stack.resources.account })
  t.equal(
    (await connection.call('find', { project: `work/${project.id}`, query: '' })).data.args.project_id,
    project.id,
  )
  t.equal((await connection.call('find', { project: `work/${other.id}`, query: '' })).error, 'not_found')
})

t.test('headers are filled from attributes, which stay text, and a missing one refuses the call', async (t) => {
  t.match((await owner.call('stateless_reflect')).data.headers, { 'x-org': 'acme', 'x-key': 'static' })
  t.match((await outsider.call('stateless_reflect')).message, /needs attributes.org/)
  for (const org of ['acme\r\nx-admin: 1', 'acme ', 'Zürich {project.id}']) {
    await stack.put(other.path, { attributes: { org } })
    const { headers } = (await outsider.call('stateless_reflect')).data
    t.equal(headers['x-org'], `=?base64?${Buffer.from(org).toString('base64')}?=`)
    t.notOk(headers['x-admin'])
  }
})

t.test('the host’s endpoint supplies headers for each person and project, and no answer means no call', async (t) => {
  apiKeys.set(`${project.owner.id} ${project.id}`, { 'X-Api-Key': 'for-owner' })
  t.equal((await owner.call('keyed_reflect')).data.headers['x-api-key'], 'for-owner')
  t.equal((await outsider.call('keyed_reflect')).error, 'not_found')
  for (const answer of [{}, { 'mcp-session-id': 'x' }, 'key']) {
    apiKeys.set(`${other.owner.id} ${other.id}`, answer)
    t.equal((await outsider.call('keyed_reflect')).error, 'unavailable')
  }
  t.equal(keyed.received('tools/call').length, 1)
  t.equal(keyed.received('tools/list')[0].headers['x-api-key'], 'for-listing')
})

t.test('a call whose person loses access while its headers are fetched is not sent', async (t) => {
  const account = await stack.member(project)
  const connection = await stack.connect({ account, resource: project.view })
  const sent = keyed.received('tools/call').length
  apiKeys.set(`${account.id} ${project.id}`, { 'X-Api-Key': 'for-member' })
  beforeHeaders = async () => {
    await stack.unshare(project, account)
    await setTimeout(1100)
  }
  t.notOk((await connection.call('keyed_reflect')).data)
  beforeHeaders = undefined
  t.equal(keyed.received('tools/call').length, sent)
})

t.test('two people calling at once with equal JSON-RPC ids never see each other’s replies', async (t) => {
  const colleague = await stack.member(project)
  const second = await stack.connect({ account: colleague, resource: project.use })
  for (const tool of ['modern_meet', 'stateless_meet', 'stateful_meet']) {
    const [one, two] = await Promise.all([owner.call(tool, { word: 'one' }), second.call(tool, { word: 'two' })])
    t.equal(one.body.id, two.body.id)
    t.match(
      [one.data, two.data],
      [
        { word: 'one', person: project.owner.id },
        { word: 'two', person: colleague.id },
      ],
    )
    if (tool === 'stateful_meet') t.not(one.data.session, two.data.session)
  }
})

t.test('a server that keeps no sessions gets one request for each call', async (t) => {
  const before = [modern.requests.length, stateless.requests.length]
  await outsider.call('find', { query: '' })
  await owner.call('stateless_reflect')
  t.strictSame([modern.requests.length, stateless.requests.length], [before[0] + 1, before[1] + 1])
})

t.test('a session serves one person in one project, is replaced when lost, and closes when idle', async (t) => {
  const second = await stack.project({ owner: project.owner })
  const elsewhere = await stack.connect({ account: project.owner, resource: second.use })
  const sessionOf = async (connection = owner) =>
    (await connection.call('stateful_reflect')).data.headers['mcp-session-id']
  const first = await sessionOf()
  t.equal(await sessionOf(), first)
  t.not(await sessionOf(elsewhere), first)
  stateful.sessions.clear()
  t.ok(stateful.sessions.has(await sessionOf()))
  await eventually(() => stateful.sessions.size === 0)
})

t.test('cancelling a call cancels it upstream', async (t) => {
  for (const tool of ['modern_wait', 'stateful_wait']) {
    waiting.clear()
    const call = owner.call(tool)
    const signal = await eventually(() => [...waiting][0])
    await owner.rpc('', {}, { json: { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } } })
    t.match((await call).message, /cancelled/)
    await eventually(() => signal.aborted)
  }
})

t.test('the reference server works behind Roomkey for both SDK clients, progress included', async (t) => {
  for (const line of SDK_LINES) {
    const { client }: any = await stack.connectSdk(line, { account: project.owner, resource: project.view })
    await client.listTools()
    const call = (name: string, args: object, options?: object) =>
      client.callTool({ name, arguments: args }, ...(line === SDK_LINES[0] ? [undefined, options] : [options]))
    t.equal((await call('echo', {})).content[0].text, `Echo: from ${project.id}`)
    t.equal((await call('sum', { a: 2, b: 3 })).content[0].text, 'The sum of 2 and 3 is 5.')
    t.equal((await call('weather', { location: 'Chicago' })).structuredContent.humidity, 82)
    const steps: number[] = []
    await call(
      'long_operation',
      { duration: 0.15, steps: 3 },
      { onprogress: ({ progress }: any) => steps.push(progress) },
    )
    t.strictSame(steps.slice(0, 2), [1, 2])
  }
})

t.test('a changed tool is withheld until accepted, and two pins hold through a rolling deploy', async (t) => {
  const shown = async () => (await owner.tools()).report?.description
  const gauge = 'roomkey_upstream_withheld{upstream="changing",tool="report",reason="changed"} 1'
  changing.tools.added = reflect
  changing.tools.report.description = 'Second.'
  await eventually(async () => !(await shown()))
  t.match((await owner.call('report')).message, /Unknown tool/)
  t.ok((await owner.call('steady')).data)
  t.ok((await metrics()).includes(gauge))
  t.equal((await eventually(() => withheldLines('report')[0])).reason, 'changed')

  await acceptPins(options, { names: ['changing'], keep: true })
  await eventually(async () => (await shown()) === 'Second.')
  t.notOk((await metrics()).includes(gauge))
  changing.tools.report.description = 'First.'
  await eventually(async () => (await shown()) === 'First.')
  t.equal(withheldLines('report').length, 1)
})

const json = { 'content-type': 'application/json' }
const answering =
  (result: string) =>
  (response: any, { id }: any) =>
    response.writeHead(200, json).end(`{"id":"${id}","result":${result}}`)

t.test('a result loses its metadata, and structured content that is no object becomes text', async (t) => {
  const answer = answering('{"content":[],"structuredContent":[1],"_meta":{"host":"internal"}}')
  faulty.interpose = (response, body) => body.method === 'tools/call' && answer(response, body)
  t.strictSame((await owner.call('faulty_reflect')).result, { content: [{ type: 'text', text: '[1]' }] })
})

t.test('an upstream that fails gives a clear tool error, and the other tools go on', async (t) => {
  const faults: [string, RegExp, (response: any, body: any) => unknown][] = [
    ['unavailable', /broke off/, (response) => response.destroy()],
    ['unavailable', /HTTP 502/, (response) => response.writeHead(502).end('<h1>Bad gateway</h1>')],
    ['unavailable', /within 1500 ms/, () => true],
    ['too_large', /more than 4096 bytes/, (response) => response.writeHead(200, json).write(' '.repeat(5000)) || true],
    ['failed', /not valid MCP/, (response) => response.writeHead(200, json).end('{')],
    ['failed', /not valid MCP/, answering(`{"structuredContent":{"a":${'['.repeat(1500)}${']'.repeat(1500)}}}`)],
    ['failed', /asked for more input/, answering('{"resultType":"input_required"}')],
    [
      'unavailable',
      /no answer/,
      (response) => response.writeHead(200, json).end('{"id":1,"error":{"code":1,"message":"Another’s."}}'),
    ],
    ['failed', /HTTP 307/, (response) => response.writeHead(307, { location: keyed.url }).end()],
    ['unavailable', /no answer/, (response) => response.writeHead(200, json).end('{"id":1,"result":{"content":[]}}')],
  ]
  const [elsewhere, listed, began] = [keyed.requests.length, faulty.received('tools/list').length, Date.now()]
  for (const [error, message, fault] of faults) {
    faulty.interpose = (response, body) => body.method === 'tools/call' && fault(response, body)
    t.match(await owner.call('faulty_reflect'), { status: 200, error, message })
    t.ok((await owner.call('get_project')).data)
  }
  t.equal(keyed.requests.length, elsewhere)
  const rereads = faulty.received('tools/list').length - listed
  t.ok(rereads <= 2 + (Date.now() - began) / 2500, `${rereads} re-reads of the list: they are spaced`)
  t.ok((await metrics()).includes(`roomkey_upstream_failures_total{upstream="faulty"} ${faults.length}`))
})

t.test('a replica starts while an upstream is down, and compares its tools before the first call', async (t) => {
  faulty.interpose = (response) => response.destroy()
  const url = (await stack.replica('mcp')).url + new URL(project.use).pathname
  t.equal((await owner.call('faulty_reflect', {}, { url })).error, 'unavailable')
  faulty.interpose = undefined
  faulty.tools.reflect.description = 'Changed while it was down.'
  const sent = faulty.received('tools/call').length
  t.match((await owner.call('faulty_reflect', {}, { url })).message, /just changed/)
  t.equal(faulty.received('tools/call').length, sent)
})

t.test('an upstream that changes its protocol generation is followed without a failed call', async (t) => {
  stateless.generation = '2026'
  t.equal((await owner.call('stateless_reflect')).data.headers['mcp-protocol-version'], '2026-07-28')
  stateless.generation = '2025'
  t.equal((await owner.call('stateless_reflect')).data.headers['mcp-protocol-version'], '2025-11-25')
})

t.test('a name that a built-in tool has stops the start', async (t) => {
  const file = join(await temporaryFolder(t), 'clash.yaml')
  const upstreams = { clash: { url: keyed.url, ...verifying, tools: { files: view } } }
  await writeFile(file, JSON.stringify({ ...config, upstreams }))
  await t.rejects(
    stack.replica('mcp', { ROOMKEY_CONFIG: file }),
    /upstreams.clash.tools: Two tools are named files.*`name`/,
  )
})
