import { execFileSync } from 'node:child_process'
import type { Service } from '../../kit/index.js'
import { ratio } from '../compare.js'
import { getProject, rpcLines } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { seedCallers } from '../seed.js'
import { runPeer, startRoomkey } from '../servers.js'
import { wrk } from '../wrk.js'

export default {
  description: 'resident memory at the end of each minute of tools/call: one for the tuned SDK peer, ten for Roomkey.',
  onDemand: true,
  async run(bench) {
    const { stack } = await startRoomkey(bench)
    const callers = await seedCallers(stack, bench)
    const [connections] = bench.connections
    const lines = rpcLines(callers, getProject)

    async function minute(name: string, { url, pid }: Service): Promise<number> {
      const { perSecond } = await wrk({ connections, seconds: 60 }, url, 'rpc', lines)
      const megabytes = Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024)
      console.log(`${name}: ${megabytes} MB at ${Math.round(perSecond)} a second`)
      return megabytes
    }

    const peer = await minute('SDK, tuned', await runPeer(bench, stack, 'sdk-2025', { STYLE: 'tuned' }))
    const minutes: number[] = []
    while (minutes.length < 10) minutes.push(await minute(`Roomkey, minute ${minutes.length + 1}`, stack.mcp))
    bench.summary.figure('memory', connections, ratio(Math.max(...minutes), peer))
    bench.summary.figure('memoryGrowth', connections, ratio(minutes[9], minutes[0]))
  },
} satisfies Scenario
