import { openDatabase } from '@roomkey/db'
import t from 'tap'
import { up as addTargetBindings } from '../../packages/db/src/migrations/010-target-bindings.js'
import { startDatabase, startStack } from '../kit/index.js'
import { makeWorkspace } from '../kit/workspaces.js'
import { roomkey } from './command.js'

t.test('migrate names what it applies, and finds nothing to do a second time', async (t) => {
  const env = { DATABASE_URL: (await startDatabase(t)).url }
  t.match(await roomkey(t, ['migrate'], { env }).ended, { code: 0, stdout: /^Applied \S+/ })
  t.match(await roomkey(t, ['migrate'], { env }).ended, { code: 0, stdout: /^The database is up to date\.\n$/ })
})

t.test('migrate without a database names the setting', async (t) => {
  const ended = await roomkey(t, ['migrate'], { env: { DATABASE_URL: '' } }).ended
  t.match(ended, { code: 1, stderr: /^error: DATABASE_URL: .*\n$/ })
})

t.test('connections from before rows were filed by binding stay listed, with their activity', async (t) => {
  const stack = await startStack(t)
  const earlier = await makeWorkspace(stack)
  await earlier.connect()
  await stack.remove(earlier.path)
  const [shop, project] = [await makeWorkspace(stack, { id: earlier.id }), await stack.project()]
  const ofShop = await shop.connect()
  const ofProject = await stack.connect({ account: project.owner, resource: project.view })

  await stack.sql('alter table roomkey.grants drop workspace_binding; alter table roomkey.audit drop binding')
  const { db } = openDatabase(stack.database.url, { queryMs: 0, connections: 1 })
  await addTargetBindings(db.withoutPlugins()).finally(() => db.destroy())

  const searches = { [`workspace=${shop.id}`]: ofShop, [`kind=work&project=${project.id}`]: ofProject }
  for (const [search, { grantId }] of Object.entries(searches)) {
    const { connections } = (await stack.admin('GET', `/connections?${search}`)).body
    t.same(
      connections.map(({ id }) => id),
      [grantId],
    )
    t.match((await stack.admin('GET', `/audit?${search}`)).text, grantId)
  }
})
