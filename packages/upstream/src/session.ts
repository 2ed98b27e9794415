import { randomUUID } from 'node:crypto'
import { LATEST_PROTOCOL_VERSION, SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/sdk/types.js'
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  PROTOCOL_VERSION_META_KEY,
} from '@modelcontextprotocol/server'
import type { Call } from '@roomkey/tools'
import { z } from 'zod'
import type { Endpoint, Received } from './endpoint.js'
import { UpstreamFailure } from './errors.js'
import { type HeaderValues, headerValue } from './header-values.js'

const MODERN = '2026-07-28'
const CLIENT_INFO = { name: 'roomkey', version: '1' }
const ENVELOPE = {
  [PROTOCOL_VERSION_META_KEY]: MODERN,
  [CLIENT_INFO_META_KEY]: CLIENT_INFO,
  [CLIENT_CAPABILITIES_META_KEY]: {},
}
/** For everything but a tool call. */
export const BRIEF_MS = 5000

const messageSchema = z.object({
  id: z.unknown().optional(),
  method: z.string().optional(),
  params: z.record(z.string(), z.unknown()).optional(),
  result: z.record(z.string(), z.unknown()).optional(),
  error: z.object({ code: z.number(), message: z.string() }).optional(),
})
const progressSchema = z.object({ progress: z.number(), total: z.number().optional(), message: z.string().optional() })

export type Answer = Omit<Received, 'message'> & Pick<z.output<typeof messageSchema>, 'result' | 'error'>

export interface RpcRequest {
  readonly method: string
  readonly params: { readonly name?: string; readonly [name: string]: unknown }
  readonly timeoutMs: number
  /** Arguments that the 2026 protocol repeats as headers. */
  readonly mirrored?: HeaderValues
  readonly call?: Call
}

/** What a handshake settles. With no `id`, the server keeps nothing between requests. */
export interface SessionTerms {
  readonly version: string
  readonly id?: string | undefined
}

/** What the host most likely got wrong. */
function adviceFor(status: number): string {
  if (status === 401 || status === 403) return '; check `headers` and `listHeaders`, or the server’s assertion key'
  if (status >= 300 && status < 400) return ', a redirect, which is never followed; set `url` to its target'
  const wrongPlace = status < 300 || status === 404 || status === 405
  return wrongPlace ? '; check that `url` is a Streamable HTTP endpoint, path included' : ''
}

export function refusal({ status }: Answer): UpstreamFailure {
  const advice = adviceFor(status)
  if (status < 300) {
    return new UpstreamFailure('ended its reply with no answer.', `HTTP ${status} with no MCP answer${advice}`)
  }
  const code = status >= 500 || status === 429 ? 'unavailable' : 'failed'
  return new UpstreamFailure(`answered with HTTP ${status}.`, `HTTP ${status}${advice}`, code)
}

/** One caller's line to a Streamable HTTP server of either generation. A reply is read only from its own request. */
export class Session {
  constructor(
    private readonly endpoint: Endpoint,
    /** Asked for each request, so that the assertion is fresh. */
    private readonly identify: () => HeaderValues,
    public terms: SessionTerms = { version: MODERN },
  ) {}

  /** Tries 2026-07-28, and otherwise initializes as the earlier revisions do. */
  async open(): Promise<this> {
    const found = await this.request({ method: 'server/discover', params: {}, timeoutMs: BRIEF_MS })
    if ([found.result?.supportedVersions].flat().includes(MODERN)) return this

    this.terms = { version: LATEST_PROTOCOL_VERSION }
    const params = { protocolVersion: LATEST_PROTOCOL_VERSION, capabilities: {}, clientInfo: CLIENT_INFO }
    const answer = await this.request({ method: 'initialize', params, timeoutMs: BRIEF_MS })
    if (!answer.result) throw refusal(answer)
    const version = String(answer.result.protocolVersion)
    if (!SUPPORTED_PROTOCOL_VERSIONS.includes(version)) throw new UpstreamFailure('speaks an unknown revision of MCP.')
    this.terms = { version, id: answer.sessionId }
    await this.#tell({ method: 'notifications/initialized' })
    return this
  }

  async request({ method, params, timeoutMs, mirrored, call }: RpcRequest): Promise<Answer> {
    // Never the client's id: two people's may be equal, and some servers route replies by id alone.
    const id = randomUUID()
    const modern = this.terms.version === MODERN
    const _meta = { ...(modern && ENVELOPE), ...(call && { progressToken: id }) }
    const routing = { 'mcp-method': method, ...(params.name && { 'mcp-name': headerValue(params.name) }), ...mirrored }
    const headers: Record<string, string> = { ...this.#headers(), ...(modern && routing) }
    // A server refuses a revision that it lacks in this header, but negotiates one in the body.
    if (method === 'initialize') delete headers['mcp-protocol-version']
    try {
      const { message, ...head } = await this.endpoint.send({
        headers,
        body: { jsonrpc: '2.0', id, method, params: { ...params, _meta } },
        timeoutMs,
        signal: call?.signal,
        onEvent: (event) => this.#hear(event, id, call),
      })
      const { id: answered, result, error } = messageSchema.safeParse(message).data ?? {}
      // JSON-RPC §5: an error has no id when the server could not read the request's.
      return answered === id ? { ...head, result, error } : { ...head, error: answered ? undefined : error }
    } catch (error) {
      // For the 2026 protocol, closing the stream is the cancellation.
      if (call && !modern) void this.#tell({ method: 'notifications/cancelled', params: { requestId: id } })
      throw error
    }
  }

  async close(): Promise<void> {
    if (!this.terms.id) return
    await this.endpoint.send({ method: 'DELETE', headers: this.#headers(), timeoutMs: BRIEF_MS }).catch(() => {})
  }

  #hear(event: unknown, awaited: string, call: Call | undefined): boolean {
    const { id, method, params } = messageSchema.safeParse(event).data ?? {}
    if (!method) return id === awaited
    if (id !== undefined) {
      // Roomkey declares no client capability, so of a server's requests it answers only ping.
      const error = { code: -32601, message: 'Method not found' }
      void this.#tell({ id, ...(method === 'ping' ? { result: {} } : { error }) })
    } else if (method === 'notifications/progress' && params?.progressToken === awaited) {
      const update = progressSchema.safeParse(params).data
      if (update) call?.progress(update)
    }
    return false
  }

  /** Nothing waits on these messages, and the next request reports a server that is down. */
  async #tell(message: object): Promise<void> {
    const body = { jsonrpc: '2.0', ...message }
    await this.endpoint.send({ headers: this.#headers(), body, timeoutMs: BRIEF_MS }).catch(() => {})
  }

  #headers(): Record<string, string> {
    const { version, id } = this.terms
    return { ...this.identify(), 'mcp-protocol-version': version, ...(id && { 'mcp-session-id': id }) }
  }
}
