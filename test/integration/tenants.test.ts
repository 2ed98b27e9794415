import { setTimeout } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { openDatabase } from '@roomkey/db'
import { assessProject, type Core, grants, projectsOfTenant } from '@roomkey/grants'
import Fastify from 'fastify'
import t from 'tap'
import { introspectionSecret } from '../../packages/authorization-server/src/token/introspect.js'
import { usageCounter } from '../../packages/grants/src/usage.js'
import {
  Connection,
  DAY,
  eventually,
  REDIRECT_URI,
  SDK_LINES,
  serve,
  startStack,
  succeeded,
  uniqueId,
} from '../kit/index.js'

const stack = await startStack(t, {
  config: {
    connections: { account: true },
    clients: { deviceFlow: true },
    tools: { allow: ['notes'] },
    scopes: { 'notes:write': { access: 'use', text: 'Change notes' } },
  },
  entries: { mcp: 'test/integration/host-with-notes.ts' },
})
const owner = await stack.account()
const database = openDatabase(stack.database.url, { queryMs: 60_000, connections: 8 })
t.teardown(() => database.pool.end())
const read = async (path: string) => succeeded(await stack.admin('GET', path), path).body
const NO_LIMITS = { clients: null, access: 'use', dpop: false, approve: null, identityProvider: null }

/** A new tenant with one project. */
async function tenant(options: Parameters<typeof stack.project>[0] = {}) {
  const id = uniqueId('tenant')
  const path = `/tenants/${id}`
  const project = await stack.project({ owner, tenant: id, ...options })
  return { id, path, project, demand: (policy: object) => stack.put(path, policy) }
}

/** The core over the stack's database, with a directory of its own. */
async function coreWith(t: any, directory: object): Promise<Core> {
  const app = Fastify()
  t.teardown(() => app.close())
  const outboundSecret = stack.secrets.ROOMKEY_OUTBOUND_SECRET
  const options = { publicUrl: stack.url, databaseUrl: stack.database.url, directory, outboundSecret }
  await app.register(grants, { options, features: [] }).ready()
  return app.roomkey
}

t.test('a policy is set a field at a time, read back and deleted', async (t) => {
  const { id, path, demand } = await tenant()
  t.equal((await stack.admin('GET', path)).status, 404)
  t.strictSame(await demand({}), { id, ...NO_LIMITS })
  const identityProvider = { issuer: 'https://idp.example.com' }
  await demand({ clients: [' https://Claude.ai/ ', 'loopback'], identityProvider })
  await demand({ access: 'View', dpop: true, approve: 'writes' })
  const whole = { id, clients: ['claude.ai', 'loopback'], access: 'view', dpop: true, approve: 'writes' }
  t.strictSame((await stack.admin('GET', path)).body, { ...whole, identityProvider })
  t.strictSame(await demand({ identityProvider: null }), { ...whole, identityProvider: null })
  await stack.remove(path)
  t.equal((await stack.admin('DELETE', path)).status, 404)
})

t.test('a policy that makes no sense is refused by the name of its field', async (t) => {
  const wrong = [
    { clients: ['*.example.com'] },
    { clients: 'claude.ai' },
    { access: 'write' },
    { approve: true },
    { dpop: 'yes' },
    { identityProvider: { issuer: 'http://idp.example.com' } },
    { identityProvider: { issuer: 'https://idp.example.com/?a' } },
    { acess: 'view' },
  ]
  for (const policy of wrong) {
    const { status, body } = await stack.admin('PUT', '/tenants/wrong', policy)
    t.match([status, body.error_description], [400, Object.keys(policy)[0]])
  }
  t.equal((await stack.admin('GET', '/tenants/wrong')).status, 404)
})

t.test('every kind of directory names the tenant, and only Roomkey’s tables give its policy', async (t) => {
  const { id, project, demand } = await tenant()
  const free = await stack.project({ owner })
  await demand({ dpop: true })
  await stack.sql(`create view roomkey_accounts as table roomkey.accounts;
    create view roomkey_projects as table roomkey.projects;
    create view roomkey_memberships as table roomkey.project_members`)
  const builtIn = await coreWith(t, {})
  const projects = (questions: any[]) =>
    Promise.all(
      questions.map(async (each) => ({ ...(await builtIn.directory.project(each)), tenantPolicy: NO_LIMITS })),
    )
  const listTenantProjects = async () => [project, free].map(({ kind, id }) => ({ kind, id }))
  const url = await serve(t, async (request, response) => {
    const { method, params } = JSON.parse(Buffer.concat(await request.toArray()).toString())
    response.end(JSON.stringify({ result: await (method === 'projects' ? projects : listTenantProjects)(params) }))
  })
  const cores: [string, Core, number][] = [
    ['built in', builtIn, 0],
    ['views', await coreWith(t, { views: {} }), 0],
    ['views elsewhere', await coreWith(t, { views: { databaseUrl: stack.database.url } }), 1],
    ['HTTP', await coreWith(t, { http: { url } }), 1],
    [
      'an object',
      await coreWith(t, {
        source: { projects, listTenantProjects, accounts: async () => [], listProjects: async () => [] },
      }),
      1,
    ],
  ]
  for (const [name, core, ownQueries] of cores) {
    const asked = t.capture(core.tenants, 'policy', core.tenants.policy)
    const standing = async (ref: typeof project) => (await assessProject(core, owner.id, ref))?.standing
    t.has(await standing(free), { project: { tenant: null } }, name)
    t.equal(asked.calls.length, 0, `${name}: a project with no tenant costs no query`)
    t.has(await standing(project), { project: { tenant: id }, tenantPolicy: { ...NO_LIMITS, dpop: true } }, name)
    t.equal(asked.calls.length, ownQueries, `${name}: queries for the policy alone`)
    t.match(await projectsOfTenant(core, id), { length: 1, 0: { projectId: project.id, isDeleted: false } }, name)
  }
  const { grantId } = await stack.connect({
    account: owner,
    resource: (await tenant({ tenant: `${id}-b` })).project.view,
  })
  await stack.put(`/tenants/${id}-b`, { approve: 'writes' })
  t.has((await builtIn.grants.byId(grantId))?.facts, { tenantPolicy: { approve: 'writes' } }, 'with the grant')
})

const CLAUDE = 'https://claude.ai/api/mcp/auth_callback'
const clientAt = (...redirect_uris: string[]) => stack.register({ redirect_uris })
const introspect = async ({ tokens, resource }: Connection, changes = {}) => {
  const token = introspectionSecret(stack.secrets.ROOMKEY_OUTBOUND_SECRET)
  const [kind, id] = resource.split('/').slice(-3)
  const form = { token: tokens.access_token, kind, id, scope: 'project:read', ...changes }
  return (await stack.send('/introspect', { token, form })).body
}

t.test('introspection calls no token active unless it is told the project and the scope', async (t) => {
  const [project, another] = [await stack.project({ owner }), await stack.project({ owner })]
  const connection = await stack.connect({ account: owner, resource: project.view })
  t.match(await introspect(connection), { active: true, project: { id: project.id } })
  t.strictSame(await introspect(connection, { id: another.id }), { active: false })
  t.strictSame(await introspect(connection, { scope: 'notes:write' }), { active: false })
  const [last] = (await stack.admin('GET', `/audit?connection=${connection.grantId}`)).body.entries
  t.has(last, { event: 'refused', reason: 'insufficient_scope' })

  for (const wrong of [
    { kind: undefined },
    { id: undefined },
    { scope: undefined },
    { scope: '' },
    { scope: 'note' },
  ]) {
    const named = `${Object.keys(wrong)}: give the`
    t.match(await introspect(connection, wrong), { error: 'invalid_request', error_description: named })
  }
})

t.test('a policy with a malformed Roomkey-Actor is not set', async (t) => {
  const path = `/tenants/${uniqueId('tenant')}`
  const sending = { method: 'PUT', token: stack.adminToken, json: { dpop: true }, headers: { 'roomkey-actor': 'é' } }
  t.equal((await stack.send(`/admin/v1${path}`, sending)).status, 400)
  t.equal((await stack.admin('GET', path)).status, 404)
})

t.test(
  'a tenant’s list of clients holds from the next request, and undoing it lets the same grants work',
  async (t) => {
    const { path, project, demand } = await tenant()
    const connect = async (...redirects: string[]) =>
      stack.connect({ account: owner, resource: project.use, client: await clientAt(...redirects) })
    const [claude, local, both] = [
      await connect(CLAUDE),
      await connect(REDIRECT_URI),
      await connect(CLAUDE, REDIRECT_URI),
    ]
    const elsewhere = await stack.connect({ account: owner, resource: (await tenant()).project.use })
    const statuses = () => Promise.all([claude, local, both, elsewhere].map((each) => each.status()))

    await demand({ clients: ['claude.ai'] })
    t.strictSame(await statuses(), [200, 401, 401, 200])
    t.match((await local.refresh()).body, { error: 'invalid_request', error_description: 'does not allow this client' })
    t.strictSame(await introspect(local), { active: false })
    t.has((await stack.admin('GET', `/connections/${local.grantId}`)).body, {
      reason: 'client_not_allowed',
      endedAt: null,
    })
    await stack.share(project, owner, 'member')

    await demand({ clients: [] })
    t.strictSame(await statuses(), [401, 401, 401, 200])
    await stack.put(project.path, { tenant: null })
    t.strictSame(await statuses(), [200, 200, 200, 200], 'a project that leaves its tenant keeps its grants')
    await stack.put(project.path, { tenant: path.split('/')[2] })
    await stack.remove(path)
    t.strictSame(await statuses(), [200, 200, 200, 200])
    t.equal((await local.refresh()).status, 200)
  },
)

t.test('an SDK client keeps its tokens while a tenant refuses it, and goes on once that is undone', async (t) => {
  for (const line of SDK_LINES) {
    const { project, demand } = await tenant()
    const { client } = await stack.connectSdk(line, { account: owner, resource: project.use })
    await demand({ clients: ['claude.ai'] })
    await t.rejects(client.listTools(), /does not allow this client/, line)
    await demand({ clients: null })
    await t.resolves(client.listTools(), line)
  }
})

t.test('a loss still ends a grant that a policy refuses', async (t) => {
  const { project, demand } = await tenant()
  const connection = await stack.connect({ account: owner, resource: project.view })
  await demand({ clients: [] })
  await stack.sql('update roomkey.project_members set since = $1 where project_id = $2', ['anew', project.id])
  t.equal(await connection.status(), 401)
  t.has((await stack.admin('GET', `/connections/${connection.grantId}`)).body, { reason: 'access_regiven' })
})

t.test('a tenant that allows only reading narrows the same token, and never widens one', async (t) => {
  const { project, demand } = await tenant()
  const use = await stack.connect({ account: owner, resource: project.use })
  const view = await stack.connect({ account: owner, resource: project.view })
  const [all, reads] = [await use.tools(), await view.tools()]
  t.notSame(all, reads)
  await demand({ access: 'view' })
  t.equal((await use.refresh()).status, 200)
  t.strictSame(await use.tools(), reads)
  t.equal((await introspect(use)).access, 'view')
  await demand({ access: 'use' })
  t.strictSame([await use.tools(), await view.tools()], [all, reads])
})

t.test('the account connection is no way round a policy', async (t) => {
  const account = await stack.account()
  const [{ project, demand }, free] = [await tenant({ owner: account }), await stack.project({ owner: account })]
  const local = await stack.connect({ account, resource: stack.resources.account })
  const claude = await stack.connect({ account, resource: stack.resources.account, client: await clientAt(CLAUDE) })
  const listed = async (by: Connection) =>
    (await by.call('list_projects')).data.projects.map(({ id }: any) => id).sort()
  const enter = (by: Connection) => by.call('get_project', { project: `work/${project.id}` })

  await demand({ clients: ['claude.ai'], access: 'view' })
  t.strictSame([await listed(local), await listed(claude)], [[free.id], [free.id, project.id].sort()])
  t.equal((await enter(local)).error, 'not_found')
  t.has((await enter(claude)).data, { access: 'view' })
  const { entries } = (await stack.admin('GET', `/audit?kind=work&project=${project.id}&event=refused`)).body
  t.match(entries, [{ reason: 'client_not_allowed', grantId: local.grantId }])
  await demand({ clients: null, access: 'use' })
  t.has((await enter(local)).data, { access: 'use' })
})

t.test('a tenant can make calls wait for approval, and the host’s routes then only read', async (t) => {
  const { project, demand } = await tenant()
  const own = await stack.connect({ account: owner, resource: project.use })
  const whole = await stack.connect({ account: owner, resource: stack.resources.account })
  const outcomes = async (by: Connection, where = {}) => {
    const calls = await Promise.all(['look', 'add', 'remove'].map((action) => by.call('notes', { action, ...where })))
    return calls.map(({ error, data }) => error ?? (data && 'ran'))
  }
  const expected = {
    destructive: ['ran', 'ran', 'needs_person'],
    writes: ['ran', 'needs_person', 'needs_person'],
  }
  for (const [approve, waiting] of Object.entries(expected)) {
    await demand({ approve })
    t.strictSame([await outcomes(own), await outcomes(whole, { project: `work/${project.id}` })], [waiting, waiting])
    t.match(await introspect(own), { active: true, access: 'view', scope: /^(?!.*notes:write)/ })
  }
  const { message } = await own.call('notes', { action: 'remove' })
  await stack.browser(owner).openAs(owner, String(message?.match(/http\S+/)?.[0]))
  await stack.browser(owner).approve()
  t.strictSame(await outcomes(own), ['ran', 'needs_person', 'ran'])

  await demand({ approve: null })
  t.strictSame(await outcomes(own), ['ran', 'ran', 'ran'])
  t.match(await introspect(own), { access: 'use', scope: 'notes:write' })
})

t.test('consent explains a policy before anyone approves, and to members only', async (t) => {
  const { project, demand } = await tenant()
  const open = async (more = {}) => (await stack.openConsent({ account: owner, resource: project.use, ...more })).page
  const early = await stack.openConsent({ account: await stack.member(project), resource: project.use })
  await demand({ clients: ['claude.ai'] })
  t.match(await open(), { status: 403, text: 'Your organization does not allow this client' })
  t.match(await early.browser.approve(), { status: 403 }, 'a page from before the policy approves nothing')
  t.match(await open({ account: await stack.account() }), { status: 404 })

  await demand({ clients: null, access: 'view' })
  t.match(await open(), { status: 200, text: 'will only read: your organization allows clients no more' })
  t.match(await open({ ask: 'functions:call' }), { status: 403, text: 'Your organization allows only reading' })
})

t.test('a device counts as any program, whichever redirects its client lists', async (t) => {
  const { project, demand } = await tenant()
  const client = await clientAt(CLAUDE)
  async function start() {
    const form = { client_id: client.client_id, resource: project.view }
    const { body } = await stack.send('/device/start', { form })
    const page = await stack.browser(owner).openAs(owner, `${stack.url}/authorize?user_code=${body.user_code}`)
    return { page, form: { ...form, device_code: body.device_code } }
  }
  const { form } = await start()
  await stack.browser(owner).approve()
  const grant_type = 'urn:ietf:params:oauth:grant-type:device_code'
  const tokens = (await stack.send('/token', { form: { ...form, grant_type } })).body
  const device = new Connection(await stack.flow(project.view, client), tokens)

  await demand({ clients: ['claude.ai'] })
  t.equal(await device.status(), 401)
  t.match((await start()).page, { status: 403, text: 'does not allow this client' })
  await demand({ clients: ['claude.ai', 'loopback'] })
  t.equal(await device.status(), 200)
})

t.test(
  'connections and the trail are filtered by tenant: a moved project goes along, a deleted one stays',
  async (t) => {
    const [ours, theirs] = [await tenant(), await tenant()]
    const [moved, deleted] = [
      await stack.project({ owner, tenant: ours.id }),
      await stack.project({ owner, tenant: ours.id }),
    ]
    const connect = async ({ view }: { view: string }) =>
      (await stack.connect({ account: owner, resource: view })).grantId
    const [kept, gone, left] = [await connect(ours.project), await connect(deleted), await connect(moved)]
    await stack.put(moved.path, { tenant: theirs.id })
    await stack.remove(deleted.path)
    const successor = await connect(await stack.project({ owner, id: deleted.id, tenant: theirs.id }))

    const connections = async (id: string) =>
      (await read(`/connections?tenant=${id}`)).connections.map(({ id }: any) => id)
    const approvals = async (id: string) =>
      (await read(`/audit?tenant=${id}&event=approved`)).entries.map(({ grantId }: any) => grantId)
    for (const list of [connections, approvals]) {
      t.strictSame(
        [await list(ours.id), await list(theirs.id), await list('nobody')],
        [[gone, kept], [successor, left], []],
      )
    }
    const { entries } = await read(`/audit?tenant=${ours.id}`)
    t.match(entries[0], { reason: 'project_deleted', projectId: deleted.id })
    const paged = []
    for (let page = { next: '999999999' } as any; page.next; paged.push(...page.entries)) {
      page = await read(`/audit?tenant=${ours.id}&limit=1&after=${page.next}`)
    }
    t.strictSame(paged, entries)
    t.strictSame((await read(`/audit/feed?tenant=${ours.id}`)).entries, entries.toReversed())
  },
)

/** Follows the feed of one made-up account from now on. */
async function follower() {
  const account = uniqueId('followed')
  let { next } = await read(`/audit/feed?account=${account}`)
  return {
    async more(limit = 200): Promise<string[]> {
      const page = await read(`/audit/feed?account=${account}&after=${next}&limit=${limit}`)
      next = page.next
      return page.entries.map(({ reason }: any) => reason)
    },
    /** Writes a row, and gives the way to end its transaction. */
    async begin(reason: string) {
      const client = await database.pool.connect()
      await client.query('begin')
      const insert = `insert into roomkey.audit (time, event, account_id, reason) values (now(), 'changed', $1, $2)`
      await client.query(insert, [account, reason])
      return (end = 'commit') => client.query(end).finally(() => client.release())
    },
  }
}

t.test('the feed misses nothing when transactions commit out of order', async (t) => {
  const { more, begin } = await follower()
  const [first, slow, undone, quick] = [
    await begin('first'),
    await begin('slow'),
    await begin('undone'),
    await begin('quick'),
  ]
  await first()
  await quick()
  t.strictSame(await more(), ['first'], 'a later row waits for an earlier one that may still come')
  t.strictSame(await more(), [])
  await slow()
  t.strictSame(await more(), ['slow'])
  await undone('rollback')
  t.strictSame(await more(), ['quick'])
  t.strictSame(await more(), [])
  t.match(await stack.admin('GET', '/audit/feed?after=999999999'), { status: 409, text: 'restore' })
})

t.test('a feed that is read while many write gives each row once, in order', async (t) => {
  const { more, begin } = await follower()
  const [written, followed]: [string[], string[]] = [[], []]
  async function write(writer: number) {
    for (let round = 0; round < 25; round++) {
      const end = await begin(`${writer}-${round}`)
      await setTimeout((writer * round) % 17)
      await end(round % 5 === 0 ? 'rollback' : 'commit')
      if (round % 5 > 0) written.push(`${writer}-${round}`)
    }
  }
  let isWriting = true
  const writing = Promise.all([1, 2, 3, 4, 5, 6].map(write)).finally(() => (isWriting = false))
  while (isWriting) followed.push(...(await more(7)))
  await writing
  followed.push(...(await more()))
  const stored = await stack.sql('select reason from roomkey.audit where reason = any($1) order by id', [written])
  t.strictSame(
    followed,
    stored.map(({ reason }) => reason),
  )
  t.equal(followed.length, 120)
})

t.test('a count whose commit was not heard of is added once', async (t) => {
  const project = { kind: 'work', id: uniqueId('project'), tenant: uniqueId('tenant') } as any
  let isCut = true
  const run = async (...given: Parameters<typeof database.run>) => {
    const rows = await database.run(...given)
    return isCut ? Promise.reject(new Error('The connection was cut.')) : rows
  }
  const counter = usageCounter({ run, log: { error() {} }, now: () => new Date() } as any)
  counter.count({ project, binding: 'one' }, 'files')
  await counter.close()
  isCut = false
  counter.count({ project, binding: 'one' }, 'files')
  await counter.close()
  t.match((await read(`/usage?tenant=${project.tenant}`)).usage, [{ calls: 2 }])
})

t.test(
  'calls are counted by project, tool and day over two replicas, and a replica that stops loses none',
  async (t) => {
    const account = await stack.account()
    const [{ id, project }, free] = [await tenant({ owner: account }), await stack.project({ owner: account })]
    const replica = await stack.replica('mcp')
    const there = ({ resource }: Connection) => ({ url: replica.url + new URL(resource).pathname })
    const today = () => new Date(stack.now()).toISOString().slice(0, 10)
    await stack.passTime(DAY - (stack.now() % DAY) + 1000)
    const firstDay = today()
    const own = await stack.connect({ account, resource: project.view })
    const whole = await stack.connect({ account, resource: stack.resources.account })
    await Promise.all(Array.from({ length: 40 }, (_, n) => own.call('get_project', {}, n % 2 ? there(own) : {})))
    await whole.call('get_project', { project: `work/${project.id}` })
    await whole.call('get_project', { project: `work/${free.id}` })
    await own.call('files', { action: 'read', path: 'missing.md' })
    await own.call('no_such_tool')
    await stack.passTime(DAY)
    await own.refresh()
    await own.call('get_project', {}, there(own))
    await replica.kill('SIGTERM')

    const about = { kind: 'work', projectId: project.id, tenant: id }
    const expected = [
      { day: firstDay, ...about, tool: 'files', calls: 1 },
      { day: firstDay, ...about, tool: 'get_project', calls: 41 },
      { day: today(), ...about, tool: 'get_project', calls: 1 },
    ]
    t.strictSame((await read(`/usage?tenant=${id}&from=${today()}`)).usage, expected.slice(2))
    await eventually(async () => isDeepStrictEqual((await read(`/usage?tenant=${id}`)).usage, expected))
    const page = await read(`/usage?kind=work&project=${project.id}&limit=2`)
    t.strictSame([...page.usage, ...(await read(`/usage?tenant=${id}&after=${page.next}`)).usage], expected)
    t.match((await read(`/usage?kind=work&project=${free.id}&to=${firstDay}`)).usage, [{ tenant: null, calls: 1 }])
    for (const wrong of ['from=2026-02-30', 'after=AAAA', 'account=a']) {
      t.equal((await stack.admin('GET', `/usage?${wrong}`)).status, 400)
    }
  },
)
