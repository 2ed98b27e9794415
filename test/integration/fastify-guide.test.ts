import { randomBytes } from 'node:crypto'
import { appendFile, cp } from 'node:fs/promises'
import { join } from 'node:path'
import { defineTool } from 'roomkey'
import t from 'tap'
import { embed } from '../kit/embedded.js'
import { openGuide } from '../kit/guide.js'
import {
  Browser,
  Connection,
  connectSdk,
  Flow,
  freePort,
  REDIRECT_URI,
  SDK_LINES,
  send,
  startDatabase,
} from '../kit/index.js'

const guide = await openGuide(t, 'guides/fastify.md')
await cp(new URL('fastify-host', import.meta.url), guide.folder, { recursive: true })
const port = await freePort()
const url = `http://localhost:${port}`
const database = await startDatabase(t)
Object.assign(process.env, {
  PORT: port,
  PUBLIC_URL: url,
  DATABASE_URL: database.url,
  ROOMKEY_SECRET: randomBytes(32).toString('base64'),
})

const { app } = await import(guide.path('server.ts'))
const { store } = await import(join(guide.folder, 'store.ts'))
const untouched = await (await import(join(guide.folder, 'app.ts'))).buildApp()
await untouched.listen()
t.teardown(() => Promise.all([app.close(), untouched.close()]))

const launch = `${url}/api/external/v1/mcp/project/board/launch/view`
const client = { redirect_uris: [REDIRECT_URI], token_endpoint_auth_method: 'none' }
const flow = new Flow(`${url}/roomkey`, (await send(`${url}/roomkey/register`, { json: client })).body, launch)

/** A browser that opens an address, and logs in to the host's app on the way. */
async function arrive(user: string, address = flow.authorizeUrl()) {
  const browser = new Browser(url)
  await browser.open(address)
  await browser.submit('[name=user]', { user })
  return browser
}
const becomeUser = (browser: Browser, user: string) => browser.cookies.setCookie(`session=${user}; Path=/`, url)

t.test('the guide type-checks against the built package, whose types refuse a wrong setting', async (t) => {
  await t.resolves(guide.typeCheck())
  await appendFile(guide.path('server.ts'), 'app.register(roomkeyMcp, { ...shared, directory: { source: {} } })')
  await t.rejects(guide.typeCheck(), /accounts, projects, listProjects/)
})

t.test('the host’s routes, parsers, errors and not-found answers are as they were', async (t) => {
  const post = (type: string, payload: string) => ({
    method: 'POST',
    url: '/echo',
    headers: { 'content-type': type },
    payload,
  })
  const requests: any[] = [
    { url: '/', cookies: { theme: 'dark' } },
    post('application/x-www-form-urlencoded', 'a=1&a=2&b=3'),
    post('application/json', '{not JSON'),
    post('text/csv', 'a,b'),
    post('text/plain', 'words'),
    post('image/png', 'no parser'),
    {
      method: 'POST',
      url: '/login',
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      payload: 'user=1',
    },
    { method: 'POST', url: '/token' },
    { method: 'OPTIONS', url: '/echo' },
    '/fail',
    '/count',
    '/count?n=1',
    '/missing',
    '/authorize',
    '/sign-in',
    '/admin/v1/accounts/1',
    '/health/ready',
    '/metrics',
    '/api/other',
    '/.well-known/security.txt',
  ]
  const answer = async (from: any, request: unknown) => {
    const { statusCode, headers, body } = await from.inject(request)
    return { statusCode, headers: { ...headers, date: undefined }, body }
  }
  for (const request of requests) {
    t.strictSame(await answer(app, request), await answer(untouched, request), JSON.stringify(request))
  }
})

t.test('the host’s decorators are as they were, and it gains only roomkeyVerify', async (t) => {
  t.same(Object.keys(app).sort(), [...Object.keys(untouched), 'roomkeyVerify'].sort())
  await t.rejects(app.roomkeyVerify(undefined, { id: 'any', scope: 'project:read' }), { status: 401 })
  t.equal(app.db, untouched.db)
  const decorators = (of: any, kind: string) =>
    of[Object.getOwnPropertySymbols(of).find((key) => key.description === `fastify.${kind}`) as symbol].props
  for (const kind of ['Request', 'Reply']) t.same(decorators(app, kind), decorators(untouched, kind), kind)
})

for (const line of SDK_LINES) {
  t.test(`the ${line} line signs in at the host’s login and calls the host’s tool`, async (t) => {
    const person = async (address: string) => (await arrive('1', address)).grant()
    const { client } = await connectSdk(t, { line, resource: launch, person })
    const result = await client.callTool({ name: 'list_cards', arguments: { state: 'open' } })
    t.same(result.structuredContent, { titles: ['Write the post'] })
  })
}

t.test('the host has no feature’s table, queue, route, scope, menu item or consent line', async (t) => {
  const ofFeatures =
    /file|dashboard|function|\bruns\b|\brun_|workspace|plans|incident|repair|ingest|integration|evidence/i
  const names = await database.sql(`select nspname || ' ' || relname as name
    from pg_class join pg_namespace n on n.oid = relnamespace where nspname ~ 'roomkey' and relkind = 'r'`)
  const tables = names.map(({ name }) => name).join('\n')
  t.match(tables, /^roomkey grants$/m)
  for (const pattern of [ofFeatures, /queue|environment|proposal|replay/]) t.notMatch(tables, pattern)
  t.same(
    await database.sql(`select from pg_stat_activity where datname = current_database() and query ~* '^listen'`),
    [],
  )

  const routes = app.printRoutes({ commonPrefix: false })
  t.match(routes, 'authorize (GET')
  t.notMatch(routes, ofFeatures)
  for (const type of ['workspace', 'setup']) t.equal((await send(`${url}/api/external/v1/mcp/${type}`)).status, 404)

  const scopesAt = async (path: string) => (await send(`${url}/.well-known/${path}`)).body.scopes_supported.sort()
  t.same(await scopesAt('oauth-authorization-server'), ['cards:read', 'offline_access', 'project:read'])
  t.same(await scopesAt(`oauth-protected-resource${new URL(launch).pathname}`), ['cards:read', 'project:read'])

  const browser = await arrive('1')
  t.match(browser.page.text, 'Read its cards')
  t.notMatch(browser.page.text, ofFeatures)
  for (const path of ['/roomkey/connections', '/roomkey/projects']) {
    const { status, text, dom } = await browser.open(path)
    t.equal(status, 200)
    t.notMatch(text + dom.querySelectorAll('a').map((link) => link.getAttribute('href')), ofFeatures, path)
  }
})

t.test('a host with that directory can name a tool `files`, and a scope `files:read`', async (t) => {
  const { directory } = await import(guide.path('directory.ts'))
  const run = () => ({ whose: 'the host’s' })
  const { connect } = await embed(t, {
    databaseUrl: (await startDatabase(t)).url,
    kinds: { board: { label: 'Board' } },
    directory: { source: directory },
    scopes: { 'files:read': { access: 'view', text: 'See its attachments' } },
    definedTools: [defineTool({ name: 'files', description: 'Lists attachments.', scope: 'files:read', run })],
    tools: { allow: ['files'] },
  })
  t.same((await (await connect('1', 'launch')).call('files')).data, run())
})

t.test('taking a seat away in the host’s store refuses the next call', async (t) => {
  const { code } = await (await arrive('2')).grant()
  const connection = new Connection(flow, (await flow.exchange(code)).body)
  t.equal(await connection.status(), 200)
  store.seats.delete('launch 2')
  t.equal(await connection.status(), 401)
})

t.test('the hook is asked again at approval, so a sign-out or another account approves nothing', async (t) => {
  const browser = await arrive('1')
  const consent = browser.page
  t.notMatch(consent.text, /Switch account/)
  await becomeUser(browser, '2')
  t.equal((await browser.approve()).status, 403)
  browser.page = consent
  await becomeUser(browser, '')
  t.match((await browser.approve()).url, `${url}/login?`)
})

t.test('a login that the hook does not bear out ends in a page, not in a loop', async (t) => {
  t.equal((await arrive('')).page.status, 401)
  t.equal((await arrive('nobody')).page.status, 403)
  t.equal((await arrive('broken')).page.status, 503)
})

t.test('a hook that never answers is a 503', async (t) => {
  t.equal((await arrive('stuck')).page.status, 503)
})
