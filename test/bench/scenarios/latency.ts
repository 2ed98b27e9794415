import { REVISIONS } from '../../kit/index.js'
import { race, ratio } from '../compare.js'
import { getProject, rpcLines, underLoad } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { seedCallers } from '../seed.js'
import { besideTunedSdk, startRoomkey } from '../servers.js'

export default {
  description: 'tools/call over one connection. The figures are Roomkey’s median latency over the peer’s.',
  async run(bench) {
    const { stack } = await startRoomkey(bench)
    const callers = await seedCallers(stack, bench)
    for (const revision of REVISIONS) {
      const servers = await besideTunedSdk(bench, stack, revision)
      const contenders = underLoad(servers, rpcLines(callers, getProject, revision))
      await race({ ...bench, connections: [1] }, `MCP ${revision}`, contenders, (roomkey, peer) => ({
        [`latency${revision.slice(0, 4)}`]: ratio(roomkey.p50Ms, peer.p50Ms),
      }))
    }
  },
} satisfies Scenario
