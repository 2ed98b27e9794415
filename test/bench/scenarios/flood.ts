import { race, ratio } from '../compare.js'
import { getProject, rpcLines } from '../requests.js'
import type { Load, Scenario } from '../scenario.js'
import { seedCallers } from '../seed.js'
import { startRoomkey } from '../servers.js'
import { wrk } from '../wrk.js'

export default {
  description: 'other grants’ p99 while one grant retries at once on every connection, past the default rate limit.',
  async run(bench) {
    const { stack } = await startRoomkey(bench, { limits: {} })
    const [flooder, ...others] = await seedCallers(stack, bench)
    const ordinary = (load: Load) => wrk(load, stack.mcp.url, 'paced', rpcLines(others, getProject))
    const flood = (load: Load) => wrk(load, stack.mcp.url, 'flood', rpcLines([flooder], getProject))

    for (let tries = 1; (await flood({ seconds: 1, connections: 32 })).kept.length === 0; tries++) {
      if (tries === 10) throw new Error('The flood was never refused.')
    }
    const contenders = {
      'during a flood': async (load: Load) => (await Promise.all([ordinary(load), flood(load)]))[0],
      alone: ordinary,
    }
    await race(bench, 'The other grants', contenders, (flooded, calm) => ({
      floodP99: ratio(flooded.p99Ms, calm.p99Ms),
    }))
  },
} satisfies Scenario
