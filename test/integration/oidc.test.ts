import { readFile, writeFile } from 'node:fs/promises'
import type { RequestListener } from 'node:http'
import { parseSettings } from '@roomkey/settings'
import { signInSettings } from '@roomkey/web'
import Provider from 'oidc-provider'
import t from 'tap'
import { Agent, setGlobalDispatcher } from 'undici'
import { stringify } from 'yaml'
import { startHttpsSite } from '../kit/https-site.js'
import {
  Browser,
  Connection,
  eventually,
  launchChromium,
  MINUTE,
  serve,
  startStack,
  uniqueId,
  withoutChromium,
} from '../kit/index.js'

const CLIENT = { clientId: 'roomkey', clientSecret: uniqueId('secret') }

/** What the provider says of each subject, beyond `sub`. */
const claims = new Map<string, object>()
let provider: RequestListener
let down = false
let timesAsked = 0

// Over https, and on another site than Roomkey's, so that a real browser applies SameSite.
const { origin: issuer, certificate } = await startHttpsSite(t, (request, response) => {
  if (request.url?.startsWith('/auth?')) timesAsked++
  return down ? response.writeHead(502).end() : provider(request, response)
})
setGlobalDispatcher(new Agent({ connect: { ca: await readFile(certificate) } }))
const oidc = { issuer, ...CLIENT, label: 'Example ID' }
const stack = await startStack(t, {
  env: { NODE_EXTRA_CA_CERTS: certificate },
  config: { signIn: { passwords: true, oidc: { ...oidc, linkVerifiedEmail: true } } },
})
provider = new Provider(issuer, {
  clients: [
    {
      client_id: CLIENT.clientId,
      client_secret: CLIENT.clientSecret,
      redirect_uris: [`${stack.url}/sign-in/callback`],
    },
  ],
  pkce: { required: () => true },
  claims: { openid: ['sub', 'tid'], email: ['email', 'email_verified'], product: ['product_id'] },
  findAccount: (_: unknown, sub: string) => ({ accountId: sub, claims: () => ({ sub, ...claims.get(sub) }) }),
}).callback()

const link = (account: { path: string }, subject: string, at = issuer) =>
  stack.put(`${account.path}/identity`, { issuer: at, subject })

/** Fills in the provider's own login and consent pages. */
async function logIn(browser: Browser, login: string) {
  if (browser.page.text.includes('Continue with Example ID')) await browser.follow('Continue with')
  await browser.submit('[name=login]', { login, password: 'anything' })
  // A change of account first passes a form that a script would send.
  if (browser.page.has('[name=xsrf]')) await browser.submit('[name=xsrf]')
  return browser.page.url.startsWith(issuer) ? browser.submit('[name=prompt]') : browser.page
}

/** Asks to connect to a project in a new browser, and signs in at the provider as this subject. */
async function arrive(project: { view: string }, subject: string, more?: object) {
  if (more) claims.set(subject, more)
  const [flow, browser] = [await stack.flow(project.view), new Browser(stack.url, issuer)]
  await browser.open(flow.authorizeUrl())
  return { flow, browser, page: await logIn(browser, subject) }
}

async function linkedOwner() {
  const [project, subject] = [await stack.project(), uniqueId('subject')]
  await link(project.owner, subject)
  return { project, subject, ...(await arrive(project, subject)) }
}

t.test('a provider that is down is a 503 until it is back', async (t) => {
  const browser = new Browser(stack.url, issuer)
  down = true
  t.equal((await browser.open('/sign-in/start')).status, 503)
  down = false
  t.ok((await browser.open('/sign-in/start')).has('[name=login]'))
})

t.test('a linked subject signs in as its account, and connects', async (t) => {
  const { project, flow, browser } = await linkedOwner()
  const connection = new Connection(flow, (await flow.exchange((await browser.grant()).code)).body)
  t.equal(connection.claims.sub, project.owner.id)
  t.equal(await connection.status(), 200)
})

t.test(
  'in Chromium, the cookies survive the trip to the provider’s site and back',
  { skip: withoutChromium() },
  async (t) => {
    const [project, subject] = [await stack.project(), uniqueId('subject')]
    await link(project.owner, subject)
    const callback = await serve(t, (_, response) => response.end('Connected'))
    const flow = await stack.flow(project.view, await stack.register({ redirect_uris: [callback] }))
    const page = await (await launchChromium(t)).newPage({ ignoreHTTPSErrors: true })
    await page.goto(flow.authorizeUrl())
    await page.getByText('Continue with Example ID').click()
    await page.fill('[name=login]', subject)
    await page.fill('[name=password]', 'anything')
    await page.getByRole('button', { name: 'Sign-in' }).click()
    await page.getByRole('button', { name: 'Continue' }).click()
    await page.click('[name=decision][value=approve]')
    await page.waitForURL(({ origin }) => origin === callback)
    t.equal((await flow.exchange(String(new URL(page.url()).searchParams.get('code')))).status, 200)
  },
)

t.test('the same subject at another issuer is somebody else', async (t) => {
  const [project, subject] = [await stack.project(), uniqueId('subject')]
  await link(project.owner, subject, 'https://other.example.com')
  const { page } = await arrive(project, subject)
  t.match([page.status, page.text], [403, subject])
})

t.test('neither an unverified email nor a subject that spells an account’s id signs in', async (t) => {
  const project = await stack.project()
  const { email, id } = project.owner
  for (const email_verified of [false, 'false', undefined]) {
    t.equal((await arrive(project, uniqueId('subject'), { email, email_verified })).page.status, 403)
  }
  t.equal((await arrive(project, id)).page.status, 403)
})

t.test('a verified email links once; from then on only the subject counts', async (t) => {
  const [project, subject] = [await stack.project(), uniqueId('subject')]
  const verified = { email: project.owner.email.toUpperCase(), email_verified: true }
  t.equal((await arrive(project, subject, verified)).page.status, 200)
  t.equal((await stack.admin('GET', `${project.owner.path}/identity`)).body.subject, subject)
  t.equal((await arrive(project, uniqueId('successor'), verified)).page.status, 403)
  t.equal((await arrive(project, subject, { email: 'moved@example.com' })).page.status, 200)
})

t.test('email_verified may be text, and the email any spelling, but never a look-alike', async (t) => {
  const project = await stack.project()
  await stack.put(project.owner.path, { email: 'kai@müller.example' })
  const statusAs = async (email: string) =>
    (await arrive(project, uniqueId('subject'), { email, email_verified: 'true' })).page.status
  t.equal(await statusAs('\u212Aai@müller.example'), 403)
  t.equal(await statusAs('Kai@xn--mller-kva.example'), 200)
})

t.test('after ten minutes, Approve asks the provider again and keeps the choices, and Deny just denies', async (t) => {
  const { flow, browser } = await linkedOwner()
  await stack.passTime(11 * MINUTE)
  const again = await browser.approve({ scopes: ['files:read'] })
  t.match(again.text, 'that press of Approve did not count')
  t.has(again.boxes('scope'), { 'files:read': true, 'project:read': false, offline_access: false })
  t.equal((await flow.exchange((await browser.grant()).code)).body.scope, 'files:read')

  await browser.open(flow.authorizeUrl())
  await stack.passTime(11 * MINUTE)
  t.equal((await browser.deny()).callback.error, 'access_denied')
})

t.test('a provider’s own error is named on the page and in the log, with a way back to the client', async (t) => {
  const [flow, browser] = [await stack.flow((await stack.project()).view), stack.browser()]
  await browser.open(flow.authorizeUrl())
  const { state = '' } = (await browser.follow('Continue with')).callback
  const answer = { state, error: 'invalid_scope', error_description: 'No such <b>scope</b>.' }
  const { text } = await browser.open(`/sign-in/callback?${new URLSearchParams(answer)}`)
  t.match(text, 'the provider says: invalid_scope: No such <b>scope</b>. Try again')
  t.notMatch(text, 'cookies')
  await eventually(() => stack.auth.output.some((line) => line.includes('invalid_scope: No such')))
  await browser.follow('Return to your AI client')
  t.equal(browser.page.linkQuery('Return to').error, 'access_denied')
})

t.test('an outage on the way back from the provider leads back to the client, also after Reload', async (t) => {
  const [flow, browser] = [await stack.flow((await stack.project()).view), stack.browser()]
  await browser.open(flow.authorizeUrl())
  const { state = '' } = (await browser.follow('Continue with')).callback
  const callback = `/sign-in/callback?${new URLSearchParams({ state, code: 'any', iss: issuer })}`
  async function expectWayBack(status: number, name: string) {
    t.equal((await browser.open(callback)).status, status, name)
    await browser.follow('Return to your AI client')
    t.equal(browser.page.linkQuery('Return to').error, 'access_denied', name)
  }

  await stack.sql(`create function outage() returns trigger language plpgsql as $$
      begin raise 'The connection failed.' using errcode = 'connection_failure'; end $$;
    create trigger outage before delete on roomkey.sign_in_trips for each row execute function outage()`)
  await expectWayBack(503, 'Postgres is down')
  await stack.sql('drop function outage cascade')
  down = true
  await expectWayBack(503, 'the provider is down')
  down = false
  await expectWayBack(401, 'the trip is spent')
  t.notMatch((await browser.open('/sign-in/callback?state=another')).text, 'Return to')
})

t.test('each authorization asks the provider once, so signing out there counts here', async (t) => {
  const { flow, browser } = await linkedOwner()
  const before = timesAsked
  await browser.open(flow.authorizeUrl())
  await browser.grant()
  t.equal(timesAsked - before, 1)

  await browser.open(`${issuer}/session/end`)
  await browser.submit('[name=xsrf]', { logout: 'yes' })
  t.ok((await browser.open(flow.authorizeUrl())).has('[name=login]'))
})

t.test('Switch account brings up the provider’s login, and returns to the same consent', async (t) => {
  const { project, browser } = await linkedOwner()
  const [other, subject] = [await stack.member(project), uniqueId('subject')]
  await link(other, subject)
  await browser.press('Switch account')
  t.match((await logIn(browser, subject)).text, other.email)
  t.ok((await browser.grant()).code)
})

t.test('cancelling at the provider ends in a page, from which the same authorization can go on', async (t) => {
  const [project, subject, browser] = [await stack.project(), uniqueId('subject'), new Browser(stack.url, issuer)]
  await link(project.owner, subject)
  await browser.open((await stack.flow(project.view)).authorizeUrl())
  await browser.follow('Continue with')
  t.equal((await browser.follow('Cancel')).status, 401)
  await browser.follow('Try again')
  t.match((await logIn(browser, subject)).text, project.title)
})

t.test('a code that was issued for another browser’s trip signs nobody in', async (t) => {
  const { browser: owner } = await linkedOwner()
  const [one, other] = [stack.browser(), stack.browser()]
  owner.origins.shift()
  const { callback } = await owner.open((await one.open('/sign-in/start')).headers.location)
  const { state = '' } = (await other.open('/sign-in/start')).callback
  t.ok(callback.code)
  t.equal((await other.open(`/sign-in/callback?${new URLSearchParams({ ...callback, state })}`)).status, 401)
  t.equal((await other.open(`/sign-in/callback?${new URLSearchParams(callback)}`)).status, 401)
})

t.test('an identity belongs to one account, and goes when it is unlinked or the account is deleted', async (t) => {
  const { project, subject, browser } = await linkedOwner()
  const other = await stack.account()
  t.equal((await stack.admin('PUT', `${other.path}/identity`, { issuer: `${issuer}/`, subject })).status, 409)
  await stack.remove(`${project.owner.path}/identity`)
  t.match((await browser.approve()).text, /Continue with/, 'unlinking signs it out')
  await link(other, subject)
  await stack.remove(other.path)
  await stack.account({ id: other.id })
  t.equal((await arrive(project, subject)).page.status, 403)
})

t.test('a password works beside the provider, until the admin call signs the account out', async (t) => {
  const { owner: account, view: resource } = await stack.project()
  const connection = await stack.connect({ account, resource })
  t.same((await stack.admin('POST', `${account.path}/sign-out`)).body, { grantsEnded: 1 })
  t.equal((await connection.refresh()).body.error, 'invalid_grant')
  t.ok((await stack.browser(account).open(connection.flow.authorizeUrl())).has('[name=password]'))
})

t.test('a mistake in the settings is named with its fix', async (t) => {
  const parse = (signIn: object) => () =>
    parseSettings(signInSettings, { secret: stack.secrets.ROOMKEY_SECRET, signIn })
  const hook = { authenticate: () => undefined, loginUrl: '/login' }
  t.throws(parse({ passwords: false }), /signIn: with passwords off, give one of/)
  t.throws(parse({ oidc, hook }), /only one of/)
  t.throws(parse({ hook, passwords: true }), /leave passwords off/)
  t.throws(parse({ oidc: { ...oidc, issuer: 'http://login.example.com' } }), /signIn.oidc.issuer: use https/)
  for (const accountClaim of ['email', 'upn', 'UPN', 'unique_name', 'cognito:username']) {
    t.throws(parse({ oidc: { ...oidc, accountClaim } }), /people can change this claim/)
  }
  const entra = (tenant: string) => ({ ...oidc, issuer: `https://login.microsoftonline.com/${tenant}/v2.0` })
  for (const tenant of ['common', 'Organizations', 'consumers', '{tenantid}']) {
    t.throws(parse({ oidc: entra(tenant) }), /signIn.oidc.issuer: this issuer admits people of any tenant/)
    t.doesNotThrow(parse({ oidc: { ...entra(tenant), tenants: ['ours'] } }))
  }
  t.doesNotThrow(parse({ oidc: entra('3f1c2a9e-0000-4000-8000-000000000000') }))
})

t.test('with accountClaim and passwords off, the claim names the account and password sessions are void', async (t) => {
  const project = await stack.project()
  const { flow, browser } = await stack.openConsent({ account: project.owner, resource: project.view })
  const byClaim = { accountClaim: 'product_id', scopes: ['product'], clientAuthentication: 'client_secret_basic' }
  await writeFile(stack.configFile, stringify({ signIn: { oidc: { ...oidc, ...byClaim } } }))
  await stack.auth.restart()
  t.match((await browser.open(flow.authorizeUrl())).headers.location, `${issuer}/auth?`)
  t.match((await arrive(project, uniqueId('subject'), { product_id: project.owner.id })).page.text, project.title)
  t.equal((await arrive(project, project.owner.id)).page.status, 403)
})

t.test('with tenants listed, a person of another tenant signs in as nobody', async (t) => {
  const project = await stack.project()
  const signIn = { oidc: { ...oidc, accountClaim: 'product_id', scopes: ['product'], tenants: ['Ours'] } }
  await writeFile(stack.configFile, stringify({ signIn }))
  await stack.auth.restart()
  const from = async (tid?: string) =>
    (await arrive(project, uniqueId('subject'), { tid, product_id: project.owner.id })).page
  t.match((await from('ours')).text, project.title)
  t.match(await from('theirs'), { status: 401, text: 'its tenant, theirs, is not one that this site admits' })
  t.equal((await from()).status, 401)
})

t.test('a wrong client secret is named as the cause', async (t) => {
  const project = await stack.project()
  const wrong = { clientSecret: 'wrong', clientAuthentication: 'client_secret_basic' }
  await writeFile(stack.configFile, stringify({ signIn: { oidc: { ...oidc, ...wrong } } }))
  await stack.auth.restart()
  t.match((await arrive(project, uniqueId('subject'))).page.text, 'the provider says: invalid_client')
})
