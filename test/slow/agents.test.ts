import { generateKeyPairSync, hash, randomUUID } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import { text } from 'node:stream/consumers'
import * as sdk from '@modelcontextprotocol/client'
import { calculateJwkThumbprint, decodeJwt, exportJWK, generateKeyPair, SignJWT } from 'jose'
import t, { type Test } from 'tap'
import { introspectionSecret } from '../../packages/authorization-server/src/token/introspect.js'
import { embed } from '../kit/embedded.js'
import { openGuide } from '../kit/guide.js'
import {
  DAY,
  eventually,
  type Fields,
  MINUTE,
  type Project,
  type Reply,
  rpc,
  send,
  serve,
  startDatabase,
  succeeded,
  uniqueId,
} from '../kit/index.js'
import { JWT_BEARER, startIssuer } from '../kit/issuer.js'
import { memoryHost } from '../kit/memory-host.js'
import { proxyNotices, startProduction } from './production.js'

t.setTimeout(300_000)
const stack = await startProduction(t, 'nginx', {
  config: { clients: { deviceFlow: true }, connections: { account: true } },
})
// As under `roomkey dev`, so that issuers may be on loopback.
await Promise.all(stack.behind.auth.map((replica) => replica.restart({ ROOMKEY_DEV: '1' })))
await proxyNotices()
const platform = await startIssuer(t, stack.now)
const tokenUrl = `${stack.url}/token`
const expectedIssuer = stack.url

const makeService = (project: Project, fields: object = {}, sponsor = project.owner) =>
  stack.admin('POST', `${sponsor.path}/services`, { label: 'Nightly job', resource: project.use, ...fields })
const service = async (...given: Parameters<typeof makeService>) => succeeded(await makeService(...given), 'POST').body
const token = (form: Fields, dpop?: string, origin = stack.url) => send(`${origin}/token`, { form, headers: { dpop } })
const bySecret = ({ clientId, clientSecret }: any) => ({
  grant_type: 'client_credentials',
  client_id: clientId,
  client_secret: clientSecret,
})
const errorOf = async (...request: Parameters<typeof token>) => (await token(...request)).body.error
const status = async (url: string, { body }: Reply) =>
  (await rpc(url, 'tools/list', {}, { token: body.access_token })).status

/** One more apps/auth on the same database, with this config file in place of the stack's. */
async function authWith(t: Test, config: object) {
  const file = `${stack.configFile}.${randomUUID()}.yaml`
  await writeFile(file, JSON.stringify(config))
  const replica = await stack.replica('auth', { ROOMKEY_CONFIG: file })
  t.teardown(() => replica.kill())
  return replica
}

async function connect(t: Test, url: string, authProvider: sdk.OAuthClientProvider) {
  const client = new sdk.Client({ name: 'agent', version: '1.0.0' }, { versionNegotiation: { mode: 'auto' } })
  await client.connect(new sdk.StreamableHTTPClientTransport(new URL(url), { authProvider }))
  t.teardown(() => client.close())
  return async () => (await client.callTool({ name: 'get_project', arguments: {} })).structuredContent
}

/** Sends one request 50 times at once, half to each replica, and counts the replies by their error or status. */
async function race(name: 'auth' | 'mcp', request: (origin: string) => Promise<Reply>) {
  const replicas = stack.behind[name]
  const replies = await Promise.all(Array.from({ length: 50 }, (_, n) => request(String(replicas[n % 2]?.url))))
  const counts: Record<string, number> = {}
  for (const outcome of replies.map(({ status, body }) => body.error ?? status))
    counts[outcome] = (counts[outcome] ?? 0) + 1
  return counts
}

/** A DPoP key. `changes` replace what an honest client puts in a proof. */
async function dpopKey() {
  const { publicKey, privateKey } = await generateKeyPair('ES256', { extractable: true })
  const jwk = await exportJWK(publicKey)
  const proof = (htu: string, accessToken?: string, changes = {}, header = {}) =>
    new SignJWT({
      jti: randomUUID(),
      htm: 'POST',
      htu,
      iat: Math.floor(stack.now() / 1000),
      ath: accessToken && hash('sha256', accessToken, 'base64url'),
      ...changes,
    })
      .setProtectedHeader({ alg: 'ES256', typ: 'dpop+jwt', jwk, ...header })
      .sign(privateKey)
  return { proof, jwk, privateJwk: await exportJWK(privateKey) }
}
const withProof = (url: string, accessToken: string, dpop?: string) =>
  rpc(url, 'tools/list', {}, { headers: { authorization: `DPoP ${accessToken}`, dpop } })

/** A tenant that names its own provider, one of its projects, a member whom the provider knows, and a client. */
async function enterprise(t: Test) {
  const [tenant, idp] = [uniqueId('tenant'), await startIssuer(t, stack.now)]
  await stack.put(`/tenants/${tenant}`, { identityProvider: { issuer: idp.url } })
  const project = await stack.project({ tenant })
  const member = await stack.member(project)
  await stack.put(`${member.path}/identity`, { issuer: idp.url, subject: 'U1' })
  const { client_id, client_secret } = await stack.register({ token_endpoint_auth_method: 'client_secret_basic' })
  const assertion = (changes = {}, typ = 'oauth-id-jag+jwt') =>
    idp.sign({ sub: 'U1', aud: stack.url, resource: project.use, client_id, ...changes }, typ)
  const form = async (...given: Parameters<typeof assertion>) => ({
    grant_type: JWT_BEARER,
    client_id,
    client_secret,
    assertion: await assertion(...given),
  })
  const open = async () => (await stack.admin('GET', `/connections?account=${member.id}&open=true`)).body.connections
  return { path: `/tenants/${tenant}`, tenant, idp, project, member, client_id, client_secret, assertion, form, open }
}

t.test('metadata names each way to get a token, and none that is off', async (t) => {
  const path = '/.well-known/oauth-authorization-server'
  const on = (await stack.send(path)).body
  const off = await authWith(t, { connections: { project: false } })
  t.same(on.grant_types_supported.slice(0, 4), [
    'authorization_code',
    'refresh_token',
    'client_credentials',
    JWT_BEARER,
  ])
  t.match(on, { dpop_signing_alg_values_supported: ['ES256'], token_endpoint_auth_signing_alg_values_supported: [] })
  t.same((await send(off.url + path)).body.grant_types_supported, ['authorization_code', 'refresh_token'])
  t.equal(await errorOf({ grant_type: 'client_credentials' }, undefined, off.url), 'unsupported_grant_type')
})

t.test('ClientCredentialsProvider reaches its one project, and is listed, audited and revoked', async (t) => {
  const project = await stack.project()
  const other = await stack.project({ owner: project.owner })
  const made = await service(project)
  const provider = new sdk.ClientCredentialsProvider({ ...made, expectedIssuer })
  const getProject = await connect(t, project.use, provider)
  t.match(await getProject(), { id: project.id })
  t.notOk(provider.tokens()?.refresh_token)

  for (const resource of [other.use, project.view, stack.resources.workspace]) {
    t.equal(await errorOf({ ...bySecret(made), resource }), 'invalid_target')
    t.equal(await status(resource, await token(bySecret(made))), 401)
  }
  const listed = { id: made.id, label: 'Nightly job', client: { id: made.clientId }, state: 'active' }
  t.match((await stack.admin('GET', `/connections?account=${project.owner.id}`)).body.connections, [listed])
  t.match((await stack.admin('GET', `/audit?account=${project.owner.id}`)).text, made.clientId)
  t.notMatch(await stack.dump(), made.clientSecret)

  await stack.remove(`/connections/${made.id}`)
  await t.rejects(getProject())
  t.equal(await errorOf(bySecret(made)), 'invalid_grant')
})

t.test('a service never exceeds its sponsor’s present access, and ends with it', async (t) => {
  const project = await stack.project()
  const [sponsor, stranger] = [await stack.member(project), await stack.account()]
  const made = await service(project, {}, sponsor)
  const reply = await token(bySecret(made))
  const tools = async () => (await rpc(project.use, 'tools/list', {}, { token: reply.body.access_token })).text
  t.match(await tools(), '"functions"')

  await stack.share(project, sponsor, 'viewer')
  t.notMatch(await tools(), '"functions"')
  t.equal((await makeService(project, { scopes: made.scopes }, sponsor)).status, 400)
  t.equal((await makeService(project, {}, stranger)).status, 404)

  const asViewer = await service(project, {}, sponsor)
  await stack.share(project, sponsor, 'owner')
  t.notMatch((await token(bySecret(asViewer))).body.scope, 'functions', 'a promotion adds nothing')

  await stack.unshare(project, sponsor)
  await stack.share(project, sponsor)
  t.equal(await status(project.use, reply), 401)
  t.equal(await errorOf(bySecret(made)), 'invalid_grant')
})

t.test('a service gets no token without its credential, and no other client gets one as a service', async (t) => {
  const project = await stack.project()
  const made = await service(project)
  const workload = await service(project, { issuer: platform.url, subject: project.id })
  const { client_id, client_secret } = await stack.register({ token_endpoint_auth_method: 'client_secret_post' })
  for (const client_secret of [undefined, 'wrong'])
    t.equal(await errorOf({ ...bySecret(made), client_secret }), 'invalid_client')
  t.equal(await errorOf(bySecret(workload)), 'unauthorized_client')
  t.equal(await errorOf({ ...bySecret(made), client_id, client_secret }), 'unauthorized_client')
  t.not((await stack.send('/device/start', { form: { ...bySecret(made), resource: project.use } })).status, 200)

  const weak = generateKeyPairSync('rsa', { modulusLength: 1024 }).publicKey.export({ format: 'jwk' })
  const { privateKey } = generateKeyPairSync('ed25519')
  const mistakes = [
    { resource: stack.resources.account },
    { scopes: ['offline_access'] },
    { expiresInDays: 366 },
    { issuer: platform.url },
    { issuer: 'http://ci.example.com', subject: 'job' },
    ...[weak, 'text', privateKey.export({ format: 'jwk' }), privateKey.export({ format: 'pem', type: 'pkcs8' })].map(
      (publicKey) => ({ publicKey }),
    ),
  ]
  for (const mistake of mistakes) t.equal((await makeService(project, mistake)).status, 400, JSON.stringify(mistake))
})

t.test('PrivateKeyJwtProvider connects, and of 50 parallel uses of one assertion one succeeds', async (t) => {
  const project = await stack.project()
  const [own, another] = [0, 1].map(() => generateKeyPairSync('ec', { namedCurve: 'P-256' })) as any
  const { clientId, clientSecret } = await service(project, {
    publicKey: own.publicKey.export({ format: 'pem', type: 'spki' }),
  })
  const privateKey = own.privateKey.export({ format: 'pem', type: 'pkcs8' })
  const provider = new sdk.PrivateKeyJwtProvider({ clientId, privateKey, algorithm: 'ES256', expectedIssuer })
  t.match(await (await connect(t, project.use, provider))(), { id: project.id })
  t.notOk(clientSecret)

  const signedBy = async (key: any, aud: any = stack.url) => ({
    grant_type: 'client_credentials',
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
    client_assertion: await new SignJWT({ iss: clientId, sub: clientId, aud, jti: randomUUID() })
      .setProtectedHeader({ alg: 'ES256', kid: 'any' })
      .setExpirationTime('5m')
      .sign(key.privateKey),
  })
  t.equal(await errorOf(await signedBy(another)), 'invalid_client')
  for (const other of ['https://elsewhere.example', { toString: 1 }])
    t.equal(await errorOf(await signedBy(own, [stack.url, other])), 'invalid_client')
  t.equal(await errorOf(bySecret({ clientId })), 'invalid_client')
  const form = await signedBy(own)
  t.same(await race('auth', (origin) => token(form, undefined, origin)), { 200: 1, invalid_client: 49 })
})

t.test('a workload’s own token works once, and only with the exact issuer, subject and audience', async (t) => {
  const project = await stack.project()
  const sub = `repo:acme/${project.id}:ref:refs/heads/main`
  const { clientId } = await service(project, { issuer: platform.url, subject: sub })
  const signed = async (changes = {}, by = platform) => ({
    grant_type: JWT_BEARER,
    assertion: await by.sign({ sub, aud: stack.url, ...changes }),
    resource: project.use,
  })
  t.equal(await status(project.use, await token(await signed())), 200)

  const forger = await startIssuer(t)
  const now = stack.now() / 1000
  const wrong = [{ sub: `${sub}2` }, { iss: `${platform.url}/` }, { aud: project.use }, { exp: now - 120 }]
  for (const client_id of [clientId, undefined]) {
    for (const changes of [...wrong, { aud: [stack.url, 'other'] }, { exp: now + 2 * 86_400 }, { exp: undefined }])
      t.equal(await errorOf({ ...(await signed(changes)), client_id }), 'invalid_grant', JSON.stringify(changes))
    for (const iss of [platform.url, forger.url])
      t.equal(await errorOf({ ...(await signed({ iss }, forger)), client_id }), 'invalid_grant')
  }
  t.equal(forger.requests, 0, 'an issuer that nobody named is never asked')

  for (const form of [await signed(), await signed({ jti: undefined })])
    t.same(await race('auth', (origin) => token(form, undefined, origin)), { 200: 1, invalid_grant: 49 })

  await service(project, { issuer: platform.url, subject: sub, resource: project.view })
  const unnamed = { ...(await signed()), resource: undefined }
  t.equal(await errorOf(unnamed), 'invalid_client', 'with two services, it must say which')
  t.equal((await token({ ...(await signed()), client_id: clientId })).status, 200)

  const strict = await authWith(t, {})
  const before = platform.requests
  t.equal((await token({ ...(await signed()), client_id: clientId }, undefined, strict.url)).status, 503)
  t.equal(platform.requests, before, 'outside `roomkey dev`, loopback is not dialled')
})

t.test('a member makes a service on the project’s page, and only its sponsor can replace its secret', async (t) => {
  const project = await stack.project()
  const member = await stack.member(project)
  const browser = stack.browser(member)
  function shown() {
    const [clientId, clientSecret] = browser.page.dom.querySelectorAll('.copyable code').map(({ text }) => text)
    return { clientId, clientSecret }
  }
  await browser.openAs(member, project.path)
  const form = await browser.follow('Add or manage services')
  await browser.submit('[name=label]', { label: '<b>Nightly</b>' }, form)
  const first = shown()
  await browser.submit('[name=label]', { label: '<b>Nightly</b>' }, form)
  t.same(shown(), first, 'a double click makes one')
  t.equal(await status(project.view, await token(bySecret(first))), 200)
  t.match((await browser.open(project.path)).text, '<b>Nightly</b>')

  const secrets = await browser.open(`${project.path}/services`)
  t.notMatch(secrets.text, 'rks_')
  for (const _click of [1, 2]) await browser.submit('[name=replace]', {}, secrets)
  for (const made of [first, shown()]) t.equal((await token(bySecret(made))).status, 200)

  const owner = stack.browser(project.owner)
  t.notOk((await owner.openAs(project.owner, `${project.path}/services`)).has('[name=replace]'))
  const { replace } = secrets.form('[name=replace]').fields
  t.equal((await owner.submit('[name=label]', { replace, hours: '0' })).status, 404)
})

t.test('DpopSession gets a bound token, which is useless without its key', async (t) => {
  const project = await stack.project()
  const made = await service(project)
  for (const alg of ['ES256', 'PS256', 'EdDSA'] as const) {
    const session = await sdk.DpopSession.create({ alg })
    const provider = Object.assign(new sdk.ClientCredentialsProvider({ ...made, expectedIssuer }), {
      dpop: () => session,
    })
    const getProject = await connect(t, project.use, provider)
    for (const _call of [1, 2]) t.match(await getProject(), { id: project.id })
    const { access_token, token_type } = provider.tokens() as any
    t.same([token_type, decodeJwt(access_token).cnf], ['DPoP', { jkt: session.thumbprint }])
  }

  const [key, thief] = [await dpopKey(), await dpopKey()]
  const { access_token } = (await token(bySecret(made), await key.proof(tokenUrl))).body
  const refused = (reply: Reply, error: string, name?: string) =>
    t.match(reply, { status: 401, headers: { 'www-authenticate': RegExp(`^DPoP algs=.*error="${error}"`) } }, name)
  const good = () => key.proof(project.use, access_token)
  refused(
    await rpc(project.use, 'tools/list', {}, { token: access_token, headers: { dpop: await good() } }),
    'invalid_token',
  )
  refused(await withProof(project.use, access_token, await thief.proof(project.use, access_token)), 'invalid_token')
  const now = stack.now() / 1000
  const claims = [{ htm: 'GET' }, { htu: project.view }, { ath: undefined }, { ath: 'x' }, { jti: undefined }]
  const times = [{ iat: now - 180 }, { iat: now + 180 }, { iat: undefined }]
  const proofs = [
    undefined,
    'text',
    `${await good()}, ${await good()}`,
    thief.proof(project.use, access_token, {}, { jwk: key.jwk }),
    ...[...claims, ...times].map((changes) => key.proof(project.use, access_token, changes)),
    ...[{ typ: 'JWT' }, { jwk: key.privateJwk }].map((header) => key.proof(project.use, access_token, {}, header)),
  ]
  for (const [index, proof] of proofs.entries())
    refused(await withProof(project.use, access_token, await proof), 'invalid_dpop_proof', `proof ${index}`)
  t.equal((await withProof(`${project.use}?a=b`, access_token, await good())).status, 200)

  const introspect = async (form: Fields) => {
    const secret = introspectionSecret(stack.secrets.ROOMKEY_OUTBOUND_SECRET)
    const asked = { token: access_token, kind: project.kind, id: project.id, scope: 'project:read', ...form }
    return (await send(`${stack.auth.url}/introspect`, { token: secret, form: asked })).body
  }
  const htu = 'https://api.example.com/tickets'
  const request = { htm: 'POST', htu, dpop: await key.proof(htu, access_token) }
  t.same(await introspect({}), { active: false })
  t.match(await introspect(request), { active: true, token_type: 'DPoP', cnf: decodeJwt(access_token).cnf })
  t.same(await introspect(request), { active: false })
})

t.test('a code that was asked for with dpop_jkt is useless without that key', async (t) => {
  const [project, key, another] = [await stack.project(), await dpopKey(), await dpopKey()]
  const [flow, browser, jkt] = [await stack.flow(project.use), stack.browser(), await calculateJwkThumbprint(key.jwk)]
  const { code = '' } = await browser.consent(project.owner, flow.authorizeUrl({ dpop_jkt: jkt }))
  const { client_id } = flow.client
  const form = { grant_type: 'authorization_code', client_id, code, code_verifier: flow.verifier }
  t.equal(await errorOf(form), 'invalid_grant')
  t.equal(await errorOf(form, await another.proof(tokenUrl)), 'invalid_grant')
  t.equal(await errorOf({ ...form, code: code.replace(`.${jkt}`, '') }), 'invalid_grant')

  const { access_token } = (await token(form, await key.proof(tokenUrl))).body
  t.equal(await errorOf(form), 'invalid_grant')
  const call = await withProof(project.use, access_token, await key.proof(project.use, access_token))
  t.equal(call.status, 200, 'a replay without the key ends nothing')

  const malformed = await stack.browser().open(flow.authorizeUrl({ dpop_jkt: 'short' }))
  t.match(malformed, { status: 400, text: 'dpop_jkt must be' })
})

t.test('of 50 parallel uses of one proof over two replicas, one succeeds', async (t) => {
  const [project, key] = [await stack.project(), await dpopKey()]
  const form = bySecret(await service(project))
  const atToken = await key.proof(tokenUrl)
  t.same(await race('auth', (origin) => token(form, atToken, origin)), { 200: 1, invalid_dpop_proof: 49 })

  const { access_token } = (await token(form, await key.proof(tokenUrl))).body
  const atMcp = await key.proof(project.use, access_token)
  const call = (origin: string) => withProof(origin + new URL(project.use).pathname, access_token, atMcp)
  t.same(await race('mcp', call), { 200: 1, invalid_dpop_proof: 49 })
})

t.test('CrossAppAccessProvider connects on one grant, which an owner revokes for good', async (t) => {
  const { project, member, client_id, client_secret = '', assertion, form, open } = await enterprise(t)
  const provider = new sdk.CrossAppAccessProvider({
    clientId: client_id,
    clientSecret: client_secret,
    expectedIssuer,
    assertion: (asked) =>
      assertion({ aud: asked.authorizationServerUrl, resource: asked.resourceUrl, scope: asked.scope }),
  })
  t.match(await (await connect(t, project.use, provider))(), { id: project.id })
  t.notOk(provider.tokens()?.refresh_token)
  const once = await form({ resource: project.view })
  t.same(await race('auth', (origin) => token(once, undefined, origin)), { 200: 1, invalid_grant: 49 })
  const others = await race('auth', async (origin) => token(await form(), undefined, origin))
  t.same([others, (await open()).length], [{ 200: 50 }, 2], 'one grant for each of the two URLs')

  const wide = await token(await form())
  const narrow = await token(await form({ scope: 'project:read openid' }))
  t.same([narrow.body.scope, narrow.body.resource], ['project:read', project.use])
  t.equal(await status(project.use, wide), 401, 'the provider’s latest word holds')

  const owner = stack.browser(project.owner)
  await owner.openAs(project.owner, project.path)
  await owner.submit(`[data-grant="${decodeJwt(narrow.body.access_token).grant_id}"] button`)
  t.equal(await status(project.use, narrow), 401)
  await stack.unshare(project, member)
  await stack.share(project, member)
  for (const resource of [project.use, project.view]) t.equal(await errorOf(await form({ resource })), 'invalid_grant')
})

t.test('a sign-out bars no assertion, and replacing a grant escapes no revocation', async (t) => {
  const { project, member, form } = await enterprise(t)
  await token(await form())
  t.same((await stack.admin('POST', `${member.path}/sign-out`)).body, { grantsEnded: 1 })
  const first = await token(await form())
  const second = await token(await form({ scope: 'project:read' }))
  t.equal(await status(project.use, second), 200)
  await stack.admin('DELETE', `/connections/${decodeJwt(first.body.access_token).grant_id}`)
  t.equal(await status(project.use, second), 401)
  t.equal(await errorOf(await form()), 'invalid_grant')
})

t.test('a service is not ended by its token, nor stopped by a second one for its workload', async (t) => {
  const project = await stack.project()
  const workload = { label: 'Job', resource: project.use, issuer: 'https://ci.example.com', subject: 'job' }
  const make = () => stack.admin('POST', `${project.owner.path}/services`, workload)
  const form = { client_id: (await make()).body.clientId, token: 'any' }
  t.equal((await make()).status, 409)
  t.equal((await stack.send('/revoke', { form })).body.error, 'unsupported_token_type')
})

t.test('a connection that a tenant’s identity provider approved says so, and names the provider', async (t) => {
  const { member, idp, form } = await enterprise(t)
  await token(await form())
  const { text } = await stack.browser(member).openAs(member, '/connections')
  t.match(text, 'By identity provider')
  t.match(text, idp.url)
})

t.test('a tenant’s identity provider speaks only for its projects, and only for members', async (t) => {
  const [ours, theirs] = [await enterprise(t), await enterprise(t)]
  const { project, member, form } = ours
  const [unshared, untenanted] = [await stack.project({ tenant: ours.tenant }), await stack.project({ owner: member })]
  await stack.share(theirs.project, member)
  const outOfReach = [theirs.project.use, untenanted.use, unshared.use, `${project.use.replace(project.id, 'absent')}`]
  const answers = []
  for (const changes of [...outOfReach.map((resource) => ({ resource })), { sub: 'U2' }])
    answers.push((await token(await form(changes))).text)
  t.match([...new Set(answers)], { length: 1, 0: 'invalid_grant' })

  const missing = ['sub', 'jti', 'iat', 'exp', 'resource', 'client_id'].map((claim) => ({ [claim]: undefined }))
  const wrong = [{ aud: tokenUrl }, { client_id: theirs.client_id }, { iss: theirs.idp.url }, { cnf: { jkt: 'other' } }]
  for (const changes of [...missing, ...wrong])
    t.equal(await errorOf(await form(changes)), 'invalid_grant', Object.keys(changes)[0])
  t.equal(await errorOf(await form({}, 'JWT')), 'invalid_grant', 'an ID token is no grant')
  t.equal(await errorOf(await form({ resource: stack.resources.account })), 'invalid_target')
  t.equal(await errorOf({ ...(await form({ resource: project.view })), resource: project.use }), 'invalid_target')
  t.equal(await errorOf(await form({ scope: 'openid' })), 'invalid_scope')
  const { client_id } = await stack.register()
  t.equal(await errorOf({ ...(await form({ client_id })), client_id, client_secret: undefined }), 'unauthorized_client')
  t.same(await ours.open(), [])

  const reply = await token(await form())
  await stack.put(ours.path, { identityProvider: null })
  t.same([await status(project.use, reply), await errorOf(await form())], [401, 'invalid_grant'])
  t.match(await ours.open(), [{ state: 'stopped', reason: 'identity_provider_changed', endedAt: null }])
  await stack.put(ours.path, { identityProvider: { issuer: ours.idp.url } })
  t.match(await ours.open(), [{ state: 'active' }])
  t.equal(await status(project.use, reply), 200)

  await stack.put(`${member.path}/identity`, { issuer: theirs.idp.url, subject: 'U9' })
  t.equal((await stack.admin('GET', `${member.path}/identities`)).body.identities.length, 2)
  t.equal(await status(project.use, reply), 200, 'an identity at another issuer changes nothing')
  await stack.remove(`${member.path}/identity?issuer=${ours.idp.url}`)
  t.same([await status(project.use, reply), await errorOf(await form())], [401, 'invalid_grant'])
  t.match((await stack.admin('GET', `${member.path}/identity`)).body, { subject: 'U9' })
})

t.test('a tenant that asks for DPoP refuses bearer tokens from the next request, until it stops', async (t) => {
  const [{ path, project, form }, key] = [await enterprise(t), await dpopKey()]
  const connection = await stack.connect({ account: project.owner, resource: project.use })
  const secret = bySecret(await service(project))
  const whole = await stack.connect({ account: project.owner, resource: stack.resources.account })
  const through = async () => (await whole.call('get_project', { project: `${project.kind}/${project.id}` })).error
  t.equal(await through(), undefined)
  await stack.put(path, { dpop: true })
  t.equal(await through(), 'not_found', 'the account connection is no way around it')
  t.notMatch(JSON.stringify((await whole.call('list_projects')).data), project.id)
  t.match(await connection.rpc('tools/list'), { status: 401, headers: { 'www-authenticate': /^DPoP / } })
  t.equal((await connection.refresh()).body.error, 'invalid_request')
  for (const request of [secret, await form()]) {
    t.equal(await errorOf(request), 'invalid_request')
    const { access_token } = (await token(request, await key.proof(tokenUrl))).body
    t.equal((await withProof(project.use, access_token, await key.proof(project.use, access_token))).status, 200)
  }
  await stack.put(path, { dpop: false })
  t.same([await connection.status(), (await connection.refresh()).status], [200, 200])
})

t.test('a tenant’s list of clients holds for its provider’s assertions, and for services', async (t) => {
  const { path, project, form, open } = await enterprise(t)
  await stack.put(path, { clients: ['claude.ai'] })
  t.same([await errorOf(await form()), await open(), (await makeService(project)).status], ['invalid_grant', [], 409])
  await stack.put(path, { clients: ['loopback'] })
  const first = await token(await form())
  await token(await form())
  t.equal(await status(project.use, first), 200)
  t.equal(await status(project.use, await token(bySecret(await service(project)))), 200)
})

t.test('`verify` takes a bound token only with a new proof for the host’s own route', async (t) => {
  const [records, key, { adminToken }] = [memoryHost(), await dpopKey(), stack]
  const directory = { source: records.directory }
  const { url, roomkey } = await embed(t, { databaseUrl: (await startDatabase(t)).url, directory, adminToken })
  const [account, project] = [await records.createAccount(), await records.createProject()]
  await records.setRole(account, project, 'member')
  const json = { label: 'Job', resource: `${url}/mcp/${project.id}/view` }
  const made = await send(`${url}/roomkey/admin/v1/accounts/${account}/services`, { json, token: adminToken })
  const issued = await token(bySecret(made.body), await key.proof(`${url}/roomkey/token`), `${url}/roomkey`)
  const { access_token } = issued.body

  const verify = (scheme: string, dpop?: any) =>
    roomkey.verify(`${scheme} ${access_token}`, { id: project.id, scope: 'project:read', dpop }).catch((error) => error)
  const dpop = { proof: await key.proof(`${url}/tickets`, access_token), method: 'POST', url: '/tickets?open' }
  const refused = { status: 401, challenge: /^DPoP / }
  t.match(await verify('Bearer', dpop), refused)
  t.match(await verify('DPoP'), refused)
  t.match(await verify('DPoP', { ...dpop, url: '/other' }), refused)
  t.match(await verify('DPoP', dpop), { account: { id: account }, project: { id: project.id } })
  t.match(await verify('DPoP', dpop), refused)
})

/** Runs a guide's scripts, with the variables that its text names. */
async function following(t: Test, page: string, project: Project, account: { id: string }) {
  const guide = await openGuide(t, page)
  const shared = {
    PUBLIC_URL: stack.url,
    ROOMKEY_ADMIN_TOKEN: stack.adminToken,
    MCP_URL: project.view,
    ACCOUNT: account.id,
    CURL_CA_BUNDLE: stack.tls.cert,
    NODE_EXTRA_CA_CERTS: stack.tls.cert,
  }
  return (title: string, env: object = {}) =>
    guide.run('env', [...(title.endsWith('.sh') ? ['sh', '-e'] : ['node']), guide.path(title)], { ...shared, ...env })
}

t.test('the guide for a CI job runs as printed', async (t) => {
  const project = await stack.project()
  const run = await following(t, 'guides/ci-job.md', project, project.owner)
  const { clientId, clientSecret } = JSON.parse(await run('create.sh'))
  t.match(await run('job.mjs', { CLIENT_ID: clientId, CLIENT_SECRET: clientSecret }), project.id)

  const runner = await serve(t, async ({ url }, response) => {
    const aud = new URLSearchParams(url).get('audience')
    response.end(JSON.stringify({ value: await platform.sign({ aud, sub: 'repo:acme/site:ref:refs/heads/main' }) }))
  })
  await run('create-workload.sh', { ISSUER: platform.url })
  const printed = await run('token.mjs', { ACTIONS_ID_TOKEN_REQUEST_URL: `${runner}/?api-version=2.0` })
  t.equal((await rpc(project.view, 'tools/list', {}, { token: printed.trim() })).status, 200)
})

t.test('the guide for an enterprise customer runs as printed', async (t) => {
  const [project, idp] = [await stack.project(), await startIssuer(t)]
  const run = await following(t, 'guides/enterprise.md', project, project.owner)
  await run('tenant.sh', { ISSUER: idp.url, SUBJECT: 'U1', KIND: project.kind, PROJECT: project.id })
  const { client_id, client_secret } = JSON.parse(await run('register.sh'))
  const exchange = await serve(t, async (request, response) => {
    const { audience: aud, resource, scope } = Object.fromEntries(new URLSearchParams(await text(request)))
    const access_token = await idp.sign({ sub: 'U1', aud, resource, scope, client_id }, 'oauth-id-jag+jwt')
    const issued_token_type = 'urn:ietf:params:oauth:token-type:id-jag'
    response.end(JSON.stringify({ access_token, issued_token_type, token_type: 'N_A' }))
  })
  const atProvider = { PROVIDER_TOKEN_URL: exchange, PROVIDER_CLIENT_ID: 'assistant', ID_TOKEN: 'signed-in' }
  t.match(await run('assistant.mjs', { ...atProvider, CLIENT_ID: client_id, CLIENT_SECRET: client_secret }), project.id)
})

// The tests from here on move the services' clocks, which the SDK's own proofs and assertions would not follow.
t.test('a bound refresh token without its key gets nothing and ends nothing, even in the grace', async (t) => {
  const [project, key, thief] = [await stack.project(), await dpopKey(), await dpopKey()]
  const { flow, code } = await stack.authorize({ account: project.owner, resource: project.view })
  const { client_id } = flow.client
  const exchange = { grant_type: 'authorization_code', client_id, code, code_verifier: flow.verifier }
  t.equal(await errorOf(exchange, await key.proof(project.view)), 'invalid_dpop_proof')
  const first = (await token(exchange, await key.proof(tokenUrl))).body
  const refresh = async ({ refresh_token }: any, by?: typeof key) =>
    (await token({ grant_type: 'refresh_token', client_id, refresh_token }, await by?.proof(tokenUrl))).body
  const second = await refresh(first, key)
  t.equal((await refresh(first, key)).refresh_token, second.refresh_token)

  const unbound = { refresh_token: first.refresh_token.replace(/\.[\w-]{43}\./, '.') }
  for (const wait of [0, 11 * MINUTE]) {
    await stack.passTime(wait)
    for (const stolen of [first, second, unbound])
      for (const by of [thief, undefined]) t.equal((await refresh(stolen, by)).error, 'invalid_grant')
  }
  const { access_token } = await refresh(second, key)
  t.equal((await withProof(project.view, access_token, await key.proof(project.view, access_token))).status, 200)
})

t.test('a replaced secret works through its overlap, and a service expires', async (t) => {
  const project = await stack.project()
  const first = await service(project, { expiresInDays: 1 })
  const replace = async (overlapHours: number) =>
    (await stack.admin('POST', `${project.owner.path}/services/${first.id}/secret`, { overlapHours })).body
  const works = (...made: object[]) => Promise.all(made.map(async (each) => !(await errorOf(bySecret(each)))))
  const second = await replace(1)
  t.same(await works(first, second), [true, true])
  await stack.passTime(61 * MINUTE)
  t.same(await works(first, second), [false, true])
  const third = await replace(0)
  t.same(await works(second, third), [false, true])
  await stack.passTime(DAY)
  t.equal(await errorOf(bySecret(third)), 'invalid_grant')
})

t.test('a fault at an issuer is a 503 that ends nothing, and its new key is picked up', async (t) => {
  const [project, issuer] = [await stack.project(), await startIssuer(t, stack.now)]
  await service(project, { issuer: issuer.url, subject: 'job' })
  const signed = async () => ({ grant_type: JWT_BEARER, assertion: await issuer.sign({ sub: 'job', aud: stack.url }) })
  const form = await signed()
  issuer.status = 500
  t.same(await race('auth', (origin) => token(form, undefined, origin)), { temporarily_unavailable: 50 })
  t.ok(issuer.requests <= 4, 'it is not asked for each request')

  issuer.status = 200
  await stack.passTime(6000)
  t.equal((await token(form, undefined, stack.auth.url)).status, 200)
  await issuer.changeKey()
  await stack.passTime(6000)
  t.equal((await token(await signed(), undefined, stack.auth.url)).status, 200)
})

t.test('the clean-up takes ended services and used proofs, and keeps what bars a revoked assertion', async (t) => {
  const { project, form } = await enterprise(t)
  const { clientId } = await service(project, { expiresInDays: 1 })
  await stack.remove(`/connections/${decodeJwt((await token(await form())).body.access_token).grant_id}`)
  const left = 'select from roomkey.clients where id = $1 union all select from roomkey.dpop_proofs'
  t.ok((await stack.sql(left, [clientId])).length)
  await stack.passTime(200 * DAY)
  await authWith(t, {})
  await eventually(async () => (await stack.sql(left, [clientId])).length === 0)
  t.match((await token(await form())).body, { error: 'invalid_grant', error_description: 'was revoked' })
})
