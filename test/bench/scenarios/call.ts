import { REVISIONS } from '../../kit/index.js'
import { compare } from '../compare.js'
import { getProject, rpcLines, underLoad } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { besideTunedSdk, callerOf, startPeer, startRoomkey } from '../servers.js'

export default {
  description: 'tools/call of get_project. Every server gets the same requests, and checks each against Postgres.',
  headline: true,
  async run(bench) {
    const { stack, grant } = await startRoomkey(bench)
    const callers = (await grant(bench.grants)).map(callerOf)
    const ratios = {}

    for (const revision of REVISIONS) {
      const year = revision.slice(0, 4)
      const servers = {
        ...(await besideTunedSdk(bench, stack, revision)),
        ...(!bench.headline && {
          'SDK, as its docs show': await startPeer(bench, stack, `sdk-${year}`, { STYLE: 'docs' }),
        }),
      }
      const contenders = underLoad(bench, servers, rpcLines(callers, getProject, revision))
      ratios[`call${year}`] = await compare(bench, `MCP ${revision}, ${bench.grants} grants`, contenders)
    }
    return ratios
  },
} satisfies Scenario
