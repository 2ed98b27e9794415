import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { acceptPins } from '@roomkey/upstream'
import getPort from 'get-port'
import { REVISIONS, type Reply, rpc, Service, temporaryFolder } from '../../kit/index.js'
import { median } from '../compare.js'
import type { Bench, Scenario } from '../scenario.js'
import { ENV, type Granted, startRoomkey } from '../servers.js'

async function startUpstream(bench: Bench, REVISION: string): Promise<string> {
  const port = await getPort({ host: '127.0.0.1' })
  const peer = new Service('test/bench/peers/upstream.js', port, { ...ENV, REVISION })
  bench.teardown(() => peer.kill())
  return `${(await peer.start()).url}/mcp`
}

/** One call at a time, the two ways in turn, so that both meet the same machine and neither waits in a queue. */
async function timeCalls(seconds: number, granted: Granted[], ways: ((one: Granted) => Promise<Reply>)[]) {
  const times = ways.map((): number[] => [])
  const end = performance.now() + seconds * 1000
  for (let turn = 0; performance.now() < end; turn++) {
    const one = granted[turn % granted.length]
    for (const [index, way] of ways.entries()) {
      const start = performance.now()
      const reply = await way(one)
      times[index].push(performance.now() - start)
      if (reply.body?.result?.content[0].text !== one.project.id) throw new Error(`A wrong reply: ${reply.text}`)
    }
  }
  return times
}

export default {
  description: 'The milliseconds that Roomkey adds, at the median, to a direct call of an upstream tool.',
  async run(bench) {
    const servers = await Promise.all(
      REVISIONS.map(async (revision) => ({
        revision,
        name: `whose${revision.slice(0, 4)}`,
        url: await startUpstream(bench, revision),
      })),
    )
    const whose = { access: 'view', scope: 'project:read', bind: { argument: 'project_id' } }
    const config = {
      upstreamLock: join(await temporaryFolder(bench), 'pins.yaml'),
      upstreams: Object.fromEntries(
        servers.map(({ name, url }) => [name, { url, kinds: ['work'], tools: { whose: { ...whose, name } } }]),
      ),
    }
    await acceptPins({ ...config, publicUrl: 'http://localhost', outboundSecret: randomBytes(32).toString('hex') })
    const { stack, grant } = await startRoomkey(bench, config)
    const granted = await grant(bench.grants)

    const rows = {}
    const figures = {}
    for (const { revision, name, url } of servers) {
      const ways = [
        ({ project }: Granted) =>
          rpc(url, 'tools/call', { name: 'whose', arguments: { project_id: project.id } }, { revision }),
        ({ project, connection }: Granted) =>
          connection.rpc(
            'tools/call',
            { name, arguments: {} },
            { revision, url: stack.mcp.url + new URL(project.view).pathname },
          ),
      ]
      await timeCalls(bench.seconds, granted, ways)
      const times = await timeCalls(bench.seconds * bench.rounds, granted, ways)
      const [direct, through] = times.map(median)
      const added = Math.ceil(100 * (through - direct)) / 100
      rows[revision] = {
        'direct p50 ms': Number(direct.toFixed(2)),
        'through Roomkey p50 ms': Number(through.toFixed(2)),
        'added ms': added,
        'replies checked': times.flat().length,
      }
      figures[`upstreamAddedMs${revision.slice(0, 4)}`] = added
    }
    console.table(rows)
    return figures
  },
} satisfies Scenario
