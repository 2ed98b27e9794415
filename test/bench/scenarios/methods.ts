import { REVISIONS, type Revision, rpc } from '../../kit/index.js'
import { race, rateRatio } from '../compare.js'
import { type Caller, rpcLines, underLoad } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { seedCallers } from '../seed.js'
import { besideTunedSdk, startRoomkey } from '../servers.js'

const list = { method: 'tools/list', expect: '"name":"get_project"' }
const hello = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bench', version: '1.0.0' } }
const ASKED = {
  '2025-11-25': { list2025: list, initialize: { method: 'initialize', params: hello, expect: '"serverInfo"' } },
  '2026-07-28': { list2026: list, discover: { method: 'server/discover', expect: '"supportedVersions"' } },
}

async function listing(url: string, { resource, token }: Caller, revision: Revision) {
  const { body, text } = await rpc(url + new URL(resource).pathname, 'tools/list', {}, { token, revision })
  return { tools: body.result.tools, bytes: Buffer.byteLength(text) }
}

export default {
  description: 'tools/list, initialize and server/discover. The peer has the same tools as Roomkey lists.',
  async run(bench) {
    const { stack } = await startRoomkey(bench)
    const callers = await seedCallers(stack, bench)
    for (const revision of REVISIONS) {
      const ours = await listing(stack.mcp.url, callers[0], revision)
      const servers = await besideTunedSdk(bench, stack, revision, { TOOLS: JSON.stringify(ours.tools) })
      const theirs = await listing(servers['SDK, tuned'], callers[0], revision)
      const sizes = [ours, theirs].map(({ tools, bytes }) => `${tools.length} tools in ${bytes} bytes`)
      console.log(`  Roomkey lists ${sizes[0]}, and the peer ${sizes[1]}.`)
      if (theirs.tools.length !== ours.tools.length || Math.abs(theirs.bytes / ours.bytes - 1) > 0.15) {
        throw new Error('The two lists are too unlike to compare.')
      }

      for (const [figure, asking] of Object.entries(ASKED[revision])) {
        const lines = rpcLines(callers, () => asking, revision)
        await race(bench, `${asking.method}, ${revision}`, underLoad(servers, lines), rateRatio(figure))
      }
    }
  },
} satisfies Scenario
