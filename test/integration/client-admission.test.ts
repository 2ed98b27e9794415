import { randomBytes } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import t from 'tap'
import { REDIRECT_URI, type RegisteredClient, startStack } from '../kit/index.js'
import { startPublisher } from '../kit/publisher.js'

const secret = randomBytes(32).toString('base64url')
const desk = { client_id: 'help-desk', client_secret: secret, redirect_uris: ['https://desk.example.com/back'] }
const preregistered = { 'help-desk': { name: 'Help desk', redirectUris: desk.redirect_uris, secret } }
const publisher = await startPublisher(t)
const stack = await startStack(t, {
  entries: { auth: 'test/integration/host-with-local-documents.ts' },
  env: { NODE_EXTRA_CA_CERTS: publisher.certificate },
  config: { clients: { preregistered } },
})
const { owner: account, view: resource } = await stack.project()
const show = async (client: RegisteredClient) => (await stack.openConsent({ account, resource, client })).page
const connect = (client?: RegisteredClient) => stack.connect({ account, resource, client })
const block = ({ client_id }: RegisteredClient) => stack.admin('POST', '/clients/block', { clientId: client_id })
const unblock = ({ client_id }: RegisteredClient) => stack.admin('POST', '/clients/unblock', { clientId: client_id })

async function restartWith(clients: object): Promise<void> {
  await writeFile(stack.configFile, JSON.stringify({ clients }))
  await stack.auth.restart()
}

t.test('a pre-registered client connects with its secret, and consent vouches for it', async (t) => {
  const { text } = await show(desk)
  t.match(text, /Help desk.*Registered by this site’s administrator/)
  t.notMatch(text, /unverified/i)
  const connection = await connect(desk)
  t.equal(await connection.status(), 200)
  t.equal((await connection.refresh({ client_secret: undefined })).status, 401)
  t.notMatch(await stack.dump(), secret)
})

t.test('a client that fails to authenticate is an audited refusal', async (t) => {
  const refusals = async () => (await stack.sql(`select from roomkey.audit where reason = 'invalid_client'`)).length
  const [connection, before] = [await connect(desk), await refusals()]
  await connection.refresh({ client_secret: 'wrong' })
  t.equal(await refusals(), before + 1)
})

t.test('a bad request goes straight back only to loopback or a pre-registered client', async (t) => {
  const browser = stack.browser(account)
  await show(desk)
  const askBadly = async (client: RegisteredClient) =>
    browser.open((await stack.flow(resource, client)).authorizeUrl({ response_type: 'token' }))
  for (const client of [desk, await stack.register()]) {
    t.match((await askBadly(client)).callback, { error: 'unsupported_response_type', iss: stack.url })
  }
  for (const uri of ['https://other.example.com/back', 'cursor://localhost/back']) {
    const page = await askBadly(await stack.register({ redirect_uris: [uri] }))
    t.strictSame([page.status, page.headers.location], [400, undefined])
    t.ok(page.has(`a[href^="${uri}?error=unsupported_response_type"]`), 'the person can still take the error back')
  }
})

t.test('a block that would match no client is refused', async (t) => {
  const blockId = async (clientId: string) => (await stack.admin('POST', '/clients/block', { clientId })).status
  for (const id of ['https://app.example.com', 'https://App.example.com/client.json']) t.equal(await blockId(id), 404)
  t.equal(await blockId('https://app.example.com/client.json'), 200)
})

t.test('blocking a client ends its grants and no others, and unblocking revives none', async (t) => {
  const client = await stack.register()
  const [connection, other] = [await connect(client), await connect()]
  const { browser } = await stack.openConsent({ account, resource, client })
  t.strictSame((await block(client)).body, { grantsEnded: 1 })
  t.strictSame([await connection.status(), await other.status()], [401, 200])
  t.equal((await connection.refresh()).body.error, 'invalid_client')
  t.equal((await browser.approve()).status, 400)

  await unblock(client)
  t.equal((await connection.refresh()).body.error, 'invalid_grant')
  t.equal(await (await connect(client)).status(), 200)
})

t.test('no approval that races with a block outlives it', async (t) => {
  const client = await stack.register()
  const { browser, page } = await stack.openConsent({ account, resource, client })
  const approve = () => browser.submit('[value=approve]', { decision: 'approve' }, page)
  await Promise.all([approve(), approve(), approve(), approve(), block(client), approve(), approve()])
  const open = await stack.sql('select id from roomkey.grants where client_id = $1 and ended_at is null', [
    client.client_id,
  ])
  t.strictSame(open, [])
})

t.test('the admin API lists clients without their secrets, and a blocked one is safe from eviction', async (t) => {
  const client = await stack.register({ token_endpoint_auth_method: 'client_secret_post' })
  await block(client)
  const { clients } = (await stack.admin('GET', `/clients?blocked=true&clientId=${client.client_id}`)).body
  t.strictSame(Object.keys(clients[0]), ['id', 'name', 'source', 'redirectUris', 'createdAt', 'blockedAt'])
  t.match(await stack.sql('select first_grant_at from roomkey.clients where id = $1', [client.client_id]), [
    { first_grant_at: Date },
  ])
  const first = (await stack.admin('GET', '/clients?limit=1')).body
  t.not((await stack.admin('GET', `/clients?limit=1&after=${first.next}`)).body.clients[0].id, first.clients[0].id)
  t.equal((await block({ ...client, client_id: 'unknown' })).status, 404)
})

t.test(
  'a list of allowed clients holds at registration, at consent and at /token, also for earlier ones',
  async (t) => {
    const [allowed, unlisted, unseen] = [publisher.document(), publisher.document(), publisher.document()]
    const notes = await stack.register({ redirect_uris: ['https://notes.example.com/back'] })
    const mixed = await stack.register({ redirect_uris: [REDIRECT_URI, ...notes.redirect_uris] })
    const editor = await stack.register({ redirect_uris: ['cursor://app/back'] })
    const connections = []
    for (const client of [allowed.client, notes, desk, unlisted.client, mixed]) connections.push(await connect(client))
    await restartWith({
      preregistered,
      appSchemes: ['Zed://'],
      allow: [' Notes.Example.com ', 'cursor://', 'zed://', allowed.url],
    })

    const replies = await Promise.all(connections.map((connection) => connection.refresh()))
    t.strictSame(
      replies.map(({ status }) => status),
      [200, 200, 200, 401, 401],
    )
    for (const client of [unlisted.client, unseen.client, mixed, editor]) t.equal((await show(client)).status, 400)
    t.equal(unseen.fetches, 0)
    await t.rejects(stack.register(), /invalid_redirect_uri/)
    const redirect_uris = ['zed://app/back', 'https://notes.example.com.example.org/back']
    t.strictSame((await stack.register({ redirect_uris })).redirect_uris, ['zed://app/back'])
  },
)

t.test('registration and documents can be switched off, and a client can be taken out of the settings', async (t) => {
  const document = publisher.document()
  const earlier = [await connect(desk), await connect(await stack.register({ redirect_uris: ['zed://app/back'] }))]
  const terminal = { name: 'Terminal', redirectUris: [REDIRECT_URI] }
  await restartWith({ registration: false, documents: false, preregistered: { terminal } })

  const metadata = (await stack.send('/.well-known/oauth-authorization-server')).body
  t.notOk(metadata.registration_endpoint ?? metadata.client_id_metadata_document_supported)
  await t.rejects(stack.register(), /switched off/)
  t.equal((await show(document.client)).status, 400)
  t.equal(document.fetches, 0)
  for (const connection of earlier) t.equal((await connection.refresh()).status, 401)
  t.strictSame(
    await stack.sql(`select id from roomkey.clients where source = 'settings' and first_grant_at is null`),
    [],
  )
  t.equal(await (await connect({ client_id: 'terminal', redirect_uris: [REDIRECT_URI] })).status(), 200)
})
