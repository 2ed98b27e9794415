import { randomBytes } from 'node:crypto'
import t from 'tap'
import { DAY, MINUTE, send } from '../kit/index.js'
import { kidOf, startKeysStack } from '../ops/keys-stack.js'

const { stack, connect, published, run } = await startKeysStack(t)

t.test('a wrong secret changes no key', async (t) => {
  const before = await published()
  const ended = await run(['keys', 'rotate', '--now'], { ROOMKEY_SECRET: randomBytes(32).toString('hex') })
  t.match(ended, { code: 1, stderr: /^error: ROOMKEY_SECRET: .*ROOMKEY_PREVIOUS_SECRET/ })
  t.same(await published(), before)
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
