import { REVISIONS, type Revision } from '../../kit/index.js'
import { compare } from '../compare.js'
import type { Scenario } from '../scenario.js'
import { type Granted, startPeer, startRoomkey } from '../servers.js'
import { wrk } from '../wrk.js'

/** One line for load/rpc.lua. The reply must name this grant's own project. */
function getProject({ project, connection }: Granted, id: number, revision: Revision): string {
  const modern = revision === '2026-07-28'
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientInfo': { name: 'bench', version: '1.0.0' },
    'io.modelcontextprotocol/clientCapabilities': {},
  }
  const params = { name: 'get_project', arguments: {}, ...(modern && { _meta }) }
  return [
    `"title":"${project.title}"`,
    new URL(project.view).pathname,
    JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params }),
    `Authorization: Bearer ${connection.tokens.access_token}`,
    'Content-Type: application/json',
    'Accept: application/json, text/event-stream',
    `MCP-Protocol-Version: ${revision}`,
    ...(modern ? ['Mcp-Method: tools/call', 'Mcp-Name: get_project'] : []),
  ].join('\t')
}

export default {
  description: 'tools/call of get_project. Every server gets the same requests, and checks each against Postgres.',
  headline: true,
  async run(bench) {
    const { stack, grant } = await startRoomkey(bench)
    const granted = await grant(bench.grants)
    const ratios = {}

    for (const revision of REVISIONS) {
      const year = revision.slice(0, 4)
      const peer = (STYLE: string) => startPeer(bench, stack, `sdk-${year}`, { STYLE })
      const servers = {
        Roomkey: stack.mcp.url,
        'SDK, tuned': await peer('tuned'),
        ...(!bench.headline && { 'SDK, as its docs show': await peer('docs') }),
      }
      const requests = granted.map((one, index) => getProject(one, index + 1, revision))
      const contenders = Object.entries(servers).map(([name, url]) => ({
        name,
        measure: () => wrk(bench, url, 'rpc', requests),
      }))
      ratios[`call${year}`] = await compare(bench, `MCP ${revision}`, contenders)
    }
    return ratios
  },
} satisfies Scenario
