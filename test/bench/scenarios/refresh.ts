import { send, succeeded } from '../../kit/index.js'
import { type Contender, compare } from '../compare.js'
import type { Bench, Scenario } from '../scenario.js'
import { startPeer, startRoomkey } from '../servers.js'
import { wrk } from '../wrk.js'

interface Issuer {
  readonly name: string
  readonly url: string
  readonly clientId: string
  /** Makes new grants, and gives their refresh tokens. */
  issue(count: number): Promise<string[]>
  /** How many rotations its tables have recorded. */
  rotations(): Promise<number>
}

function chaining(bench: Bench, { name, url, clientId, issue, rotations }: Issuer): Contender {
  const form = `grant_type=refresh_token&client_id=${encodeURIComponent(clientId)}&refresh_token=`
  let tokens: string[] = []
  return {
    name,
    async measure() {
      // A run ends with a request under way on each connection. Those grants' new tokens are lost, so replace them.
      tokens.push(...(await issue(bench.grants - tokens.length)))
      const before = await rotations()
      const run = await wrk(bench, `${url}/token`, 'refresh', [form, ...tokens])
      const rotated = (await rotations()) - before
      if (rotated < run.replies || rotated > run.replies + bench.connections) {
        throw new Error(`${name} answered ${run.replies} refreshes, but its tables show ${rotated} rotations.`)
      }
      tokens = run.kept
      return run
    },
  }
}

export default {
  description: 'each reply’s token is spent next, with the grace set to 0. Rotations are counted in Postgres.',
  headline: true,
  async run(bench) {
    // Inside a grace, Roomkey would hand back the same token without rotating.
    const { stack, client, grant } = await startRoomkey(bench, { tokens: { refreshGraceMinutes: 0 } })
    const peer = await startPeer(bench, stack, 'oidc-provider')
    const count = async (query: string) => Number((await stack.sql(query))[0].count)

    const refresh = await compare(bench, 'Refresh', [
      chaining(bench, {
        name: 'Roomkey',
        url: stack.auth.url,
        clientId: client.client_id,
        issue: async (count) => (await grant(count)).map(({ connection }) => String(connection.tokens.refresh_token)),
        rotations: () => count('select sum(generation) as count from roomkey.grants'),
      }),
      chaining(bench, {
        name: 'oidc-provider',
        url: peer,
        clientId: 'bench',
        issue: async (count) => succeeded(await send(`${peer}/grants/${count}`, { method: 'POST' }), 'Seeding').body,
        rotations: () => count('select count(consumed) from oidc_models'),
      }),
    ])
    return { refresh }
  },
} satisfies Scenario
