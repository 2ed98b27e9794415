import { once } from 'node:events'
import { request } from 'node:http'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import t from 'tap'
import { type Connection, eventually, REVISIONS, send, startStack, uniqueId } from '../kit/index.js'
import { hold } from '../slow/backends.js'

const AT_ONCE = 4
const stack = await startStack(t, {
  entries: { mcp: 'test/integration/host-with-slow-tools.ts' },
  config: { connections: { account: true }, limits: { callsAtOnce: AT_ONCE, sendMs: 3000 } },
})
const LONG = 600_000
const MIB = 2 ** 20
const count = (did: string, tag: string) => stack.mcp.logs.filter((line) => line.did === did && line.tag === tag).length

async function member(resource?: string) {
  const project = await stack.project()
  const account = await stack.member(project)
  const connection = await stack.connect({ account, resource: resource ?? project.use })
  return { project, account, connection, tag: uniqueId('call') }
}

const batchOf = (size: number, name: string, args: object) =>
  Array.from({ length: size }, (_, id) => ({
    jsonrpc: '2.0',
    id,
    method: 'tools/call',
    params: { name, arguments: args },
  }))

const callOf = (name: string, args: object) => batchOf(1, name, args)[0]

/** Sends straight to apps/mcp, and reads nothing until the test does. */
function post(t, { resource, tokens }: Connection, body: unknown) {
  const headers = { authorization: `Bearer ${tokens.access_token}`, 'content-type': 'application/json' }
  const sending = request(resource.replace(stack.url, stack.mcp.url), { method: 'POST', headers, agent: false })
  const response = once(sending.on('error', () => {}).end(JSON.stringify(body)), 'response').then(([reply]) => reply)
  response.catch(() => {})
  t.teardown(() => sending.destroy())
  return { sending, response }
}

for (const revision of REVISIONS) {
  t.test(`a waiting call ends with nothing once its member is removed (${revision})`, async (t) => {
    const { project, account, connection, tag } = await member()
    const calls = ['slow_read', 'slow_write'].map((name) => connection.call(name, { tag, ms: LONG }, { revision }))
    await eventually(() => count('start', tag) === 2)
    await stack.unshare(project, account)
    t.match(await Promise.all(calls), [
      { error: 'access_lost', message: /Nothing was changed/ },
      { error: 'access_lost', message: /may have acted/ },
    ])
    await t.resolves(
      eventually(() => count('abort', tag) === 2),
      'both tools are told to stop',
    )
  })
}

t.test('a lower role ends a write that is under way, and lets a read finish', async (t) => {
  const { project, account, connection, tag } = await member()
  const [write, read] = [
    connection.call('slow_write', { tag, ms: LONG }),
    connection.call('slow_read', { tag, ms: 2000 }),
  ]
  await eventually(() => count('start', tag) === 2)
  await stack.share(project, account, 'viewer')
  t.match([await write, await read], [{ error: 'access_lost' }, { data: { found: String } }])
})

t.test('on the account connection, a call ends with the project that it names', async (t) => {
  const { project, account, connection, tag } = await member(stack.resources.account)
  const call = connection.call('slow_read', { project: `${project.kind}/${project.id}`, tag, ms: LONG })
  await eventually(() => count('start', tag))
  await stack.unshare(project, account)
  t.equal((await call).error, 'access_lost')
  t.equal(await connection.status(), 200)
})

t.test('a call that was queued before its member was removed is never started', async (t) => {
  const { project, account, connection, tag } = await member()
  const { response } = post(t, connection, batchOf(40, 'slow_write', { tag, ms: LONG }))
  await eventually(() => count('start', tag) === AT_ONCE)
  await stack.unshare(project, account)
  const answers = JSON.parse(await text(await response)).map(({ result }) => JSON.parse(result.content[0].text).message)
  t.equal(answers.filter((message) => /Nothing was changed/.test(message)).length, 40 - AT_ONCE)
  t.equal(count('start', tag), AT_ONCE)
})

t.test('a result is not sent while access cannot be checked, and the grant lives on', async (t) => {
  const { connection, tag } = await member()
  const call = connection.call('slow_write', { tag, ms: 2500 })
  await eventually(() => count('start', tag))
  const reply = await stack.database.duringOutage(() => call)
  t.match(reply, { error: 'unavailable', message: /may have acted/ })
  await t.resolves(eventually(async () => (await connection.status()) === 200))
})

t.test('one account’s calls wait their turn, over all its grants, and others are served meanwhile', async (t) => {
  const [{ project, account, connection, tag }, other] = [await member(), await member()]
  const second = await stack.connect({ account, resource: project.view })
  const posts = [connection, second].map((each) => post(t, each, batchOf(10, 'slow_read', { tag, ms: LONG })))
  await eventually(() => count('start', tag) === AT_ONCE)
  t.ok((await other.connection.call('slow_read', { tag: other.tag })).data.found)
  t.equal(count('start', tag), AT_ONCE)
  for (const { sending } of posts) sending.destroy()
  await eventually(() => count('abort', tag) === AT_ONCE)
  t.equal(count('start', tag), AT_ONCE, 'work stops with its client')
})

t.test('replies that nobody reads hold back only their own account, and are cut off', async (t) => {
  const [{ connection, tag }, other] = [await member(), await member()]
  const { response } = post(t, connection, batchOf(50, 'slow_read', { tag, bytes: 2 * MIB }))
  const unread = await response
  t.ok((await other.connection.call('slow_read', { tag: other.tag, bytes: 2 * MIB })).data.found)
  await sleep(500)
  t.ok(count('start', tag) < 15, `${count('start', tag)} of 50 were started`)
  t.ok((await connection.call('get_project')).data, 'once the reply is cut off, the account is served again')
  await t.rejects(text(unread))
})

t.test('a large batch arrives whole for a client that reads it', async (t) => {
  const { connection, tag } = await member()
  const { response } = post(t, connection, batchOf(30, 'slow_read', { tag, bytes: MIB }))
  const answers = JSON.parse(await text(await response))
  t.strictSame(
    answers.map(({ result }) => result.structuredContent.filler.length),
    Array(30).fill(MIB),
  )
})

t.test('a long text arrives unchanged, wherever it is cut into pieces', async (t) => {
  const { connection, tag } = await member()
  // Seven units once it is JSON text, so some cut falls inside the pair and some inside each escape.
  const fill = '😀"\n·'
  for (const revision of REVISIONS) {
    const { data, result } = await connection.call('slow_read', { tag, fill, bytes: 100_000 }, { revision })
    t.ok(data.filler === fill.repeat(100_000) && result.content[0].text === JSON.stringify(data), revision)
  }
})

t.test('a large result is made only once its account has room for it', async (t) => {
  const { connection, tag } = await member()
  const unread = await post(t, connection, batchOf(AT_ONCE, 'large', { tag, bytes: 16 * MIB })).response
  await sleep(500)
  t.equal(count('act', tag), 1)
  t.equal(JSON.parse(await text(unread)).length, AT_ONCE)
})

t.test('a reply that is still leaving is cut off when access is lost', async (t) => {
  const { project, account, connection, tag } = await member()
  const unread = await post(t, connection, batchOf(1, 'slow_read', { tag, bytes: 12 * MIB })[0]).response
  await stack.unshare(project, account)
  await eventually(() =>
    stack.mcp.logs.some(({ audit }) => audit?.grantId === connection.grantId && audit.event === 'refused'),
  )
  await t.rejects(text(unread))
})

t.test('a reply stops leaving while its check hangs', async (t) => {
  const { account, connection, tag } = await member()
  const unread = await post(t, connection, callOf('large', { tag, bytes: 15 * MIB })).response
  await stack.sql('delete from roomkey.project_members where account_id = $1', [account.id])
  const letGo = await hold(t, stack.database, 'lock roomkey.project_members')
  await sleep(1200)
  const reading = t.rejects(text(unread))
  await sleep(500)
  await letGo()
  await reading
})

t.test('large bodies that wait are bounded, and the excess gets a 429', async (t) => {
  const { connection, tag } = await member()
  const [json] = batchOf(1, 'slow_read', { tag, ms: LONG, padding: 'x'.repeat(MIB - 1000) })
  for (let sent = 0; sent < 3; sent++) post(t, connection, json)
  await eventually(() => count('start', tag) === 3)
  const refused = await send(connection.resource, { json, token: connection.tokens.access_token })
  t.match(refused, { status: 429, headers: { 'retry-after': '1' } })
})

t.test(
  'while others are calling, bodies that are slow to parse are spaced, and the account’s small calls go on',
  async (t) => {
    const [{ connection, tag }, other] = [await member(), await member()]
    await other.connection.call('get_project')
    const calling = setInterval(() => other.connection.call('get_project'), 200)
    t.teardown(() => clearInterval(calling))
    const json = callOf('slow_read', { tag, padding: Array(300_000).fill({}) })
    const headers = { 'content-type': 'application/json' }
    const token = connection.tokens.access_token
    const unfinished = await send(connection.resource, { body: JSON.stringify(json).slice(0, -1), headers, token })
    t.equal(unfinished.status, 400, 'one that is refused costs the same')
    const next = send(connection.resource, { json, token })
    t.ok((await connection.call('get_project')).data)
    t.match(await next, { status: 429, text: /large bodies/ })
    clearInterval(calling)
    t.equal((await send(connection.resource, { json, token })).status, 200, 'alone, it need not wait that long')
  },
)

t.test('a 2025 client’s cancellation stops a call that never looked at its signal', async (t) => {
  const { connection, tag: id } = await member()
  const tag = `deaf-${id}`
  const { response } = post(t, connection, callOf('slow_write', { tag, ms: LONG }))
  await eventually(() => count('start', tag))
  await post(t, connection, { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 0 } }).response
  t.match(await text(await response), /cancelled/)
})

t.test('work that outlasts its client still counts for the body that it holds', async (t) => {
  const { connection, tag } = await member()
  const large = callOf('slow_read', { tag, ms: LONG, padding: 'x'.repeat(0.9 * MIB) })
  for (const started of [1, 2, 3]) {
    const { sending } = post(t, connection, large)
    await eventually(() => count('start', tag) === started)
    sending.destroy()
  }
  t.equal((await post(t, connection, large).response).statusCode, 429)
})

t.test('a request that was pipelined behind another ends with its socket', async (t) => {
  const { connection, tag } = await member()
  const { port, pathname } = new URL(connection.resource.replace(stack.url, stack.mcp.url))
  const body = JSON.stringify(callOf('slow_read', { tag, ms: LONG }))
  const head = `POST ${pathname} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${connection.tokens.access_token}\r\n`
  const socket = connect(Number(port), '127.0.0.1')
  socket.write(`${head}Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`.repeat(2))
  await eventually(() => count('start', tag) === 2)
  socket.destroy()
  t.ok(await eventually(() => count('abort', tag) === 2))
})
