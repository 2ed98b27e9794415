import getPort from 'get-port'
import { type Connection, type Project, Service, type Stack, startStack } from '../kit/index.js'
import type { Bench } from './scenario.js'

const PEOPLE = 20
const NO_LIMIT = 1_000_000_000
const ENV = { NODE_ENV: 'production', TEST_REAL_CLOCK: '1' }

export interface Granted {
  readonly project: Project
  readonly connection: Connection
}

/** The built apps/auth and apps/mcp, at their defaults apart from the rate limits and `config`. */
export async function startRoomkey(bench: Bench, config: object = {}) {
  const limits = { callsPerMinute: NO_LIMIT, refreshesPerMinute: NO_LIMIT }
  const stack = await startStack(bench, { config: { limits, ...config }, env: ENV })
  const client = await stack.register()
  const people = await Promise.all(Array.from({ length: PEOPLE }, () => stack.account()))

  /** Makes grants as people do, through consent and the code exchange. Each is for a project of its own. */
  async function grant(count: number): Promise<Granted[]> {
    const granted: Granted[] = []
    let left = count
    await Promise.all(
      people.map(async (owner) => {
        while (left-- > 0) {
          const project = await stack.project({ owner })
          granted.push({ project, connection: await stack.connect({ account: owner, resource: project.view, client }) })
        }
      }),
    )
    // As autovacuum would within a minute, so that no server's plans change in the middle of a comparison.
    await stack.sql('analyze')
    return granted
  }
  return { stack, client, grant }
}

/** Runs a program in peers/ on the stack's database, with plain Node. Gives its origin. */
export async function startPeer(bench: Bench, stack: Stack, name: string, env: object = {}): Promise<string> {
  const settings = { ...ENV, DATABASE_URL: stack.database.url, PUBLIC_URL: stack.url, ...env }
  const peer = new Service(`test/bench/peers/${name}.js`, await getPort({ host: '127.0.0.1' }), settings)
  bench.teardown(() => peer.kill())
  return (await peer.start()).url
}
