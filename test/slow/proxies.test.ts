import { readFile } from 'node:fs/promises'
import t from 'tap'
import { Agent, setGlobalDispatcher } from 'undici'
import { eventually, freePort, send, serve } from '../kit/index.js'
import { createCertificate, PROXIES, startProxy } from '../kit/infra.js'

const tls = await createCertificate(t)
const agent = new Agent({ connect: { ca: await readFile(tls.cert) }, connections: 16 })
setGlobalDispatcher(agent)
t.teardown(() => agent.destroy())

/** A replica that says who it is and what it was sent. */
async function echo(name: string) {
  const origin = await serve(t, async (request, response) => {
    const body = Buffer.concat(await request.toArray().catch(() => [])).toString()
    response.setHeader('content-type', 'application/json').setHeader('location', '/back?code=hunter2')
    response.end(JSON.stringify({ name, url: request.url, headers: request.headers, body }))
  })
  return Number(new URL(origin).port)
}
const [auth, mcp, dead] = [await echo('auth'), await echo('mcp'), await freePort()]

for (const name of PROXIES) {
  t.test(name, async (t) => {
    const proxy = await startProxy(t, name, { port: await freePort(), tls, auth: [dead, auth], mcp: [mcp] })
    if (name === 'caddy') await eventually(async () => (await proxy.log()).includes('health_checker'))
    const reached = async (path: string) => (await send(proxy.url + path)).body.name

    t.test('routes each path to its service, and keeps metrics and health private', async (t) => {
      t.equal(await reached('/api/external/v1/mcp/workspace'), 'mcp')
      t.equal(await reached('/.well-known/oauth-protected-resource/api/external/v1/mcp'), 'mcp')
      t.equal(await reached('/.well-known/oauth-authorization-server'), 'auth')
      for (const path of ['/metrics', '/metrics/', '/%6detrics', '//metrics', '/health/ready']) {
        t.match(await send(proxy.url + path), { status: 404, body: { error: 'not_found' } }, path)
      }
    })

    t.test('sends a POST past a dead replica, whole, under the address that it really came from', async (t) => {
      const sending = { body: 'a=1', token: 'abc', headers: { 'x-forwarded-for': '203.0.113.9' } }
      const headers = { authorization: 'Bearer abc', 'x-forwarded-for': /^127\.0\.0\.1$/ }
      for (let turn = 0; turn < 4; turn++)
        t.match((await send(`${proxy.url}/token`, sending)).body, { body: 'a=1', headers })
    })

    t.test('answers a JSON 503 while no replica is up, and logs no query', async (t) => {
      const down = await startProxy(t, name, { port: await freePort(), tls, auth: [dead], mcp: [dead] })
      t.match(await send(`${down.url}/token?code=hunter2`, { body: 'a=1' }), {
        status: 503,
        headers: { 'retry-after': '2', 'access-control-allow-origin': '*' },
        body: { error: 'temporarily_unavailable' },
      })
      await send(`${proxy.url}/seen?code=hunter2`, { token: 'hunter2', headers: { referer: '/?code=hunter2' } })
      await eventually(async () => (await down.log()).includes('/token') && (await proxy.log()).includes('/seen'))
      t.notMatch((await down.log()) + (await proxy.log()), /hunter2/)
    })
  })
}

t.test('nginx slows a flood of registrations, while calls and refreshes from that address go on', async (t) => {
  const edit = (text: string) => text.replace(/rate=\d+r\/s/g, 'rate=1r/m').replace(/burst=\d+/g, 'burst=3')
  const { url } = await startProxy(t, 'nginx', { port: await freePort(), tls, auth: [auth], mcp: [mcp], edit })
  const tenth = async (path: string, token?: string) => {
    for (let turn = 0; turn < 9; turn++) await send(url + path, { json: {}, token })
    return send(url + path, { json: {}, token })
  }
  t.match(await tenth('/register', 'abc'), { status: 429, body: { error: 'temporarily_unavailable' } })
  t.match(await tenth('/api/external/v1/mcp'), { status: 429 })
  t.match(await tenth('/api/external/v1/mcp', 'abc'), { status: 200 })
  t.match(await tenth('/token'), { status: 200 })
})

t.test('nginx refuses a huge body in JSON', async (t) => {
  const { url } = await startProxy(t, 'nginx', { port: await freePort(), tls, auth: [auth], mcp: [mcp] })
  t.match(await send(`${url}/token`, { body: Buffer.alloc(9 * 2 ** 20) }), {
    status: 413,
    body: { error: 'invalid_request' },
  })
})
