import { randomBytes } from 'node:crypto'
import { decodeProtectedHeader } from 'jose'
import t from 'tap'
import { roomkey } from '../cli/command.js'
import { type Connection, DAY, MINUTE, send, serve, startStack } from '../kit/index.js'

const stack = await startStack(t)
const project = await stack.project()
const connect = () => stack.connect({ account: project.owner, resource: project.view })

const kidOf = ({ tokens }: Connection) => decodeProtectedHeader(tokens.access_token).kid
const published = async () => (await stack.send('/.well-known/jwks.json')).body.keys.map(({ kid }: any) => kid)
const run = (args: string[], changes = {}) =>
  roomkey(t, args, { env: { ...stack.auth.env, ...changes } as Record<string, string> }).ended
const keys = async (...args: string[]) => JSON.parse((await run(['keys', ...args, '--json'])).stdout)

t.test('a withdrawn key is refused from the next request on, and a refresh carries on with a new one', async (t) => {
  const connection = await connect()
  const leaked = String(kidOf(connection))
  t.equal(await connection.status(), 200)

  t.match(await keys('withdraw', leaked.toUpperCase()), [{ state: 'signing' }, { kid: leaked, state: 'withdrawn' }])
  t.equal(await connection.status(), 401)
  t.notOk((await published()).includes(leaked))
  await connection.refresh()
  t.equal(await connection.status(), 200)
})

t.test('a wrong secret changes no key', async (t) => {
  const before = await published()
  const ended = await run(['keys', 'rotate', '--now'], { ROOMKEY_SECRET: randomBytes(32).toString('hex') })
  t.match(ended, { code: 1, stderr: /^error: ROOMKEY_SECRET: .*ROOMKEY_PREVIOUS_SECRET/ })
  t.same(await published(), before)
})

t.test('apps/mcp outlasts apps/auth on its last key set, and made-up key ids fetch nothing', async (t) => {
  const connection = await connect()
  const keySet = (await stack.send('/.well-known/jwks.json')).text
  let fetches = 0
  const jwks = await serve(t, (_, response) => response.writeHead(++fetches > 1 ? 500 : 200).end(keySet))
  const replica = await stack.replica('mcp', { ROOMKEY_JWKS_URL: jwks })
  const url = project.view.replace(stack.url, replica.url)
  t.equal(await connection.status({ url }), 200)

  const [, claims, signature] = connection.tokens.access_token.split('.')
  for (let kid = 0; kid < 30; kid++) {
    const header = Buffer.from(JSON.stringify({ alg: 'ES256', typ: 'at+jwt', kid: `${kid}` })).toString('base64url')
    t.equal(await connection.status({ url, token: [header, claims, signature].join('.') }), 401)
  }
  await connection.refresh()
  t.equal(await connection.status({ url }), 200)
  t.equal(fetches, 1)
  await replica.kill()
})

t.test('end-all ends every connection, sign-in and key', async (t) => {
  const [connection, unspent] = [
    await connect(),
    await stack.authorize({ account: project.owner, resource: project.view }),
  ]
  t.match(await run(['end-all']), { code: 1, stderr: /Add --yes/ })
  t.match(await run(['end-all', '--yes']), { code: 0, stdout: /^Connections ended: [1-9]\d*\. Sign-ins ended: 1\./ })

  t.equal(await connection.status(), 401)
  t.equal((await connection.refresh()).body.error, 'invalid_grant')
  t.equal((await unspent.flow.exchange(unspent.code)).body.error, 'invalid_grant')
  t.same(await stack.sql('select from roomkey.sessions'), [])
  t.notOk((await published()).includes(kidOf(connection)))
  t.equal(await (await connect()).status(), 200)
})

t.test('ROOMKEY_SECRET changes in a rolling restart, and no connection notices', async (t) => {
  const connection = await connect()
  const [old, fresh] = [stack.secrets.ROOMKEY_SECRET, randomBytes(32).toString('hex')]
  const both = { ROOMKEY_SECRET: fresh, ROOMKEY_PREVIOUS_SECRET: old }
  const first = await stack.replica('auth', both)

  await run(['keys', 'rotate', '--now'], both)
  const before = kidOf(connection)
  t.equal((await connection.refresh()).status, 200, 'a replica with only the old secret reads a key made since')
  t.not(kidOf(connection), before)

  await stack.auth.restart({ ROOMKEY_SECRET: fresh })
  const form = { grant_type: 'refresh_token', refresh_token: connection.tokens.refresh_token }
  t.equal((await send(`${first.url}/token`, { form: { ...form, client_id: connection.claims.client_id } })).status, 200)
  await first.kill()
  t.equal((await connection.refresh()).status, 200)
  t.equal(await connection.status(), 200)
  t.match(await run(['keys', 'rotate'], { ROOMKEY_SECRET: old }), { code: 1 }, 'the old secret opens nothing')
})

t.test('on schedule, a key is published before it signs, and stays until its tokens have expired', async (t) => {
  const connection = await connect()
  await stack.passTime(30 * DAY - 30 * MINUTE)
  await stack.auth.restart()
  await connection.refresh()
  const old = kidOf(connection)
  const [next] = (await published()).filter((kid: string) => kid !== old)
  t.equal((await published()).length, 2)

  await stack.passTime(55 * MINUTE)
  await connection.refresh()
  t.equal(kidOf(connection), old)
  const token = connection.tokens.access_token
  await stack.passTime(6 * MINUTE)
  await connection.refresh()
  t.equal(kidOf(connection), next)
  t.same([await connection.status(), await connection.status({ token })], [200, 200])

  await stack.passTime(60 * MINUTE)
  await stack.auth.restart()
  t.same(await published(), [next])
  t.same(await stack.sql('select from roomkey.sealed_secrets where name = $1', [old]), [])
})
