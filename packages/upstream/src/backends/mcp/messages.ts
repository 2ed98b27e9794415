import { ToolError, type ToolErrorCode } from '@roomkey/tools'
import { z } from 'zod'
import { forClient, textOf } from '../../loose-json.js'
import type { Rpc } from '../backend.js'
import { type HeaderValues, headerValue } from '../header-values.js'
import { INVALID_PARAMS } from '../refusal.js'

/** The revision that has no handshake and no sessions. */
export const MODERN = '2026-07-28'
export const CLIENT_INFO = { name: 'roomkey', version: '1' }
export const INTERNAL_ERROR = -32603
/** 2025-11-25: the person must visit a page before the call can work. */
const VISIT_FIRST = -32042
const CODES: Readonly<Record<number, ToolErrorCode>> = { [INVALID_PARAMS]: 'invalid_arguments', [-32002]: 'not_found' }

/** A JSON-RPC message, of which nothing is sure yet. */
export type Message = Record<string, unknown>

export const linkSchema = z.object({
  mode: z.literal('url'),
  message: z.string(),
  url: z.url({ protocol: /^https?$/ }),
})

/** What 2026-07-28 has in each request's `_meta`, in place of a handshake. */
export function modernMeta(capabilities: object): object {
  return {
    'io.modelcontextprotocol/protocolVersion': MODERN,
    'io.modelcontextprotocol/clientInfo': CLIENT_INFO,
    'io.modelcontextprotocol/clientCapabilities': capabilities,
  }
}

/** 2026-07-28 repeats the method, and what it is about, as headers that a proxy can route by. */
export function modernHeaders({ method, params }: Rpc): HeaderValues {
  const subject = params.name ?? params.uri ?? params.taskId
  return { 'mcp-method': method, ...(typeof subject === 'string' && { 'mcp-name': headerValue(subject) }) }
}

/** A JSON-RPC error, in Roomkey's terms. */
export function rpcFailure({ code, message, data }: { code?: unknown; message?: unknown; data?: unknown }): ToolError {
  const link = code === VISIT_FIRST ? linkSchema.safeParse(forClient(Object(data).elicitations?.[0])).data : undefined
  if (!link) return new ToolError(CODES[Number(code)] ?? 'failed', textOf(message ?? 'The call failed.').slice(0, 2000))
  const advice = `Show the person ${link.url} (${link.message}), and call again once they are done.`
  return new ToolError('needs_person', advice, { url: link.url })
}
