import { type Contender, compare } from '../compare.js'
import { getProject, rpcLines, underLoad } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { seed } from '../seed.js'
import { startRoomkey } from '../servers.js'

export default {
  description: 'tools/call from 10,000 grants picked at random, in a large database and in a small one.',
  async run(bench) {
    const contenders: Contender[] = []
    for (const grants of [1_000_000, 10_000]) {
      const { stack } = await startRoomkey(bench)
      const callers = await (await seed(stack, { grants, projects: grants / 10 }))(10_000)
      const name = `${grants} grants, ${grants / 10} projects`
      contenders.push(...underLoad(bench, { [name]: stack.mcp.url }, rpcLines(callers, getProject)))
    }
    return { scale: await compare(bench, 'Size of the tables', contenders) }
  },
} satisfies Scenario
