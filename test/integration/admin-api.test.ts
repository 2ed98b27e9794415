import t from 'tap'
import { startStack, uniqueId } from '../kit/index.js'

const stack = await startStack(t)
const owner = await stack.account()
const read = async (path: string) => (await stack.admin('GET', path)).body

t.test('only the admin token opens the admin API', async (t) => {
  const { tokens } = await stack.connect({ account: owner, resource: (await stack.project({ owner })).use })
  for (const token of [undefined, `${stack.adminToken}x`, stack.adminToken.slice(0, -1), tokens.access_token]) {
    for (const method of ['GET', 'PUT', 'DELETE']) {
      t.equal((await stack.send(`/admin/v1${owner.path}`, { method, token })).status, 401)
    }
  }
  t.equal((await stack.browser(owner).open(`/admin/v1${owner.path}`)).status, 401)
})

t.test('PUT can be repeated, and a field that is left out keeps its value', async (t) => {
  const project = await stack.project({ owner, attributes: { org: 'north' } })
  const account = await stack.member(project, 'member', ['billing'])
  const connection = await stack.connect({ account, resource: project.view })
  const changes = {
    [account.path]: { name: 'Renamed' },
    [project.path]: { title: 'Renamed' },
    [`${project.path}/members/${account.id}`]: { role: 'viewer' },
  }
  for (const [path, change] of Object.entries(changes)) {
    const before = await read(path)
    await stack.put(path, change)
    await stack.put(path, change)
    await stack.put(path, {})
    t.strictSame(await read(path), { ...before, ...change })
  }
  t.equal(await connection.status(), 200)
  t.notMatch(JSON.stringify(await read(account.path)), /password-|argon2/)
})

t.test('each path has GET and DELETE, and what is gone is a 404', async (t) => {
  const project = await stack.project()
  for (const path of [`${project.path}/members/${project.owner.id}`, project.path, project.owner.path]) {
    t.equal((await stack.admin('GET', path)).status, 200)
    await stack.remove(path)
    t.equal((await stack.admin('GET', path)).status, 404)
  }
})

t.test('once set, createdAt and createdBy can only be cleared', async (t) => {
  const { path } = await stack.project({ owner, createdAt: '2026-03-01T09:30:00.123999Z' })
  t.equal((await read(path)).createdAt, '2026-03-01T09:30:00.123Z')
  await stack.put(path, { createdAt: '2026-03-01T10:30:00.123+01:00', createdBy: owner.id })
  for (const change of [{ createdAt: '2026-03-02T09:30:00Z' }, { createdBy: 'another' }]) {
    t.equal((await stack.admin('PUT', path, { ...change, title: 'Not kept' })).status, 409)
  }
  t.not((await read(path)).title, 'Not kept')
  await stack.put(path, { createdAt: null, createdBy: null })
  await stack.put(path, { title: 'Legacy' })
  t.has(await read(path), { createdAt: null, createdBy: null })
})

t.test('backfilling the creator keeps a connection whose kind does not bind it', async (t) => {
  const project = await stack.project({ owner, createdBy: null })
  const connection = await stack.connect({ account: owner, resource: project.view })
  await stack.put(project.path, { createdBy: owner.id })
  t.equal(await connection.status(), 200)
})

t.test('deleting a project deletes its members and ends its grants, even if it comes back the same', async (t) => {
  const createdAt = '2026-03-01T09:30:00Z'
  const project = await stack.project({ owner, createdAt })
  const connection = await stack.connect({ account: owner, resource: project.view })
  await stack.remove(project.path)
  const [grant] = await stack.sql('select ended_at from roomkey.grants where id = $1', [connection.grantId])
  t.ok(grant.ended_at)
  await stack.put(project.path, { title: project.title, createdAt, createdBy: owner.id })
  t.equal((await stack.admin('GET', `${project.path}/members/${owner.id}`)).status, 404)
  await stack.share(project, owner, 'owner')
  t.equal(await connection.status(), 401)
})

t.test('a bad record is refused with the field’s name', async (t) => {
  const project = await stack.project({ owner })
  const member = `${project.path}/members/${owner.id}`
  const mistakes: [string, object][] = [
    ...['..', '../other', '/etc', '.', 'a/../..'].map((folder): [string, object] => [project.path, { folder }]),
    [project.path, { createdAt: '2026-03-01T09:30:00' }],
    [project.path, { title: 7 }],
    [project.path, { attributes: { org: { id: 1 } } }],
    [project.path, { titel: 'Misspelt' }],
    [owner.path, { email: 'no address' }],
    [owner.path, { disabled: 'maybe' }],
    [member, { role: 'emperor' }],
  ]
  for (const [path, body] of mistakes) {
    t.match(await stack.admin('PUT', path, body), { status: 400, text: Object.keys(body)[0] }, JSON.stringify(body))
  }
  t.match(await stack.admin('PUT', project.path, { title: 'a\0b' }), { status: 400, text: 'NUL' })
  t.match(await stack.admin('PUT', owner.path, { kinds: ['other'] }), { status: 400, text: /kinds?: .*work, code/ })
})

t.test('a record that names something missing, or an email that is taken, is refused', async (t) => {
  const project = await stack.project({ owner })
  const status = async (path: string, body: object) => (await stack.admin('PUT', path, body)).status
  t.equal(await status(`${project.path}/members/nobody`, { role: 'viewer' }), 404)
  t.equal(await status(`/projects/work/nothing/members/${owner.id}`, { role: 'viewer' }), 404)
  t.equal(await status(`/accounts/${uniqueId('twin')}`, { name: 'Twin', email: owner.email.toUpperCase() }), 409)
  for (const path of ['/projects/no-such-kind/a', '/projects/work/a.b', `/projects/work/${'a'.repeat(201)}`]) {
    t.match(String(await status(path, { title: 'Title' })), /^4/)
  }
  t.equal((await read((await stack.project({ owner, id: 'a'.repeat(200) })).path)).id, 'a'.repeat(200))
})

t.test('replicas that start together on an empty database migrate once and share their keys', async (t) => {
  await Promise.all(stack.services.map((service) => service.kill()))
  await stack.sql('drop schema roomkey cascade')
  const replicas = await Promise.all([stack.auth.start(), stack.replica('auth'), stack.replica('auth')])
  const keySets = await Promise.all(
    replicas.map(async ({ url }) => (await fetch(`${url}/.well-known/jwks.json`)).text()),
  )
  t.equal(new Set(keySets).size, 1)
  t.equal((await stack.sql('select from roomkey.signing_keys')).length, 1)
})
