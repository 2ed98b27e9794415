import { rename } from 'node:fs/promises'
import t from 'tap'
import { KINDS, REVISIONS, rpc, SDK_LINES, startStack } from '../kit/index.js'

const stack = await startStack(t)
const owner = await stack.account()
const person = await stack.account()
const USE_SCOPES = ['functions:call', 'runs:control']

for (const kind of KINDS) {
  for (const access of ['view', 'use'] as const) {
    const isRunnable = kind === 'workflow' || kind === 'relay'
    const viewScopes = ['project:read', 'files:read', 'dashboards:read', ...(isRunnable ? ['runs:read'] : [])]
    const useScopes = access === 'use' ? USE_SCOPES.slice(0, isRunnable ? 2 : 1) : []

    /** A fresh project of this kind, shared with the person, who has connected to it. */
    async function connected() {
      const project = await stack.project({ kind, owner, members: { [person.id]: 'member' }, files: { 'a.md': 'Own' } })
      const connect = () => stack.connect({ account: person, resource: project[access] })
      return { project, connect, connection: await connect() }
    }

    t.test(`${kind}, ${access}`, async (t) => {
      t.test('a connection reads its project in both protocol generations', async (t) => {
        const { project, connection } = await connected()
        for (const revision of REVISIONS) {
          const { data } = await connection.call('get_project', {}, { revision })
          t.match(data, { kind, id: project.id, title: project.title, access })
          t.match((await connection.call('files', { action: 'read', path: 'a.md' }, { revision })).text, 'Own')
        }
      })

      t.test('View reads, and Use adds functions and the kind’s run controls', async (t) => {
        const project = await stack.project({ kind, owner })
        const ask = ['runs:read', 'repairs:export', 'admin', ...viewScopes, ...USE_SCOPES].join(' ')
        const connection = await stack.connect({ account: owner, resource: project[access], ask })
        t.strictSame(connection.scopes, [...viewScopes, ...useScopes, 'offline_access'].sort())
      })

      t.test('the exact resource survives exchange and refresh, and no other is accepted', async (t) => {
        const { project, connection } = await connected()
        const members = { [person.id]: 'member' as const }
        const sibling = await stack.project({ kind, owner, members, id: `${project.id}0` })
        const twin = await stack.project({ kind: kind === 'work' ? 'code' : 'work', owner, members, id: project.id })
        const { flow, code } = await stack.authorize({ account: person, resource: project[access] })
        const otherAccess = project[access === 'view' ? 'use' : 'view']

        for (const other of [sibling[access], twin[access], otherAccess, stack.resources.workspace]) {
          t.equal(await connection.status({ url: other }), 401)
          t.equal((await connection.refresh({ resource: other })).body.error, 'invalid_target')
        }
        t.equal((await connection.refresh({ resource: stack.resources.account })).status, 400, 'nor a prefix')
        t.equal((await flow.exchange(code, { resource: otherAccess })).body.error, 'invalid_target')
        t.equal(connection.claims.aud, project[access])
        t.equal((await connection.refresh({ resource: undefined })).status, 200)
        t.equal(connection.claims.aud, project[access])
      })

      t.test('revoking, unsharing or disabling refuses the next request and refresh, for good', async (t) => {
        const { project, connect } = await connected()
        const cuts = {
          revoking: (connection: any) => connection.revoke(),
          unsharing: () => stack.unshare(project, person),
          disabling: () => stack.put(person.path, { disabled: true }),
        }
        for (const [name, cut] of Object.entries(cuts)) {
          const [connection, unseen] = [await connect(), await connect()]
          t.equal(await connection.status(), 200)
          await cut(connection)
          t.equal(await connection.status(), 401, name)
          t.equal((await connection.refresh()).body.error, 'invalid_grant')
          await stack.put(person.path, { disabled: false })
          await stack.share(project, person)
          t.equal(await connection.status(), 401)
          t.equal(await unseen.status(), name === 'revoking' ? 200 : 401, 'also one that made no request meanwhile')
        }
      })

      t.test('a successor under the same id admits no old connection, code or refresh token', async (t) => {
        const { project, connect, connection } = await connected()
        const { flow, code } = await stack.authorize({ account: person, resource: project[access] })
        // Behind the admin API's back, and with the membership untouched: only the binding can tell.
        await stack.sql(`update roomkey.projects set created_at = created_at + '1 ms' where id = $1`, [project.id])
        t.equal(await connection.status(), 401)
        t.equal((await connection.refresh()).body.error, 'invalid_grant')
        t.equal((await flow.exchange(code)).body.error, 'invalid_grant')

        const second = await connect()
        await stack.remove(project.path)
        await stack.project({ kind, id: project.id, owner, members: { [person.id]: 'member' } })
        t.equal(await second.status(), 401)
        t.equal(await (await connect()).status(), 200)
      })

      t.test('renaming, moving the folder and changing the owner keep the connection', async (t) => {
        const { project, connection } = await connected()
        t.match((await connection.call('files', { action: 'read', path: 'a.md' })).text, 'Own')
        await rename(project.dir, `${project.dir}-moved`)
        await stack.put(project.path, { title: 'Renamed', folder: `${project.folder}-moved` })
        await stack.share(project, person, 'owner')
        await stack.unshare(project, owner)
        t.equal((await connection.call('get_project')).data.title, 'Renamed')
        t.match((await connection.call('files', { action: 'read', path: 'a.md' })).text, 'Own')
        t.equal((await connection.refresh()).status, 200)
      })

      t.test('another creator is another project only where the kind binds it', async (t) => {
        const { project, connection } = await connected()
        await stack.sql('update roomkey.projects set created_by = $2 where id = $1', [project.id, person.id])
        t.equal(await connection.status(), isRunnable ? 401 : 200)
      })

      t.test('a record that lacks a bound fact fails closed, and its repair revives nothing', async (t) => {
        for (const fact of isRunnable ? ['createdAt', 'createdBy'] : ['createdAt']) {
          const { project, connect, connection } = await connected()
          const record = (await stack.admin('GET', project.path)).body
          await stack.put(project.path, { [fact]: null })
          t.equal(await connection.status(), 401)
          const { page } = await stack.openConsent({ account: person, resource: project[access] })
          t.notOk(page.has('[value=approve]'))
          t.match(page.text, /administrator/i)

          await stack.put(project.path, { [fact]: record[fact] })
          t.equal(await connection.status(), 401)
          t.equal(await (await connect()).status(), 200)
        }
      })

      t.test('the product gate cuts off a kind at once', async (t) => {
        const { connection } = await connected()
        t.teardown(() => stack.put(person.path, { kinds: null }))
        await stack.sql('update roomkey.accounts set kinds = $2 where id = $1', [person.id, [kind]])
        t.equal(await connection.status(), 200)
        const others = KINDS.filter((other) => other !== kind)
        await stack.sql('update roomkey.accounts set kinds = $2 where id = $1', [person.id, others])
        t.equal(await connection.status(), 401)
      })

      t.test('listings show only the bound project, and naming another is not_found', async (t) => {
        const { project, connection } = await connected()
        const other = await stack.project({ kind, owner: person, files: { 'b.md': 'Foreign' } })
        const { projects } = (await connection.call('list_projects')).data
        t.strictSame(
          projects.map(({ id }: any) => id),
          [project.id],
        )

        const missing = await connection.call('get_project', { id: 'no-such-project' })
        t.equal(missing.error, 'not_found')
        for (const id of [other.id, other.title, other.folder]) {
          t.strictSame((await connection.call('get_project', { id })).result, missing.result)
        }
        for (const path of [`../${other.folder}/b.md`, `${other.dir}/b.md`]) {
          t.equal((await connection.call('files', { action: 'read', path })).error, 'not_found')
        }
      })
    })
  }
}

t.test('a grant with no binding fails closed', async (t) => {
  const project = await stack.project({ owner })
  const connection = await stack.connect({ account: owner, resource: project.view })
  await stack.sql('update roomkey.grants set binding = null where id = $1', [connection.grantId])
  t.equal(await connection.status(), 401)
  t.equal((await connection.refresh()).body.error, 'invalid_grant')
})

t.test('the same id under another kind is another project', async (t) => {
  const work = await stack.project({ kind: 'work', owner: person })
  const code = await stack.project({ kind: 'code', id: work.id, owner })
  const connection = await stack.connect({ account: person, resource: work.view })
  t.notOk((await stack.openConsent({ account: person, resource: code.view })).page.has('[value=approve]'))
  await stack.remove(code.path)
  t.equal((await connection.call('get_project')).data.title, work.title)
})

t.test('no argument, header or query can supply the kind, id or access', async (t) => {
  const project = await stack.project({ owner })
  const other = await stack.project({ kind: 'code', owner })
  const connection = await stack.connect({ account: owner, resource: project.view })
  const wish = { kind: other.kind, id: other.id, access: 'use' }
  const url = `${project.view}?${new URLSearchParams(wish)}`
  const reply = await connection.call('get_project', {}, { url, headers: { ...wish, 'x-original-url': other.use } })
  t.match(reply.data, { kind: 'work', id: project.id, access: 'view' })
  t.equal((await connection.call('get_project', wish)).result.isError, true)
})

t.test('a resource URL is worth nothing by itself', async (t) => {
  const project = await stack.project({ owner })
  const probe = await rpc(project.use, 'tools/list')
  t.equal(probe.status, 401)
  t.equal(probe.headers['set-cookie'], undefined)

  const visitor = await stack.browser().open((await stack.flow(project.use)).authorizeUrl())
  t.ok(visitor.has('[name=password]'), 'a visitor must sign in')
  const stranger = await stack.openConsent({ account: person, resource: project.use })
  t.notOk(stranger.page.has('[value=approve]'), 'and be a member')
  const member = await stack.openConsent({ account: owner, resource: project.use })
  t.ok(member.page.has('[value=approve]'), 'and approve')
  t.match((await member.browser.open(`${project.path}?access=use`)).text, project.use, 'its page only shows it')
  t.strictSame(await stack.sql('select from roomkey.grants where target_id = $1', [project.id]), [])
})

for (const line of SDK_LINES) {
  t.test(`an unmodified @modelcontextprotocol/${line} connects, reads, refreshes and is cut off`, async (t) => {
    const project = await stack.project({ owner, members: { [person.id]: 'viewer' }, files: { 'a.md': 'Hello' } })
    const { client, saved } = await stack.connectSdk(line, { account: person, resource: project.view })
    const read = () => client.callTool({ name: 'files', arguments: { action: 'read', path: 'a.md' } })
    if (line === 'client') t.equal(client.getNegotiatedProtocolVersion(), '2026-07-28')
    t.ok((await client.listTools()).tools.some(({ name }: any) => name === 'files'))
    t.match(JSON.stringify(await read()), 'Hello')

    const first = saved.tokens.refresh_token
    await stack.passTime(16 * 60_000)
    t.match(JSON.stringify(await read()), 'Hello')
    t.not(saved.tokens.refresh_token, first)
    t.equal(saved.prompts.length, 1)

    await stack.unshare(project, person)
    await t.rejects(read())
  })
}

t.test('consent and calls agree on a creation time that has microseconds', async (t) => {
  const project = await stack.project({ owner })
  const time = '2026-03-01T12:00:00.123999Z'
  await stack.sql('update roomkey.projects set created_at = $2 where id = $1', [project.id, time])
  const connection = await stack.connect({ account: owner, resource: project.view })
  t.equal(await connection.status(), 200)
})
