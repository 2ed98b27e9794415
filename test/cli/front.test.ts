import { once } from 'node:events'
import type { ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import t from 'tap'
import { startFront } from '../../apps/cli/src/dev/front.js'
import { freePort } from '../../apps/cli/src/dev/ports.js'
import { eventually, send, serve } from '../kit/index.js'

const held: ServerResponse[] = []
const service = (name: string) =>
  serve(t, async (request, response) => {
    if (request.url === '/held') return held.push(response)
    response.setHeader('content-type', 'application/json')
    response.end(JSON.stringify({ name, url: request.url, headers: request.headers, body: await text(request) }))
  })
const port = await freePort()
const url = `http://127.0.0.1:${port}`
t.teardown((await startFront({ port, auth: await service('auth'), mcp: await service('mcp') })).close)

t.test('each path goes to its service', async (t) => {
  const serviceOf = async (path: string) => (await send(url + path)).body.name
  t.equal(await serviceOf('/api/external/v1/mcp'), 'mcp')
  t.equal(await serviceOf('/.well-known/oauth-protected-resource/api/external/v1/mcp'), 'mcp')
  t.equal(await serviceOf('/.well-known/oauth-authorization-server'), 'auth')
})

t.test('a request arrives as it was sent, but for a forwarded address that the client made up', async (t) => {
  const headers = { 'content-type': 'nonsense', 'x-forwarded-for': '203.0.113.9' }
  t.has((await send(`${url}/token?a=1+2&a=%20`, { headers, body: '{ not json' })).body, {
    url: '/token?a=1+2&a=%20',
    body: '{ not json',
    headers: { 'content-type': 'nonsense', 'x-forwarded-for': '127.0.0.1' },
  })
})

t.test('an event arrives while its stream is still open', async (t) => {
  const reply = fetch(`${url}/held`)
  const response = await eventually(() => held.pop())
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: first\n\n')
  const reader = (await reply).body?.pipeThrough(new TextDecoderStream()).getReader()
  t.equal((await reader?.read())?.value, 'data: first\n\n')
  await Promise.all([once(response, 'close'), reader?.cancel()])
})

t.test('the service learns of a client that leaves before any answer', async (t) => {
  const leaving = new AbortController()
  const reply = fetch(`${url}/held`, { signal: leaving.signal })
  const closed = once(await eventually(() => held.pop()), 'close')
  leaving.abort()
  await t.rejects(reply)
  await t.resolves(closed)
})
