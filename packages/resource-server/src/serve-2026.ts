import {
  CLIENT_CAPABILITIES_META_KEY,
  createMcpHandler,
  SERVER_INFO_META_KEY,
  Server,
  type ServerCapabilities,
} from '@modelcontextprotocol/server'
import { TASKS } from '@roomkey/tools'
import type { RpcRequest } from './call.js'
import { RPC } from './errors.js'
import { catalogOf, type Exchange, instructionsOf } from './exchange.js'
import { answer, methodNamed } from './methods.js'
import { checkMirroredHeaders } from './mirrored-headers.js'
import { modesOf, type Peer } from './peer.js'
import { REVISION, requestIn } from './request-2026.js'
import { Responses } from './responses.js'
import { withRequestSpan } from './tracing.js'

type Result = Record<string, unknown>

const FORWARDED = ['content-type', 'mcp-protocol-version', 'mcp-method', 'mcp-name']
const CACHEABLE = new Set([
  'tools/list',
  'prompts/list',
  'resources/list',
  'resources/templates/list',
  'resources/read',
])

/** It answers `server/discover`, notifications, and every request that is malformed or for an unknown method. */
const handler = createMcpHandler(
  ({ authInfo }) => {
    const exchange = authInfo?.extra?.exchange as Exchange
    const capabilities = catalogOf(exchange).capabilities as ServerCapabilities
    return new Server(exchange.server.info, { instructions: instructionsOf(exchange), capabilities })
  },
  { legacy: 'reject' },
)

function peerOf(exchange: Exchange, { params }: RpcRequest, responses: Responses): Peer {
  return {
    notFound: RPC.params,
    notify: (notification) => responses.notify(notification),
    async supports() {
      const declared = Object(params?._meta?.[CLIENT_CAPABILITIES_META_KEY])
      const offered = catalogOf(exchange).capabilities
      return { ...modesOf(declared), tasks: Boolean(declared.extensions?.[TASKS] && offered.extensions?.[TASKS]) }
    },
  }
}

/** A request for one of Roomkey's methods, whose envelope passes the SDK's check. */
function ownRequest(exchange: Exchange): RpcRequest | undefined {
  const { body, headers } = exchange.request
  const request = requestIn(body)
  if (!request) return undefined
  const { method } = request
  const repeated = headers['mcp-protocol-version'] === REVISION && headers['mcp-method'] === method
  return repeated && methodNamed(exchange, method) ? request : undefined
}

/** Adds what this revision asks of a result. All depends on live permissions, so nothing may be kept or shared. */
async function resultOf(exchange: Exchange, request: RpcRequest, responses: Responses): Promise<Result> {
  checkMirroredHeaders(exchange, request)
  const result = await answer(exchange, request, peerOf(exchange, request, responses))
  return {
    resultType: 'complete',
    ...result,
    ...(CACHEABLE.has(request.method) && !result.resultType && { ttlMs: 0, cacheScope: 'private' }),
    _meta: { [SERVER_INFO_META_KEY]: exchange.server.info, ...(result._meta as object) },
  }
}
const tracedResultOf = withRequestSpan(resultOf)

/** The SDK's `Request`, `Server` and `Response` would double the cost of a call, and would send outside its flight. */
export function serve2026(exchange: Exchange): Promise<void> {
  const request = ownRequest(exchange)
  if (!request) return serveBySdk(exchange)
  const responses = new Responses(exchange, 1)
  return responses.settle(request.id, tracedResultOf(exchange, request, responses))
}

/** The SDK sees the headers that the protocol defines, and never the client's token. */
async function serveBySdk(exchange: Exchange): Promise<void> {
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
