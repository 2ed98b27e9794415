import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/sdk/types.js'
import {
  createMcpHandler,
  PROTOCOL_VERSION_META_KEY,
  Server,
  type ServerCapabilities,
} from '@modelcontextprotocol/server'
import type { RpcRequest } from './call.js'
import { type Exchange, SERVER_INFO } from './exchange.js'
import { answer, methodNamed } from './methods.js'

const FORWARDED = ['content-type', 'mcp-protocol-version', 'mcp-method', 'mcp-name']

const handler = createMcpHandler(
  ({ authInfo }) => {
    const exchange = authInfo?.extra?.exchange as Exchange
    const server = new Server(SERVER_INFO, { capabilities: exchange.catalog.capabilities as ServerCapabilities })
    // The SDK answers an unknown method with the 404 that this revision asks for only where there is no handler.
    if (methodNamed(exchange, (exchange.request.body as RpcRequest).method)) {
      server.fallbackRequestHandler = (request, context) => answer(exchange, request, context.mcpReq.notify)
    }
    return server
  },
  { legacy: 'reject' },
)

/** Whether a message claims 2026-07-28 or later, in its envelope or its header. The SDK checks that the two agree. */
export function claims2026({ request: { body, headers } }: Exchange): boolean {
  const version = headers['mcp-protocol-version']
  const meta = (body as { params?: { _meta?: Record<string, unknown> } } | undefined)?.params?._meta
  return (
    meta?.[PROTOCOL_VERSION_META_KEY] !== undefined ||
    (typeof version === 'string' && !SUPPORTED_PROTOCOL_VERSIONS.includes(version))
  )
}

/** The SDK sees the headers that the protocol defines, and never the client's token. */
export async function serve2026(exchange: Exchange): Promise<void> {
  const { core, request, reply } = exchange
  const headers = FORWARDED.flatMap((name): [string, string][] =>
    request.headers[name] ? [[name, String(request.headers[name])]] : [],
  )
  const response = await handler.fetch(new Request(core.settings.publicUrl, { method: 'POST', headers }), {
    parsedBody: request.body,
    authInfo: { token: '', clientId: '', scopes: [], extra: { exchange } },
  })
  reply.code(response.status).headers(Object.fromEntries(response.headers))
  const streams = response.body && response.headers.get('content-type')?.startsWith('text/event-stream')
  reply.send(streams ? response.body : await response.text())
}
