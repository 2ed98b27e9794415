import { REVISIONS, rpc, succeeded } from '../../kit/index.js'
import { race, rateRatio } from '../compare.js'
import { type Caller, getProject, rpcLines, underLoad } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { besideTunedSdk, callerOf, startPeer, startRoomkey } from '../servers.js'

export default {
  description: 'tools/call of get_project. Every server gets the same requests, and checks each against Postgres.',
  headline: true,
  async run(bench) {
    const { stack, grant } = await startRoomkey(bench)
    // Each revision ends by revoking one, which the next must do without.
    const granted = await grant(bench.grants + REVISIONS.length - 1)

    for (const revision of REVISIONS) {
      const year = revision.slice(0, 4)
      const callers = granted
        .slice(0, bench.grants)
        .map(({ connection, project }) => callerOf(connection, project.title))
      const servers = {
        ...(await besideTunedSdk(bench, stack, revision)),
        ...(!bench.headline && {
          'SDK, as its docs show': await startPeer(bench, stack, `sdk-${year}`, { STYLE: 'docs' }),
        }),
      }
      const contenders = underLoad(servers, rpcLines(callers, getProject, revision))
      await race(bench, `MCP ${revision}`, contenders, rateRatio(`call${year}`))

      // The figures count only if these very processes, with all that they remember of the token, still check it live.
      async function expectStatus(caller: Caller, expected: number): Promise<void> {
        const { method, params } = getProject(caller)
        for (const [name, url] of Object.entries(servers)) {
          const { status } = await rpc(url + new URL(caller.resource).pathname, method, params, {
            token: caller.token,
            revision,
          })
          if (status !== expected) throw new Error(`${name} answered ${status} where the grant calls for ${expected}.`)
        }
      }
      const [{ connection }] = granted.splice(0, 1)
      await expectStatus(callerOf(connection), 200)
      succeeded(await connection.revoke(), 'Revoking')
      await expectStatus(callerOf(connection), 401)
      console.log('  After a revocation, each server refused that token’s next request.')
    }
  },
} satisfies Scenario
