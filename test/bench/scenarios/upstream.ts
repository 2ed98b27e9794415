import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { acceptPins } from '@roomkey/upstream'
import getPort from 'get-port'
import { findServer } from '../../interop/installed.js'
import { startPython } from '../../interop/servers.js'
import { REVISIONS, type Revision, Service, temporaryFolder } from '../../kit/index.js'
import { addedMs, race, ratio } from '../compare.js'
import { behindMcpProxy, behindMcpProxyOverHttp } from '../peers/mcp-proxy.js'
import { type Caller, httpLoad, rpcLines, rpcLoad, toolCall } from '../requests.js'
import type { Bench, Measure, Scenario } from '../scenario.js'
import { seedCallers } from '../seed.js'
import { ENV, startRoomkey } from '../servers.js'

const RULES = { access: 'view', scope: 'project:read', bind: { argument: 'project_id' }, trust: 'a benchmark' }

async function startUpstream(bench: Bench, file: string, env = {}): Promise<string> {
  const port = await getPort({ host: '127.0.0.1' })
  const peer = new Service(`test/bench/peers/${file}`, port, { ...ENV, ...env })
  bench.teardown(() => peer.kill())
  return (await peer.start()).url
}

/** A seeded project's title is its id, which the upstream's tools give back. */
const asking = (name: string, { title }: Caller, args = {}) =>
  toolCall(name, { ticket: 'OPS-7', ...args }, `"text":"${title}"`)

/** A client that is already connected, with which FastMCP uses one session for all calls. */
const fastMcpProxy = (upstream: string) => `
import asyncio, sys
from fastmcp import Client
from fastmcp.server import create_proxy
async def main():
    async with Client("${upstream}") as client:
        await create_proxy(client).run_async(
            transport="http", port=int(sys.argv[1]), stateless_http=True, json_response=True, log_level="error", show_banner=False)
asyncio.run(main())
`

/** Calls of a server that takes no token, where the client itself names the project. */
function unchecked(callers: Caller[], { url, session }: { url: string; session?: string | null }, revision?: Revision) {
  // Requests in one session need ids of their own, so the ring must not come round to one still under way.
  const ring = Array.from({ length: 2000 }, (_, index) => ({ ...callers[index % callers.length], resource: url }))
  const lines = rpcLines(ring, (caller) => asking('whose', caller, { project_id: caller.title }), revision)
  return rpcLoad(url, session ? lines.map((line) => `${line}\tMcp-Session-Id: ${session}`) : lines)
}

export default {
  description: 'a call of an upstream’s tool, through Roomkey, directly, and through proxies that check nothing.',
  async run(bench) {
    const styles = { '2025': {}, '2026': { REVISION: '2026-07-28' }, shared: { STYLE: 'shared' } }
    const urls: Record<string, string> = {}
    const upstreams: Record<string, object> = {}
    for (const [style, env] of Object.entries(styles)) {
      urls[style] = `${await startUpstream(bench, 'upstream.js', env)}/mcp`
      const tools = {
        whose: { ...RULES, name: `plain_${style}` },
        whose_patterned: { ...RULES, name: `patterned_${style}` },
      }
      upstreams[`host_${style}`] = { url: urls[style], kinds: ['work'], tools }
    }
    const api = await startUpstream(bench, 'rest-api.js')
    upstreams.rest = { url: api, openapi: `${api}/openapi.json`, kinds: ['work'], tools: { whose: RULES } }
    const config = { upstreamLock: join(await temporaryFolder(bench), 'pins.yaml'), upstreams }
    await acceptPins({ ...config, publicUrl: 'http://localhost', outboundSecret: randomBytes(32).toString('hex') })
    const { stack } = await startRoomkey(bench, config)
    const callers = await seedCallers(stack, bench)
    const through = (name: string, revision?: Revision): Measure =>
      rpcLoad(
        stack.mcp.url,
        rpcLines(callers, (caller) => asking(name, caller), revision),
      )

    async function overhead(title: string, revision: Revision): Promise<void> {
      const year = revision.slice(0, 4)
      const contenders = {
        'through Roomkey': through(`plain_${year}`, revision),
        'the same, with a pattern': through(`patterned_${year}`, revision),
        directly: unchecked(callers, { url: urls[year] }, revision),
      }
      await race(bench, title, contenders, (plain, patterned, directly) => ({
        ...addedMs(`upstreamAddedMs${year}`)(plain, directly),
        ...addedMs(`patternAddedMs${year}`)(patterned, directly),
      }))
    }

    const races: Record<string, (title: string) => Promise<void>> = {
      ...Object.fromEntries(REVISIONS.map((each) => [`MCP ${each}`, (title: string) => overhead(title, each)])),

      async 'Proxies of one HTTP server'(title) {
        const python = findServer('fastmcp') && (await startPython(bench, fastMcpProxy(urls[2025])))
        if (!python) console.log('  FastMCP is left out, since there is no fastmcp on PATH.')
        const contenders = {
          Roomkey: through('plain_2025'),
          'mcp-proxy': unchecked(callers, await behindMcpProxyOverHttp(bench, urls[2025])),
          ...(python && { FastMCP: unchecked(callers, python) }),
        }
        await race(bench, title, contenders, (ours, ...others) => ({
          upstreamOverProxy: ratio(ours.perSecond, Math.max(...others.map(({ perSecond }) => perSecond))),
        }))
      },

      // On stdio a server is built once. On HTTP the SDK builds one for each request, at three times the cost.
      async 'Beside mcp-proxy on stdio'(title) {
        const contenders = {
          'mcp-proxy': unchecked(callers, await behindMcpProxy(bench, () => ['test/bench/peers/upstream.js'])),
          'Roomkey, one server': through('plain_shared'),
          'Roomkey, a server for each request': through('plain_2025'),
        }
        await race(bench, title, contenders, (proxy, shared, stateless) => ({
          upstreamOverStdioProxy: ratio(shared.perSecond, proxy.perSecond),
          statelessUpstreamOverStdioProxy: ratio(stateless.perSecond, proxy.perSecond),
        }))
      },

      async 'A REST API'(title) {
        const directly = httpLoad(api, 'apollo', [{ target: 'GET /projects/apollo/tickets/OPS-7' }])
        await race(bench, title, { 'through Roomkey': through('whose'), directly }, addedMs('restAddedMs'))
      },
    }
    for (const [title, run] of Object.entries(races)) if (bench.features?.test(title) ?? true) await run(title)
  },
} satisfies Scenario
