import { race, rateRatio } from '../compare.js'
import { getProject, rpcLines } from '../requests.js'
import type { Load, Scenario } from '../scenario.js'
import { seed } from '../seed.js'
import { besideTunedSdk, startRoomkey } from '../servers.js'
import { wrk } from '../wrk.js'

/** Three times what apps/mcp remembers, so a token that comes round again has long been forgotten. */
const TOKENS = 60_000

export default {
  description: 'tools/call where every token’s signature has to be checked.',
  async run(bench) {
    const { stack } = await startRoomkey(bench)
    const callers = await (await seed(stack, { projects: bench.grants, grants: bench.grants }))(TOKENS)
    const contenders = Object.entries(await besideTunedSdk(bench, stack)).map(([name, url]) => {
      let ring = callers
      async function measure(load: Load) {
        const run = await wrk(load, url, 'rpc', rpcLines(ring, getProject))
        const sent = run.replies % TOKENS
        ring = [...ring.slice(sent), ...ring.slice(0, sent)]
        return run
      }
      return [name, measure]
    })
    await race(bench, 'New tokens', Object.fromEntries(contenders), rateRatio('firstSeen'))
  },
} satisfies Scenario
