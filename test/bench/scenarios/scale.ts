import { race, rateRatio } from '../compare.js'
import { getProject, rpcLines, rpcLoad } from '../requests.js'
import type { Measure, Scenario } from '../scenario.js'
import { seed } from '../seed.js'
import { startRoomkey } from '../servers.js'

export default {
  description: 'tools/call from 10,000 grants picked at random, in a large database and in a small one.',
  async run(bench) {
    const contenders: Record<string, Measure> = {}
    for (const grants of [1_000_000, 10_000]) {
      const { stack } = await startRoomkey(bench)
      const callers = await (await seed(stack, { grants, projects: grants / 10 }))(10_000)
      contenders[`${grants} grants, ${grants / 10} projects`] = rpcLoad(stack.mcp.url, rpcLines(callers, getProject))
    }
    await race(bench, 'Tables', contenders, rateRatio('scale'))
  },
} satisfies Scenario
