import { race, ratio } from '../compare.js'
import { getProject, rpcLines } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { seed } from '../seed.js'
import { startRoomkey } from '../servers.js'
import { wrk } from '../wrk.js'

export default {
  description: 'other grants’ p99 while one grant retries at once on every connection, past the default rate limit.',
  async run(bench) {
    const { stack } = await startRoomkey(bench, { limits: {} })
    const [flooder, ...others] = await (await seed(stack, { projects: bench.grants, grants: bench.grants }))(
      bench.grants,
    )
    const ordinary = () => wrk(bench, stack.mcp.url, 'paced', rpcLines(others, getProject))
    let unlimited = 0
    const flood = () => wrk(bench, stack.mcp.url, 'flood', rpcLines([flooder], getProject))

    while ((await flood()).kept.length === 0) if (++unlimited > 10) throw new Error('The flood was never refused.')

    const [flooded, calm] = await race(bench, 'The other grants', [
      { name: 'during a flood', measure: async () => (await Promise.all([ordinary(), flood()]))[0] },
      { name: 'alone', measure: ordinary },
    ])
    return { floodP99: ratio(flooded.p99Ms, calm.p99Ms) }
  },
} satisfies Scenario
