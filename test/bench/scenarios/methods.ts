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
  description: 'tools/list, initialize and server/discover. Roomkey is given the peer’s twelve tools to list.',
  async run(bench) {
    const { stack } = await startRoomkey(bench)
    const callers = await seedCallers(stack, bench)
    const roomkey = await stack.replica('mcp', {}, 'test/bench/peers/twelve-tools.js')
    for (const revision of REVISIONS) {
      const servers = { ...(await besideTunedSdk(bench, stack, revision)), Roomkey: roomkey.url }
      const [ours, theirs] = await Promise.all(Object.values(servers).map((url) => listing(url, callers[0], revision)))
      const sizes = [ours, theirs].map(({ tools, bytes }) => `${tools.length} tools in ${bytes} bytes`)
      console.log(`  Roomkey lists ${sizes[0]}, and the peer ${sizes[1]}.`)
      if (theirs.tools.length !== ours.tools.length || ours.bytes < theirs.bytes) {
        throw new Error('The peer has more to list than Roomkey, so the two cannot be compared.')
      }

      for (const [figure, asking] of Object.entries(ASKED[revision])) {
        const lines = rpcLines(callers, () => asking, revision)
        await race(bench, `${asking.method}, ${revision}`, underLoad(servers, lines), rateRatio(figure))
      }
    }
  },
} satisfies Scenario
