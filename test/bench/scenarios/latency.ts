import { REVISIONS } from '../../kit/index.js'
import { race, ratio } from '../compare.js'
import { getProject, rpcLines, underLoad } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { seed } from '../seed.js'
import { besideTunedSdk, startRoomkey } from '../servers.js'

export default {
  description: 'tools/call over one connection. The figures are Roomkey’s median latency over the peer’s.',
  async run(options) {
    const bench = { ...options, connections: 1 }
    const { stack } = await startRoomkey(bench)
    const callers = await (await seed(stack, { projects: bench.grants, grants: bench.grants }))(bench.grants)
    const ratios = {}
    for (const revision of REVISIONS) {
      const contenders = underLoad(
        bench,
        await besideTunedSdk(bench, stack, revision),
        rpcLines(callers, getProject, revision),
      )
      const [roomkey, peer] = await race(bench, `MCP ${revision}`, contenders)
      ratios[`latency${revision.slice(0, 4)}`] = ratio(roomkey.p50Ms, peer.p50Ms)
    }
    return ratios
  },
} satisfies Scenario
