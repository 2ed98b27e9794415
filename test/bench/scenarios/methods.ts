import { compare } from '../compare.js'
import { rpcLines, underLoad } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { seed } from '../seed.js'
import { besideTunedSdk, startRoomkey } from '../servers.js'

const list = { method: 'tools/list', expect: '"name":"get_project"' }
const hello = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bench', version: '1.0.0' } }
const ASKED = {
  '2025-11-25': { list2025: list, initialize: { method: 'initialize', params: hello, expect: '"serverInfo"' } },
  '2026-07-28': { list2026: list, discover: { method: 'server/discover', expect: '"supportedVersions"' } },
}

export default {
  description: 'tools/list, initialize and server/discover.',
  async run(bench) {
    const { stack } = await startRoomkey(bench)
    const callers = await (await seed(stack, { projects: bench.grants, grants: bench.grants }))(bench.grants)
    const ratios = {}
    for (const revision of ['2025-11-25', '2026-07-28'] as const) {
      const servers = await besideTunedSdk(bench, stack, revision)
      for (const [figure, asking] of Object.entries(ASKED[revision])) {
        const lines = rpcLines(callers, () => asking, revision)
        ratios[figure] = await compare(bench, `${asking.method}, ${revision}`, underLoad(bench, servers, lines))
      }
    }
    return ratios
  },
} satisfies Scenario
