import t from 'tap'
import { serve } from '../kit/index.js'
import { kidOf, startKeysStack } from './keys-stack.js'

const { stack, project, connect, published, run } = await startKeysStack(t)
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
