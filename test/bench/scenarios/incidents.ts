import { makeWorkspace } from '../../kit/workspaces.js'
import { compare } from '../compare.js'
import { rpcLines, toolCall, underLoad } from '../requests.js'
import type { Bench, Scenario } from '../scenario.js'
import { startRoomkey } from '../servers.js'

/** Copies of two ingested incidents, a minute apart. One in ten has the rarer status. */
const COPIES = `
  insert into roomkey.incidents (source_id, kind, method, route, status, sample, occurred_at, received_at)
  select source_id, kind, method, route, case when n % 10 = 0 then 503 else status end, sample,
    occurred_at - n * interval '1 minute', received_at
  from roomkey.incidents, generate_series(1, $1::int / 2 - 1) n`
const MIDDLE = 'select occurred_at from roomkey.incidents order by 1 offset $1::int / 2 limit 1'

/** A deployment of its own for each size, so that the small one's table and indexes are really small. */
async function deployment(bench: Bench, count: number) {
  const { stack } = await startRoomkey(bench)
  const shop = await makeWorkspace(stack)
  await Promise.all([shop.incident('pay'), shop.incident('ship')])
  await stack.sql(COPIES, [count])
  await stack.sql('vacuum analyze')
  const connection = await shop.connect({ integrations: ['pay', 'ship'] })
  const [{ occurred_at }] = await stack.sql(MIDDLE, [count])
  const cursor = (await connection.call('list_incidents', { until: occurred_at })).data.next_cursor

  const caller = { resource: connection.resource, token: connection.tokens.access_token, title: shop.name }
  const searches = { First: {}, Middle: { cursor }, Filtered: { status: 503 } }
  return (page: keyof typeof searches) => {
    const lines = rpcLines([caller], () => toolCall('list_incidents', searches[page], '"next_cursor":'))
    return underLoad(bench, { [`${count.toLocaleString('en')} incidents`]: stack.mcp.url }, lines)
  }
}

export default {
  description:
    'A page of 50 from list_incidents. Each figure is its cost among 100,000 incidents over that among 1,000.',
  async run(bench) {
    const [few, many] = [await deployment(bench, 1000), await deployment(bench, 100_000)]
    const costs = {}
    for (const page of ['First', 'Middle', 'Filtered'] as const) {
      costs[`incidents${page}Page`] = await compare(bench, `${page} page`, [...few(page), ...many(page)])
    }
    return costs
  },
} satisfies Scenario
