import t from 'tap'
import { eventually, MINUTE, startStack } from '../kit/index.js'

const stack = await startStack(t, { config: { retention: { unusedClients: 5 } } })
const unused = async () => (await stack.sql('select from roomkey.clients where first_grant_at is null')).length

t.test('a flood of registrations is cut back within seconds, and costs no approved client its place', async (t) => {
  const project = await stack.project()
  const connection = await stack.connect({ account: project.owner, resource: project.view })
  for (let turn = 0; turn < 50; turn++) await stack.register()

  await eventually(async () => (await unused()) <= 5, MINUTE)
  t.ok(await unused(), 'the newest are kept')
  t.equal((await connection.refresh()).status, 200)
})
