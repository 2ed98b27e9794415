import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import pg from 'pg'
import t from 'tap'
import { seed } from '../bench/seed.js'
import { eventually, rpc, startStack } from '../kit/index.js'

const [REMOVALS, AT_ONCE] = [1000, 60]
const RULE_MS = 1000
t.setTimeout(300_000)
const stack = await startStack(t, {
  replicas: 2,
  entries: { mcp: 'test/integration/host-with-slow-tools.ts' },
  config: { limits: { callsAtOnce: 1, eventLoopDelayMs: 60_000 } },
})
const callers = await (await seed(stack, { projects: REMOVALS, grants: REMOVALS }))(REMOVALS)

/** Three calls, of which two queue, and a removal that Roomkey is not told of, at some moment among them. */
async function race({ resource, token, title: id }: (typeof callers)[number], index: number) {
  const replica = stack.behind.mcp[index % 2]?.url ?? ''
  const params = { name: 'slow_read', arguments: { tag: id, ms: 100 + ((index * 37) % 1400) } }
  const calls = [0, 1, 2].map(async () => {
    const { text } = await rpc(resource.replace(stack.url, replica), 'tools/call', params, { token })
    return text.includes('the project’s data')
  })
  await sleep((index * 53) % 1500)
  await removals.query('delete from roomkey.project_members where account_id = $1', [id])
  return { id, removedAt: Date.now(), replies: await Promise.all(calls) }
}

const inTurn = pLimit(AT_ONCE)
const removals = new pg.Pool({ connectionString: stack.database.url, max: 2 })
t.teardown(() => removals.end())

t.test(`of ${REMOVALS} removals that race calls, none has work started or a result sent on an old check`, async (t) => {
  const races = await Promise.all(callers.map((caller, index) => inTurn(() => race(caller, index))))
  const replies = races.flatMap(({ replies }) => replies)
  const delivered = replies.filter(Boolean)
  await eventually(() => stack.logs().filter(({ did }) => did === 'send').length === delivered.length)

  const removedAt = new Map(races.map(({ id, removedAt }) => [id, removedAt]))
  const steps = stack.logs().filter(({ did }) => ['start', 'act', 'send'].includes(did))
  t.strictSame(
    steps.filter(({ tag, at }) => at - (removedAt.get(tag) ?? 0) > RULE_MS),
    [],
  )
  t.comment(`The latest step came ${Math.max(...steps.map(({ tag, at }) => at - (removedAt.get(tag) ?? 0)))} ms after.`)
  t.ok(delivered.length > REMOVALS / 2, `${delivered.length} calls won their race`)
  t.ok(replies.length - delivered.length > REMOVALS / 2, `${replies.length - delivered.length} lost it`)
})
