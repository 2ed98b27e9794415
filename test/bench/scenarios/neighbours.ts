import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Service, startStack } from '../../kit/index.js'
import { inTurns, ratio } from '../compare.js'
import { heavyLoads } from '../neighbours/loads.js'
import { GRANTS, limits } from '../neighbours/setting.js'
import { rpcLoad } from '../requests.js'
import type { Bench, Measure, Scenario } from '../scenario.js'
import { ENV } from '../servers.js'

/** Long enough for a server to drop what is left of the last load, which must not slow the figure for "alone". */
const REST_MS = 1500
/** Longer than a body waits for room, and than a query may take. */
const LEAST_SECONDS = 8

const peakMegabytes = ({ pid }: Service) =>
  Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024)

async function atOneConnection(bench: Bench, title: string, name: string, measure: Measure) {
  const { value } = await inTurns({ ...bench, connections: [1] }, title, { [name]: measure }, 0).next()
  const [medians] = value?.medians ?? []
  bench.summary.cell(`${title}: ${name}`, '1', medians)
  return medians
}

export default {
  description:
    'another tenant’s calls at one connection, alone and while one account sends the heaviest loads that it may.',
  onDemand: true,
  async run(bench) {
    const stack = await startStack(bench, {
      config: { limits },
      env: { ...ENV, NODE_OPTIONS: '--max-old-space-size=256' },
    })
    const { loads, newGrants, servers } = await heavyLoads(bench, stack)

    const warm = new Set<string>()
    for (const [name, { server, others, start, needsNoGrant, seconds = LEAST_SECONDS }] of Object.entries(loads)) {
      if (bench.features && !bench.features.test(name)) continue
      const measure = rpcLoad(server.url, others)
      await sleep(REST_MS)
      // The other tenant's calls are as quick as they get before they are timed alone.
      if (!warm.has(others + server.url)) await measure({ seconds: 5, connections: 8 })
      warm.add(others + server.url)
      await measure({ seconds: 1, connections: 1 })
      const alone = await atOneConnection(bench, name, 'alone', (load) =>
        measure({ ...load, seconds: Math.max(load.seconds, LEAST_SECONDS) }),
      )
      // Each round has a load of its own, and is timed from that load's first byte.
      const under =
        (count: number): Measure =>
        async (load) => {
          const stop = await start(await newGrants(count))
          return measure({ ...load, seconds: Math.max(load.seconds, seconds) }).finally(stop)
        }
      const beside = []
      for (const count of needsNoGrant ? [0] : [1, GRANTS]) {
        beside.push(
          await atOneConnection(bench, name, count ? `beside ${count} of its grants` : 'meanwhile', under(count)),
        )
      }
      bench.summary.figure(`${name}P50`, 1, ratio(Math.max(...beside.map(({ p50Ms }) => p50Ms)), alone.p50Ms))
      bench.summary.figure(`${name}P99`, 1, ratio(Math.max(...beside.map(({ p99Ms }) => p99Ms)), alone.p99Ms))
      console.log(`  ${name}: resident memory has peaked at ${peakMegabytes(server)} MB`)
    }
    bench.summary.figure('peakMegabytes', 1, Math.max(...servers.map(peakMegabytes)))
  },
} satisfies Scenario
