import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import cookie from '@fastify/cookie'
import { getRequestListener } from '@hono/node-server'
import express from 'express'
import Fastify from 'fastify'
import { Hono } from 'hono'
import * as oauth from 'openid-client'
import { defineTool } from 'roomkey'
import { roomkeyAuth } from 'roomkey/auth'
import { Refused } from 'roomkey/embed'
import { roomkeyMcp } from 'roomkey/mcp'
import t from 'tap'
import { z } from 'zod'
import { roomkey as command } from '../cli/command.js'
import { browserOf, connectAt, embed, SECRET, userIdOf } from '../kit/embedded.js'
import { openGuide } from '../kit/guide.js'
import {
  Browser,
  type Connection,
  connectSdk,
  eventually,
  freePort,
  REVISIONS,
  rpcRequest,
  SDK_LINES,
  send,
  serve,
  startDatabase,
} from '../kit/index.js'
import { memoryHost } from '../kit/memory-host.js'

/** The calls of `wait` that have begun, each of which ends when the test says so. */
const waiting: { signal: AbortSignal; finish(): void }[] = []
const definedTools = [
  defineTool({
    name: 'echo',
    description: 'Gives its input back.',
    scope: 'notes:read',
    input: { value: z.unknown() },
    run: ({ value }) => ({ value }),
  }),
  defineTool({
    name: 'wait',
    description: 'Reports progress, and waits.',
    scope: 'notes:write',
    async run(_, { call }) {
      call.progress({ progress: 1 })
      await new Promise<void>((finish) => waiting.push({ signal: call.signal, finish }))
      return { done: true }
    },
  }),
]

const records = memoryHost()
const database = await startDatabase(t)
const options = {
  databaseUrl: database.url,
  outboundSecret: `${SECRET}-outbound`,
  directory: { source: records.directory },
  connections: { account: true },
  scopes: {
    'notes:read': { access: 'view', text: 'Read its notes' },
    'notes:write': { access: 'use', text: 'Write its notes' },
    'notes:export': { access: 'view', text: 'Export its notes', routes: true },
  },
  definedTools,
  tools: { allow: ['echo', 'wait'] },
}
const host = await embed(t, options)
const { url, roomkey } = host
const hono = getRequestListener(
  new Hono().get('/own', (c) => c.text('Own')).all('*', (c) => roomkey.fetch(c.req.raw)).fetch,
  { overrideGlobalObjects: false },
)

async function member(at = host) {
  const [user, project] = [await records.createAccount(), await records.createProject()]
  await records.setRole(user, project, 'member')
  const connect = (access?: string, scopes?: string[]) => at.connect(user, project.id, access, scopes)
  return { user, project, id: project.id, connect }
}
const bearer = ({ tokens }: Connection) => `Bearer ${tokens.access_token}`
const anyType = { type: () => true }

const HOSTS = {
  'node:http': roomkey.node,
  'Express, before its parsers': express().use(roomkey.node, express.json(), express.urlencoded()),
  'express.json() and urlencoded()': express().use(express.json(), express.urlencoded(), roomkey.node),
  'extended forms': express().use(express.urlencoded({ extended: true }), roomkey.node),
  'express.raw()': express().use(express.raw(anyType), roomkey.node),
  'express.text()': express().use(express.text(anyType), roomkey.node),
  'Express, under paths': express().use(['/roomkey', '/mcp', '/.well-known'], roomkey.node),
  Hono: hono,
}
for (const [name, app] of Object.entries(HOSTS)) {
  t.test(`consent, calls, refreshes and refusals work through ${name}`, async (t) => {
    host.mount(app)
    const { user, project, connect } = await member()
    const connection = await connect('view', ['notes:read', 'project:read', 'offline_access'])
    t.same(connection.scopes, ['notes:read', 'offline_access', 'project:read'])
    const value = { text: 'ü 😀 "a&b=c" \0', list: [1.5, null] }
    for (const revision of REVISIONS) t.same((await connection.call('echo', { value }, { revision })).data, { value })
    t.equal((await connection.refresh()).status, 200)
    t.equal((await connection.rpc('ping', {}, { body: '' })).status, 400, 'an empty body')
    t.equal((await send(connection.resource, { method: 'OPTIONS' })).status, 204)
    t.match(await send(`${url}/.well-known/jwks.json`, { method: 'HEAD' }), { status: 200, text: /^$/ })
    await records.setRole(user, project, null)
    t.match(await connection.rpc('ping'), { status: 401, headers: { 'www-authenticate': /resource_metadata/ } })
  })
}

t.test('the host’s own routes, bodies and not-found answers are untouched', async (t) => {
  const own = express
    .Router()
    .post('/token', express.text(anyType), (request, response) => response.send(`Own ${request.body}`))
    .get('/mcp/:id/settings', (request, response) => response.send(request.params.id))
  host.mount(express().set('env', 'test').use(roomkey.node, own))
  const without = await serve(t, express().set('env', 'test').use(own))
  const paths = ['/', '/token', '/mcp', '/mcp/a/settings', '/.well-known/security.txt', '/metrics', '/health/ready']
  for (const path of [...paths, '/%E0%A4%A', '/roomkeys', '/api/other']) {
    for (const sending of [{}, { body: 'words' }, { method: 'OPTIONS' }]) {
      const [ours, theirs] = await Promise.all([url, without].map((origin) => send(origin + path, sending)))
      for (const reply of [ours, theirs]) delete reply.headers.date
      t.strictSame(ours, theirs, `${path} ${JSON.stringify(sending)}`)
    }
  }
})

t.test('behind a parser, Roomkey’s limits hold, and a number that it may have rounded is refused', async (t) => {
  host.mount(express().use(express.json({ limit: '9mb' }), roomkey.node))
  const connection = await (await member()).connect()
  t.equal((await connection.call('echo', { value: 'x'.repeat(2 ** 21) })).status, 413)
  const text = JSON.stringify(rpcRequest('tools/call', { name: 'echo', arguments: { value: 'VALUE' } }).json)
  const zipped = await connection.rpc('', {}, { body: gzipSync(text), headers: { 'content-encoding': 'gzip' } })
  t.same(zipped.body.result.structuredContent, { value: 'VALUE' })
  for (const value of [
    '9007199254740993',
    '1e999',
    '0.12345678901234567890123',
    `${'['.repeat(20_000)}${']'.repeat(20_000)}`,
  ]) {
    const { status } = await connection.rpc('', {}, { body: text.replace('"VALUE"', value) })
    t.equal(status, 400, value.slice(0, 20))
  }
  t.same((await connection.call('echo', { value: 0.1 + 0.2 })).data, { value: 0.1 + 0.2 }, 'a double is carried')
})

t.test('a body that the host has read and dropped is an error, not a hang', async (t) => {
  host.mount(roomkey.node)
  const connection = await (await member()).connect()
  host.mount((request, response) => request.resume().on('end', () => roomkey.node(request, response)))
  t.equal(await connection.status(), 500)
})

t.test('nothing is fetched from PUBLIC_URL, so it need not be reachable from inside', async (t) => {
  host.mount(roomkey.node)
  const connection = await (await member()).connect()
  let asked = 0
  host.mount((request) => {
    asked++
    request.destroy()
  })
  const replica = await embed(t, { ...options, publicUrl: url })
  t.equal(await connection.status({ url: connection.resource.replace(url, replica.url) }), 200)
  t.equal(asked, 0)
})

for (const line of SDK_LINES) {
  t.test(`through Hono, the ${line} line hears of progress while the tool still runs`, async (t) => {
    host.mount(hono)
    const { user, id } = await member()
    const browser = await browserOf(url, user)
    const person = (address: string) => browser.open(address).then(() => browser.grant())
    const { client } = await connectSdk(t, { line, resource: `${url}/mcp/${id}/use`, person })
    const listening = { onprogress: () => waiting.pop()?.finish() }
    const result = await client.callTool({ name: 'wait' }, ...(line === 'sdk' ? [undefined, listening] : [listening]))
    t.same(result.structuredContent, { done: true })
  })
}

function waitRequest(connection: Connection, streams: boolean, signal?: AbortSignal): Request {
  const { json, headers } = rpcRequest('tools/call', { name: 'wait', _meta: streams ? { progressToken: 1 } : {} })
  const all: any = { ...headers, 'content-type': 'application/json', authorization: bearer(connection) }
  return new Request(connection.resource, { method: 'POST', headers: all, body: JSON.stringify(json), signal })
}

async function aborted(): Promise<true> {
  const { signal, finish } = await eventually(() => waiting.pop())
  await eventually(() => signal.aborted, 10_000)
  finish()
  return true
}

for (const streams of [false, true]) {
  t.test(`a client that leaves ${streams ? 'a stream' : 'before the answer'} aborts the tool’s signal`, async (t) => {
    for (const app of [hono, HOSTS['express.json() and urlencoded()']]) {
      host.mount(app)
      const leaving = new AbortController()
      const answer = fetch(waitRequest(await (await member()).connect(), streams, leaving.signal)).catch(() => {})
      await eventually(() => waiting.length)
      if (streams) await answer
      leaving.abort()
      t.ok(await aborted())
    }
  })
}

t.test('`fetch` takes a cancelled body or an aborted request for a client that left, and does not throw', async (t) => {
  const connection = await (await member()).connect()
  await (await roomkey.fetch(waitRequest(connection, true))).body?.cancel()
  t.ok(await aborted())

  const leaving = new AbortController()
  const answer = roomkey.fetch(waitRequest(connection, false, leaving.signal))
  await eventually(() => waiting.length)
  leaving.abort()
  t.ok(await aborted())
  t.equal((await answer).status, 499)
  t.equal((await roomkey.fetch(waitRequest(connection, false, leaving.signal))).status, 499)
})

t.test('through Hono, redirects and each of several cookies reach the browser', async (t) => {
  const [account, adminToken] = [{ email: 'member@example.com', password: 'a password for the test' }, SECRET.repeat(2)]
  const own = await embed(t, { databaseUrl: (await startDatabase(t)).url, signIn: {}, adminToken })
  own.mount(getRequestListener((request) => own.roomkey.fetch(request), { overrideGlobalObjects: false }))
  await send(`${own.url}/roomkey/admin/v1/accounts/1`, { method: 'PUT', json: account, token: adminToken })
  const browser = new Browser(own.url)
  t.match(await browser.openAs(account, '/roomkey/connections'), { status: 200, url: /connections$/ })
  t.equal((await browser.cookies.getCookies(own.url)).length, 2)
  await browser.press('Sign out')
  t.match((await browser.open('/roomkey/connections')).url, /sign-in/)
  t.equal((await send(`${own.url}/other`)).status, 404)
})

t.test('`fetch` knows the caller by `ip`, or else by a trusted proxy’s word', async (t) => {
  const { roomkey } = await embed(t, {
    ...options,
    trustedProxies: ['loopback'],
    signIn: { hook: { authenticate: ({ ip }) => void seen.push(ip), loginUrl: '/login' } },
  })
  const seen: string[] = []
  const request = () => new Request(`${url}/roomkey/connections`, { headers: { 'x-forwarded-for': '192.0.2.1' } })
  await roomkey.fetch(request(), { ip: '192.0.2.2' })
  await roomkey.fetch(request())
  t.same([...new Set(seen)], ['192.0.2.2', '192.0.2.1'])
})

const refusal = (authorization: string | undefined, wanted: any, { verify } = roomkey) =>
  verify(authorization, { scope: 'notes:read', ...wanted }).catch((error) => error)

t.test('`verify` gives a tool’s context for its own project, until the member is removed', async (t) => {
  host.mount(roomkey.node)
  const { user, project, id, connect } = await member()
  const connection = await connect()
  t.match(await roomkey.verify(bearer(connection), { id, scope: 'notes:export' }), {
    project,
    account: { id: user },
    role: 'member',
    client: { id: connection.flow.client.client_id },
  })
  for (const more of [{ role: 'owner' }, { permission: 'billing' }]) {
    t.match(await refusal(bearer(connection), { id, ...more }), { status: 403, code: 'access_denied' })
  }
  t.match(await refusal(bearer(connection), { id, roles: 'owner' }), { message: /no option roles\. Did you mean role/ })
  await records.setRole(user, project, 'viewer')
  t.match(await refusal(bearer(connection), { id, scope: 'notes:write' }), { status: 403 })
  await records.setRole(user, project, null)
  t.match(await refusal(bearer(connection), { id }), { status: 401, challenge: /invalid_token/ })
})

t.test('`verify` refuses every other token and scope, with the status and challenge to send', async (t) => {
  const { user, id, connect } = await member()
  const other = await records.createProject()
  await records.setRole(user, other, 'owner')
  const view = await connect('view')
  const account = await connectAt(url, user, '/api/external/v1/mcp')

  const missing = await refusal(undefined, { id })
  t.type(missing, Refused)
  t.match(missing, { status: 401, challenge: `${url}/.well-known/oauth-protected-resource/mcp/${id}/view` })
  for (const token of ['Bearer nonsense', `Bearer ${view.tokens.refresh_token}`, bearer(account)]) {
    t.match(await refusal(token, { id }), { status: 401, code: 'invalid_token' })
  }
  t.match(await refusal(bearer(view), { id: other.id }), { status: 401 }, 'another project of the same person')
  t.match(await refusal(bearer(view), { id, scope: 'notes:write' }), { status: 403, challenge: /insufficient_scope/ })
  for (const wanted of [{ id: '../a"' }, { id, kind: 'other' }]) {
    t.match(await refusal(bearer(view), wanted), { status: 404 })
  }
  for (const wanted of [{ id, scope: 'notes:raed' }, {}]) t.type(await refusal(bearer(view), wanted), TypeError)
  t.match(await database.duringOutage(() => refusal(bearer(view), { id })), { status: 503, challenge: undefined })
  t.match(await refusal(bearer(view), { id }), { project: { id } }, 'the outage ended nothing')
})

t.test('a scope that was approved as read-only is lost when the host lets it write', async (t) => {
  const { id, connect } = await member()
  const token = bearer(await connect())
  const scopes = { ...options.scopes, 'notes:read': { access: 'use', text: 'Change its notes' } }
  const changed = await embed(t, { ...options, scopes, publicUrl: url })
  t.match(await refusal(token, { id }, changed.roomkey), { status: 403 })
  t.match(await refusal(token, { id, scope: 'notes:write' }, changed.roomkey), { project: { id } })
})

t.test('`verify` counts against the connection’s limit', async (t) => {
  const tight = await embed(t, { ...options, limits: { callsPerMinute: 1 } })
  const { id, connect } = await member(tight)
  const token = bearer(await connect())
  const answers = await Promise.all([1, 2, 3].map(() => refusal(token, { id }, tight.roomkey)))
  t.match(answers.at(-1), { status: 429, headers: { 'retry-after': /^\d+$/ } })
})

t.test('openid-client introspects with the secret that the command prints', async (t) => {
  const env = { ROOMKEY_OUTBOUND_SECRET: options.outboundSecret }
  const secret = (await command(t, ['introspect-secret'], { env }).ended).stdout.trim()
  const discover = (way: oauth.ClientAuth) =>
    oauth.discovery(new URL(url), 'backend', {}, way, { algorithm: 'oauth2', execute: [oauth.allowInsecureRequests] })
  const { user, project, id, connect } = await member()
  const { tokens } = await connect('view')
  const basic = await discover(oauth.ClientSecretBasic(secret))
  const route = { id, scope: 'notes:read' }
  const ask = (changes = {}, token = tokens.access_token, as = basic) =>
    oauth.tokenIntrospection(as, token, { ...route, ...changes })

  t.match(await ask(project), { active: true, sub: user, project, role: 'member' })
  t.match(await ask({}, undefined, await discover(oauth.ClientSecretPost(secret))), { aud: `${url}/mcp/${id}/view` })
  for (const wanted of [{ id: 'other' }, { id: '' }, { kind: 'other' }, { scope: 'notes:read notes:write' }]) {
    t.strictSame({ ...(await ask(wanted)) }, { active: false }, JSON.stringify(wanted))
  }
  await t.rejects(ask({ project_id: 'other' }), { status: 400 })
  t.same(await ask({}, tokens.refresh_token), { active: false })
  await t.rejects(ask({}, undefined, await discover(oauth.ClientSecretBasic(options.outboundSecret))), { status: 401 })
  const plain = (token?: string) =>
    send(`${url}/roomkey/introspect`, { token, form: { token: tokens.access_token, ...route } })
  t.equal((await plain()).status, 401)
  t.equal((await database.duringOutage(() => plain(secret))).status, 503)
  await records.setRole(user, project, null)
  t.strictSame((await plain(secret)).body, { active: false })
})

for (const [name, defaults] of Object.entries({
  'its own @fastify/cookie defaults': { secret: SECRET, parseOptions: { domain: 'example.com', signed: true } },
  'no @fastify/cookie': undefined,
})) {
  t.test(`Roomkey’s cookies are the same in a Fastify host with ${name}`, async (t) => {
    const [app, port] = [Fastify(), await freePort()]
    t.teardown(() => app.close())
    if (defaults) await app.register(cookie, defaults)
    const hook = { authenticate: ({ headers }: any) => userIdOf(headers.cookie), loginUrl: '/login' }
    const publicUrl = `http://127.0.0.1:${port}`
    await app.register(roomkeyAuth, { ...options, publicUrl, secret: SECRET, signIn: { hook } })
    await app.listen({ port, host: '127.0.0.1' })
    const { headers } = await (await browserOf(publicUrl, (await member()).user)).open('/connections')
    t.match(String(headers['set-cookie']), /^roomkey_browser_\d+=[\w-]+; Path=\/; HttpOnly; SameSite=Lax$/)
    t.equal(app.hasDecorator('parseCookie'), Boolean(defaults))
  })
}

t.test('a denial that only roomkeyAuth was given stops the start, since it would withhold nothing', async (t) => {
  const app = Fastify()
  t.teardown(() => app.close())
  const shared = { ...options, publicUrl: url }
  const signIn = { hook: { authenticate: () => undefined, loginUrl: '/login' } }
  await app.register(roomkeyMcp, shared)
  await app.register(roomkeyAuth, { ...shared, secret: SECRET, signIn, tools: { deny: ['echo'] } })
  await t.rejects(Promise.resolve(app.ready()), /only roomkeyAuth was given echo/)
})

t.test('a Fastify host’s logger gets no URL of Roomkey’s, and still gets its own', async (t) => {
  const lines: string[] = []
  const app = Fastify({ logger: { stream: { write: (line) => void lines.push(line) } } })
  t.teardown(() => app.close())
  const shared = { ...options, publicUrl: url, prefix: '/roomkey' }
  const signIn = { hook: { authenticate: () => undefined, loginUrl: '/login' } }
  await app.register(roomkeyAuth, { ...shared, secret: SECRET, signIn })
  await app.register(roomkeyMcp, shared)
  app.get('/own', async () => 'own')
  for (const path of ['/roomkey/sign-in/callback', '/api/external/v1/mcp', '/own'])
    await app.inject(`${path}?code=secret`)
  const requests = lines.map((line) => JSON.parse(line).req).filter(Boolean)
  t.equal(requests.length, 3)
  t.match(
    lines.filter((line) => line.includes('code=secret')),
    { length: 1, 0: /\/own/ },
  )
})

t.test('after `close`, or a start that fails, nothing keeps the process alive', async (t) => {
  const { folder, run } = await openGuide(t, 'guides/embed.md')
  const program = `import { createRoomkey } from 'roomkey/embed'
    const options = ${JSON.stringify({ publicUrl: url, databaseUrl: (await startDatabase(t)).url, secret: SECRET })}
    await createRoomkey({ ...options, tools: { allow: ['missing'] } }).catch((error) => console.log(error.message))
    const roomkey = await createRoomkey(options)
    await (await roomkey.fetch(new Request('${url}/.well-known/jwks.json'))).json()
    await roomkey.close()
    await roomkey.close()
    console.log('Listeners:', process.listenerCount('SIGTERM') + process.listenerCount('SIGINT'))
    setTimeout(() => console.log('Still running:', process.getActiveResourcesInfo()) ?? process.exit(), 5000).unref()`
  await writeFile(join(folder, 'program.js'), program)
  t.match(await run(process.execPath, ['program.js']), /no tool missing.*Listeners: 0\n$/s)
})
