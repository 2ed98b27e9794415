import { publish } from '../../kit/functions.js'
import { send } from '../../kit/index.js'
import type { Scenario } from '../scenario.js'
import { startRoomkey } from '../servers.js'

const WARM_UP_CALLS = 100
const inputSchema = { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] }
const percentile = (sorted: number[], share: number) => Number(sorted[Math.floor(sorted.length * share)].toFixed(2))

export default {
  description:
    'What a quick function’s round trip adds to calling its endpoint directly. One call at a time, in turns.',
  async run(bench) {
    const { stack } = await startRoomkey(bench)
    const project = await stack.project()
    const connection = await stack.connect({ account: project.owner, resource: project.use })
    const fn = await publish(bench, stack, project, undefined, { inputSchema })
    const url = project.use.replace(stack.url, stack.mcp.url)

    const ways = {
      'through Roomkey': async (input: object) =>
        (await connection.call('functions', { action: 'call', name: fn.name, input }, { url })).data?.result,
      directly: async (input: object) => (await send(fn.url, { json: { input } })).body,
    }
    const times = { 'through Roomkey': [] as number[], directly: [] as number[] }
    let deadline = Number.POSITIVE_INFINITY
    for (let n = -WARM_UP_CALLS; performance.now() < deadline; n++) {
      if (n === 0) deadline = performance.now() + bench.rounds * bench.seconds * 1000
      for (const [way, call] of Object.entries(ways)) {
        const start = performance.now()
        if ((await call({ n }))?.n !== n) throw new Error(`A call ${way} gave a wrong result.`)
        if (n >= 0) times[way].push(performance.now() - start)
      }
    }

    const rows = Object.entries(times).map(([way, ms]) => {
      ms.sort((a, b) => a - b)
      return [
        way,
        { 'p50 ms': percentile(ms, 0.5), 'p99 ms': percentile(ms, 0.99), 'replies checked': ms.length },
      ] as const
    })
    console.table(Object.fromEntries(rows))
    return { functionAddedMs: Number((rows[0][1]['p50 ms'] - rows[1][1]['p50 ms']).toFixed(1)) }
  },
} satisfies Scenario
