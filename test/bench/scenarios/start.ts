import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Service } from '../../kit/index.js'
import { median, ratio } from '../compare.js'
import type { Scenario } from '../scenario.js'
import { runPeer, startRoomkey } from '../servers.js'

const STARTS = 7
const IDLE_MS = 2000

async function startOnce(service: Service) {
  await service.kill()
  const began = performance.now()
  await service.start()
  const readyMs = performance.now() - began
  await sleep(IDLE_MS)
  const megabytes = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${service.pid}/status`, 'utf8'))?.[1]) / 1024
  return { readyMs, megabytes }
}

export default {
  description: 'time to ready and idle memory of apps/mcp with no feature on, beside the tuned SDK server.',
  async run(bench) {
    const { stack } = await startRoomkey(bench, { features: [] })
    // As by default, it reads the public keys from Postgres.
    stack.mcp.env.ROOMKEY_JWKS_URL = undefined
    const services = [stack.mcp, await runPeer(bench, stack, 'sdk-2025', { STYLE: 'tuned' })]
    const starts: Awaited<ReturnType<typeof startOnce>>[][] = [[], []]
    for (let round = 0; round < STARTS; round++) {
      for (const [index, service] of services.entries()) starts[index].push(await startOnce(service))
    }
    for (const name of ['readyMs', 'megabytes'] as const) {
      const [ours, theirs] = starts.map((each) => Math.round(median(each.map((start) => start[name]))))
      bench.summary.figure(`${name}Roomkey`, 1, ours)
      bench.summary.figure(`${name}Peer`, 1, theirs)
      bench.summary.figure(`${name}OverPeer`, 1, ratio(ours, theirs))
    }
  },
} satisfies Scenario
