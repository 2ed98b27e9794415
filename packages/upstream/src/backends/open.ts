import type { Core } from '@roomkey/grants'
import type { Upstream } from '../settings/upstream.js'
import type { Backend } from './backend.js'

/** Each kind's libraries are loaded only by a service that has such an upstream. A command has no `core`. */
export async function openBackend(upstream: Upstream, core?: Core): Promise<Backend> {
  const now = (): Date => core?.now() ?? new Date()
  if (upstream.openapi) return new (await import('./openapi/backend.js')).RestBackend(upstream.openapi, upstream, now)
  const channel = upstream.server
    ? new (await import('./mcp/in-process.js')).InProcess(upstream.server, upstream)
    : new (await import('./mcp/over-http.js')).OverHttp(upstream, now)
  return new (await import('./mcp/backend.js')).McpBackend(channel, upstream, core)
}
