import t from 'tap'
import { type Connection, eventually, MINUTE, startStack } from '../kit/index.js'
import { createRoles } from '../kit/infra.js'
import { makeWorkspace } from '../kit/workspaces.js'
import { hold } from './backends.js'

t.setTimeout(9 * MINUTE)
const stack = await startStack(t, {
  ownCluster: true,
  async envOf({ url }) {
    const roles = await createRoles(url)
    return { auth: { DATABASE_URL: roles.auth }, mcp: { DATABASE_URL: roles.mcp } }
  },
})
const count = async (rows: string, ...values: unknown[]): Promise<number> =>
  (await stack.sql(`select count(*)::int from roomkey.${rows}`, values))[0].count
const isRefused = async (connection: Connection) =>
  (await connection.status()) === 401 && /^invalid_(grant|client)$/.test((await connection.refresh()).body.error)

function copyGrant({ grantId }: Connection, times: number) {
  const columns = `account_id, client_id, resource, type, kind, target_id, selection, scopes, binding,
    workspace_binding, account_since, member_since, created_at`
  return stack.sql(
    `insert into roomkey.grants (${columns}) select ${columns} from roomkey.grants, generate_series(1, $2) where id = $1`,
    [grantId, times],
  )
}

/** A connection that works, and that many more grants like its own. */
async function crowd(more: number) {
  const [project, client] = [await stack.project(), await stack.register()]
  const connect = () => stack.connect({ account: project.owner, resource: project.view, client })
  const connection = await connect()
  await copyGrant(connection, more)
  return { project, clientId: client.client_id, connection, connect }
}
type Crowd = Awaited<ReturnType<typeof crowd>>

const CHANGES: Record<string, { reason: string; change(crowd: Crowd): Promise<{ status: number }> }> = {
  'blocking a client': {
    reason: 'client_blocked',
    change: ({ clientId }) => stack.admin('POST', '/clients/block', { clientId }),
  },
  'signing out': {
    reason: 'revoked_by_admin',
    change: ({ project }) => stack.admin('POST', `/accounts/${project.owner.id}/sign-out`),
  },
  'disabling an account': {
    reason: 'account_disabled',
    change: ({ project }) => stack.admin('PUT', `/accounts/${project.owner.id}`, { disabled: true }),
  },
  'deleting an account': {
    reason: 'account_unknown',
    change: ({ project }) => stack.admin('DELETE', `/accounts/${project.owner.id}`),
  },
  'clearing a project’s creation time': {
    reason: 'project_incomplete',
    change: ({ project }) => stack.admin('PUT', project.path, { createdAt: null }),
  },
  'deleting a project': { reason: 'not_a_member', change: ({ project }) => stack.admin('DELETE', project.path) },
}

t.test(
  'each change that ends many grants holds before any is marked, and all are then marked and audited once',
  async (t) => {
    const bystander = await crowd(0)
    const crowds = await Promise.all(Object.keys(CHANGES).map(() => crowd(1200)))
    await stack.sql(
      `insert into roomkey.runs (binding, id, kind, project_id, name, status, silence_seconds, due_at, created_at, ended_at)
     select 'b', n, 'work', $1, 'job', 'failed', 1, now(), now(), now() from generate_series(1, 12000) n`,
      [crowds.at(-1)?.project.id],
    )
    // Nothing can mark a grant meanwhile.
    const letGo = await hold(t, stack.database, 'lock table roomkey.grants in share mode')
    for (const [index, [name, { change }]] of Object.entries(CHANGES).entries()) {
      const each = crowds[index] as Crowd
      t.ok((await change(each)).status < 300, name)
      t.ok(await isRefused(each.connection), name)
    }
    t.equal(await bystander.connection.status(), 200)
    t.equal(await count('runs'), 0)
    await letGo()

    await eventually(async () => (await count('mass_endings')) === 0, 2 * MINUTE)
    for (const { reason } of Object.values(CHANGES)) {
      t.equal(await count('grants where end_reason = $1', reason), 1201, reason)
      t.equal(await count(`audit where event = 'ended' and actor_type = 'host' and reason = $1`, reason), 1201, reason)
    }
    t.equal(await bystander.connection.status(), 200)
  },
)

t.test(
  'after a sign-out or an unblocking, a new approval works while the old grants are still being marked',
  async (t) => {
    const [signedOut, unblocked] = [await crowd(600), await crowd(600)]
    await stack.sql(`alter table roomkey.mass_endings alter leased_until set default 'infinity'`)
    await CHANGES['signing out']?.change(signedOut)
    await CHANGES['blocking a client']?.change(unblocked)
    await stack.admin('POST', '/clients/unblock', { clientId: unblocked.clientId })
    const later = [await signedOut.connect(), await unblocked.connect()]
    const statuses = () =>
      Promise.all([signedOut.connection, unblocked.connection, ...later].map((each) => each.status()))
    t.same(await statuses(), [401, 401, 200, 200])
    const listed = async ({ connection }: Crowd) =>
      (await stack.admin('GET', `/connections/${connection.grantId}`)).body
    t.match(await listed(signedOut), { state: 'stopped', reason: 'revoked_by_admin' })
    t.match(await listed(unblocked), { state: 'stopped', reason: 'client_blocked' })

    await stack.sql(`alter table roomkey.mass_endings alter leased_until set default now();
    update roomkey.mass_endings set leased_until = now()`)
    await eventually(async () => (await count('mass_endings')) === 0, MINUTE)
    t.same(await statuses(), [401, 401, 200, 200])
  },
)

t.test('a change to a workspace breaks any number of grants at once, and only those are marked', async (t) => {
  const changes: [method: string, path: string, body?: object][] = [
    ['DELETE', ''],
    ['DELETE', '/environments/staging'],
    ['PUT', '/environments/staging', { mode: 'live' }],
    ['DELETE', '/integrations/pay'],
    ['PUT', '/integrations/pay', { provider: 'another' }],
    ['DELETE', '/members/OWNER'],
  ]
  const cases = []
  for (const change of changes) {
    const shop = await makeWorkspace(stack)
    const broken = await shop.connect({ scopes: ['workspace:read', 'offline_access'] })
    const account = await stack.member(shop, 'member')
    const spared = await shop.connect({ account, mode: 'live', integrations: ['pay-live'] })
    await Promise.all([copyGrant(broken, 1200), copyGrant(spared, 200)])
    await stack.sql(`update roomkey.grants set created_at = created_at - interval '1 minute' where id = $1`, [
      broken.grantId,
    ])
    cases.push({ shop, broken, spared, change, name: change.slice(0, 2).join(' ') })
  }
  const { id } = await cases[0].shop.incident()
  const columns = 'source_id, kind, method, route, sample, occurred_at, received_at'
  await stack.sql(
    `insert into roomkey.incidents (${columns}) select ${columns} from roomkey.incidents, generate_series(1, 12000) where id = $1`,
    [id],
  )

  // The oldest grant of each cannot be marked meanwhile, so a change that tried to mark them all would wait for it.
  const oldest = cases.map(({ broken }) => `'${broken.grantId}'`)
  const letGo = await hold(t, stack.database, `select from roomkey.grants where id in (${oldest}) for no key update`)
  for (const { shop, change, name } of cases) {
    const [method, path, body] = change
    t.ok((await stack.admin(method, shop.path + path.replace('OWNER', shop.owner.id), body)).status < 300, name)
  }
  t.equal(await count('incidents'), 0)
  await letGo()

  await eventually(async () => (await count('mass_endings')) === 0, 2 * MINUTE)
  for (const { shop, broken, spared, change, name } of cases) {
    const isGone = change[1] === ''
    const ended = [
      await count('grants where target_id = $1 and ended_at is not null', shop.id),
      await count(`audit where workspace_id = $1 and event = 'ended' and actor_type = 'host'`, shop.id),
    ]
    t.same(ended, isGone ? [1402, 1402] : [1201, 1201], name)
    t.ok(await isRefused(broken), name)
    t.equal(await spared.status(), isGone ? 401 : 200, name)
  }
})

t.test('a role that is given back revives no setup grant, however many newer grants the person has', async (t) => {
  const shop = await makeWorkspace(stack)
  await stack.member(shop, 'owner')
  const [setup, reading] = [await stack.connect(shop.settingUp()), await shop.connect()]
  await copyGrant(reading, 501)
  await stack.sql(`alter table roomkey.mass_endings alter leased_until set default 'infinity'`)
  t.teardown(() => stack.sql('alter table roomkey.mass_endings alter leased_until set default now()'))
  for (const role of ['viewer', 'owner']) await stack.put(`${shop.path}/members/${shop.owner.id}`, { role })
  t.same([await setup.status(), await reading.status()], [401, 200])
})

t.test('deleting a workspace with 400,000 grants holds at once, and making it again revives none', async (t) => {
  const shop = await makeWorkspace(stack)
  const connection = await shop.connect()
  await copyGrant(connection, 399_999)
  await stack.sql(`update roomkey.grants set created_at = created_at - interval '1 minute' where id = $1`, [
    connection.grantId,
  ])
  await stack.sql(`analyze roomkey.grants; alter table roomkey.mass_endings alter leased_until set default 'infinity'`)
  t.teardown(() => stack.sql('alter table roomkey.mass_endings alter leased_until set default now()'))
  t.equal((await stack.admin('DELETE', shop.path)).status, 204)
  await stack.share(await makeWorkspace(stack, { id: shop.id }), shop.owner, 'owner')
  t.equal(await connection.status(), 401)
})

t.test('a block of 400,000 grants holds at once, and unblocking after a crash half-way revives none', async (t) => {
  const { clientId, connection } = await crowd(399_999)
  // This one is marked last, if at all.
  await hold(t, stack.database, `select from roomkey.grants where id = '${connection.grantId}' for no key update`)
  await stack.sql('analyze roomkey.grants')
  t.match(await stack.admin('POST', '/clients/block', { clientId }), { status: 200, body: { grantsEnded: 400_000 } })
  t.ok(await isRefused(connection))

  await stack.auth.restart()
  t.equal((await stack.admin('POST', '/clients/unblock', { clientId })).status, 200)
  t.equal(await count('grants where id = $1 and ended_at is null', connection.grantId), 1)
  t.ok(await isRefused(connection))
})
