import t from 'tap'
import { eventually, MINUTE, send, startStack } from '../kit/index.js'

const stack = await startStack(t, { config: { retention: { unusedClients: 5 }, trustedProxies: ['loopback'] } })
const unused = async () => (await stack.sql('select from roomkey.clients where first_grant_at is null')).length
const register = (address: string, redirect_uris = ['https://client.example/callback']) =>
  send(`${stack.auth.url}/register`, { json: { redirect_uris }, headers: { 'x-forwarded-for': address } })

t.setTimeout(5 * MINUTE)
t.test('a flood of registrations is cut back within seconds, and costs no approved client its place', async (t) => {
  const project = await stack.project()
  const connection = await stack.connect({ account: project.owner, resource: project.view })
  for (let turn = 0; turn < 50; turn++) await stack.register()

  await eventually(async () => (await unused()) <= 5, MINUTE)
  t.ok(await unused(), 'the newest are kept')
  t.equal((await connection.refresh()).status, 200)
})

t.test('one address can neither store much nor register without end, and others go on', async (t) => {
  const long = ['a', 'b', 'c'].map((letter) => `https://client.example/${letter.repeat(1900)}`)
  t.match(await register('192.0.2.1', long), { status: 400, body: { error: 'invalid_redirect_uri' } })

  const wave = () => Promise.all(Array.from({ length: 100 }, () => register('192.0.2.1')))
  const refusal = await eventually(async () => (await wave()).find(({ status }) => status !== 201), 2 * MINUTE)
  t.match(refusal, { status: 429, headers: { 'retry-after': /^\d+$/ } })
  t.equal((await register('192.0.2.2')).status, 201)
})
