import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { acceptPins } from '@roomkey/upstream'
import t from 'tap'
import { eventually, SDK_LINES, serve, startStack } from '../kit/index.js'
import { objectOf, startUpstream } from '../kit/upstream.js'
import { upstreamBase } from '../kit/upstream-product.js'

const JSON_TYPE = { 'content-type': 'application/json' }
const EVENTS = { 'content-type': 'text/event-stream' }
const OK = '{"content":[{"type":"text","text":"ok"}]}'
const answerTo = ({ id }: any, result = OK) => `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${result}}`
type Handler = (response: ServerResponse, body: any, headers: any) => unknown

/** A server with sessions that no SDK wrote. `on` replaces what it does for a JSON-RPC method, or for GET. */
async function startPlain(tools: unknown[] = ['read', 'write'].map((name) => ({ name, inputSchema: objectOf() }))) {
  const plain = {
    sessions: new Set<string>(),
    seen: [] as any[],
    on: {} as Record<string, Handler>,
    unknownSession: [404, '{}'] as [number, string],
    count: (method: string) => plain.seen.filter((body) => body.method === method).length,
    url: await serve(t, async (request, response) => {
      const text = Buffer.concat(await request.toArray()).toString()
      const body = text ? { ...JSON.parse(text), text } : { method: request.method }
      const session = request.headers['mcp-session-id'] as string
      plain.seen.push(body)
      if (session && !plain.sessions.has(session))
        return response.writeHead(plain.unknownSession[0], JSON_TYPE).end(plain.unknownSession[1])
      if (plain.on[body.method]?.(response, body, request.headers)) return
      if (body.method === 'DELETE') return response.end(String(plain.sessions.delete(session)))
      if (body.method === 'GET') return response.writeHead(405).end()
      if (body.id === undefined) return response.writeHead(202).end()
      if (session)
        return response
          .writeHead(200, JSON_TYPE)
          .end(answerTo(body, body.method === 'tools/list' ? JSON.stringify({ tools }) : OK))
      // As the Python SDK does, it opens a session even for a request that it refuses.
      const opened = { ...JSON_TYPE, 'mcp-session-id': randomUUID() }
      plain.sessions.add(opened['mcp-session-id'])
      if (body.method !== 'initialize')
        return response.writeHead(400, opened).end('{"error":{"code":-32600,"message":"Missing session ID"}}')
      const result = {
        protocolVersion: body.params.protocolVersion,
        capabilities: { tools: [], logging: null },
        serverInfo: { name: 'plain', version: '1', title: null },
        instructions: null,
      }
      return response.writeHead(200, opened).end(answerTo(body, JSON.stringify(result)))
    }),
  }
  return plain
}

const base = await upstreamBase(t)
const [plain, streaming, mute, old, listless] = await Promise.all([1, 2, 3, 4, 5].map(() => startPlain()))
mute.on['server/discover'] = () => true
old.on.initialize = (response, { id, params }) =>
  params.protocolVersion > '2025-03-26' &&
  response
    .writeHead(200, JSON_TYPE)
    .end(JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32602, message: 'Unsupported version' } }))
const streams = new Map<string, ServerResponse>()
let parked: any
streaming.on.GET = (response, _, headers) => {
  response.writeHead(200, EVENTS).flushHeaders()
  return headers['last-event-id'] === 'e1'
    ? response.end(`id: e2\ndata: ${answerTo(parked)}\n\n`)
    : streams.set(headers['mcp-session-id'], response)
}

const text = { type: 'string' }
const published = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  ...objectOf(
    {
      ref: { ...text, pattern: '^[\\w-.]+\\:v\\-\\d$' },
      tag: { ...text, pattern: '(?i)^[a-z]+$' },
      note: { nullable: true, id: 'Note' },
      size: { type: 'integer', nullable: true, minimum: 0, exclusiveMinimum: true },
      limit: { type: 'integer', default: 50 },
      since: { ...text, format: 'date-time' },
      pair: { type: 'array', items: [text, { type: 'integer' }], additionalItems: false },
    },
    ['limit'],
  ),
}
const modern = await startUpstream(t, '2026', {})
const modernTools = [
  {
    name: 'published',
    description: null,
    annotations: { title: null },
    inputSchema: published,
    outputSchema: objectOf({ since: published.properties.since }),
  },
  { name: 'bare', annotations: [], inputSchema: { type: 'object', properties: [], required: null } },
  { name: 'numbered', inputSchema: objectOf({ project: { type: 'integer' }, id: { type: 'integer' } }) },
  { name: 'odd', inputSchema: objectOf(), description: 7 },
  null,
]
let modernResult = OK
modern.interpose = (response, body) => {
  const result = { 'tools/list': JSON.stringify({ tools: modernTools, nextCursor: '' }), 'tools/call': modernResult }[
    String(body.method)
  ]
  return result && response.writeHead(200, JSON_TYPE).end(answerTo(body, result))
}
const numbered = await startPlain([modernTools[2]])

const trusted = { ...base.defaults, verifiesAssertion: true, bind: 'upstream', trust: 'it holds no data' }
const upstreamOf = (name: string, { url }: { url: string }, more = {}) => ({
  [name]: {
    ...trusted,
    url,
    tools: { read: { name: `${name}_read` }, write: { name: `${name}_write`, access: 'use' } },
    ...more,
  },
})
const upstreams = {
  ...upstreamOf('plain', plain),
  ...upstreamOf('streaming', streaming, { replyBytes: 2000 }),
  ...upstreamOf('mute', mute, { timeoutMs: 1000 }),
  ...upstreamOf('old', old),
  ...upstreamOf('listless', listless, { pollSeconds: 0.1, staleSeconds: 60 }),
  ...upstreamOf('modern', modern, { tools: { published: null, bare: null, odd: null } }),
  ...upstreamOf('numbered', numbered, { tools: { numbered: { bind: { argument: 'project' } } } }),
}
const accepted = await acceptPins({ ...base.options, upstreams })
const leftOpen = plain.sessions.size
const stack = await startStack(t, { config: { ...base.config, upstreams }, env: base.env })
const project = await stack.project({ id: '9007199254740993' })
const owner = await stack.connect({ account: project.owner, resource: project.use })
const said = async (tool: string, args = {}) => (await owner.call(tool, args)).result.content[0].text
t.afterEach(() => {
  plain.on = {}
  modernResult = OK
})

t.test('a write that may have acted is never sent again', async (t) => {
  for (const [status, code] of [
    [400, -32000],
    [400, -32600],
    [404, -32001],
    [401, -32000],
    [502, -32603],
  ]) {
    const sent = plain.count('tools/call')
    plain.on['tools/call'] = (response, { id }) =>
      response.writeHead(status, JSON_TYPE).end(JSON.stringify({ id, error: { code, message: 'Failed half way' } }))
    t.match((await owner.call('plain_write')).message, `HTTP ${status}`)
    t.equal(plain.count('tools/call'), sent + 1, `${status} ${code}`)
  }
})

t.test('a server that restarts is followed, however it answers the sessions that it forgot', async (t) => {
  for (const answer of [
    [401, 'Unauthorized'],
    [404, '{"error":{"code":-32603,"message":"Gone"}}'],
  ] as const) {
    t.equal(await said('plain_write'), 'ok')
    plain.unknownSession = [...answer]
    plain.sessions.clear()
    t.equal(await said('plain_write'), 'ok', String(answer))
  }
  plain.unknownSession = [400, '{"error":{"code":-32000,"message":"No valid session ID"}}']
  plain.sessions.clear()
  t.equal(await said('plain_read'), 'ok')
  plain.sessions.clear()
  t.match(await said('plain_write'), /No valid session ID/)
  t.equal(await said('plain_write'), 'ok')
})

t.test('a server is probed once, and the probe leaves no session behind', async (t) => {
  t.equal(leftOpen, 0)
  const [probes, sessions] = [plain.count('server/discover'), plain.sessions.size]
  const colleague = await stack.connect({ account: await stack.member(project), resource: project.use })
  t.ok((await colleague.call('plain_read')).result)
  t.strictSame([plain.count('server/discover'), plain.sessions.size], [probes, sessions + 1])
  const ids = plain.seen.flatMap(({ id }) => id ?? [])
  t.equal(
    new Set(ids.filter((id) => !/probe/.test(id))).size,
    ids.filter((id) => !/probe/.test(id)).length,
    'no two sessions share a request id',
  )
})

t.test('a server that ignores the probe, or refuses a newer revision, is spoken to in an older one', async (t) => {
  t.equal(await said('mute_read'), 'ok')
  t.equal(await said('old_read'), 'ok')
})

t.test('an answer is heard after other events, on a resumed stream, and on the GET stream', async (t) => {
  const ways: Handler[] = [
    (response, body) =>
      response.writeHead(200, EVENTS).end(`event: ping\ndata: alive\n\n: comment\n\ndata: ${answerTo(body)}\n\n`),
    (response, body) => {
      parked = body
      return response.writeHead(200, EVENTS).end('id: e1\nretry: 10\ndata: \n\n')
    },
    (response, body, headers) =>
      response.writeHead(202).end(() => streams.get(headers['mcp-session-id'])?.write(`data: ${answerTo(body)}\n\n`)),
  ]
  for (const way of ways) {
    const sent = streaming.count('tools/call')
    streaming.on['tools/call'] = way
    t.equal(await said('streaming_write'), 'ok')
    t.equal(streaming.count('tools/call'), sent + 1)
  }
  let isClosed = false
  streaming.on['tools/call'] = (response, body, headers) => {
    response
      .once('close', () => {
        isClosed = true
      })
      .writeHead(200, EVENTS)
      .flushHeaders()
    return streams.get(headers['mcp-session-id'])?.write(`data: ${answerTo(body)}\n\n`)
  }
  t.equal(await said('streaming_write'), 'ok')
  await eventually(() => isClosed)
  streaming.on['tools/call'] = (response, _, headers) =>
    response.writeHead(202).end(() => streams.get(headers['mcp-session-id'])?.write(`data: ${' '.repeat(3000)}`))
  t.equal((await owner.call('streaming_read')).error, 'too_large')
})

t.test('a server’s ping is answered, and a request that is not passed on is refused', async (t) => {
  const replies = () => streaming.seen.filter(({ id, method }) => !method && /^asks-/.test(id))
  streaming.on['tools/call'] = async (response, body) => {
    response.writeHead(200, EVENTS)
    for (const method of ['ping', 'roots/list'])
      response.write(`data: ${JSON.stringify({ jsonrpc: '2.0', id: `asks-${method}`, method })}\n\n`)
    await eventually(() => replies().length === 2)
    response.end(`data: ${answerTo(body)}\n\n`)
  }
  t.equal(await said('streaming_read'), 'ok')
  t.match(Object.fromEntries(replies().map(({ id, result, error }) => [id, error?.code ?? result])), {
    'asks-ping': {},
    'asks-roots/list': -32601,
  })
})

t.test('an upstream’s own 403 or 429 reaches the client with its Retry-After, and a 500’s text does not', async (t) => {
  const answering = (status: number, body: string, headers = {}) => {
    plain.on['tools/call'] = (response) => response.writeHead(status, { ...JSON_TYPE, ...headers }).end(body)
    return said('plain_read').then(JSON.parse)
  }
  t.match(await answering(403, '{"detail":"Your plan has no exports"}'), {
    error: 'failed',
    message: /403: Your plan has no exports/,
  })
  t.match(await answering(429, 'Slow down', { 'retry-after': '7' }), {
    error: 'unavailable',
    message: /Slow down/,
    retry_after_seconds: 7,
  })
  t.notMatch((await answering(500, 'at db.internal:5432')).message, /internal/)
})

t.test(
  'schemas and lists as real servers publish them are offered, and one odd tool takes no other with it',
  async (t) => {
    t.match(
      accepted.find(({ tool }) => tool === 'odd'),
      { state: 'unfit', lines: [/malformed description/] },
    )
    const tools = await owner.tools()
    t.ok(tools.bare)
    t.notOk('openWorldHint' in tools.published.annotations)
    const args = { ref: 'a-b.c:v-1', tag: 'ABC', note: null, size: null, since: '2026-03-01T09:30:00', pair: ['a', 1] }
    modernResult =
      '{"content":[{"type":"text","text":"ok","annotations":null,"_meta":null}],"structuredContent":{"since":"2026-03-01T09:30:00"},"isError":null}'
    for (const line of SDK_LINES) {
      const { client }: any = await stack.connectSdk(line, { account: project.owner, resource: project.view })
      await client.listTools()
      t.strictSame((await client.callTool({ name: 'published', arguments: args })).content, [
        { type: 'text', text: 'ok' },
      ])
    }
    for (const wrong of [{ ref: 'a' }, { size: 0 }, { pair: [[]] }])
      t.equal((await owner.call('published', wrong)).error, 'invalid_arguments')
  },
)

t.test('a stream of events may start with a byte order mark', async (t) => {
  plain.on['tools/call'] = (response, body) => response.writeHead(200, EVENTS).end(`\uFEFFdata: ${answerTo(body)}\n\n`)
  t.equal(await said('plain_read'), 'ok')
})

t.test('no number changes on its way to or from an upstream', async (t) => {
  t.equal(await said('numbered', { id: 7 }), 'ok')
  t.match(numbered.seen.at(-1).text, '"arguments":{"id":7,"project":9007199254740993}')
  const body =
    '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"numbered","arguments":{"id":9007199254740993}}}'
  await owner.rpc('', {}, { body })
  t.match(numbered.seen.at(-1).text, '"arguments":{"id":9007199254740993,')
  t.equal(await said('numbered', { id: '9007199254740995' }), 'ok')
  t.match(numbered.seen.at(-1).text, '"arguments":{"id":9007199254740995,')

  modernResult = '{"content":[],"structuredContent":{"id":9007199254740993,"share":0.1}}'
  t.strictSame((await owner.call('bare')).result, {
    content: [{ type: 'text', text: '{"id":9007199254740993,"share":0.1}' }],
  })
  t.match((await owner.call('published')).result, {
    isError: true,
    content: [{ text: /succeeded, but/ }, { text: /9007199254740993/ }],
  })
})

t.test(
  'a tool list that cannot be re-read stops no call whose pin held, until `staleSeconds` have passed',
  async (t) => {
    listless.on['tools/list'] = (response) => response.writeHead(403).end()
    await eventually(() =>
      stack.logs().find(({ upstream, msg }) => upstream === 'listless' && /cannot be read/.test(msg)),
    )
    t.equal(await said('listless_read'), 'ok')
    await stack.passTime(61_000)
    t.match(await owner.call('listless_read'), { error: 'unavailable', message: /cannot be asked for its tools/ })
    listless.on = {}
    t.equal(await said('listless_read'), 'ok')
  },
)
