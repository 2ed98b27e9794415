import { ErrorCode, McpError } from '@modelcontextprotocol/sdk/types.js'
import type { Demands } from '@roomkey/allowlist'
import { type Answer, type Call, type Supports, TASKS } from '@roomkey/tools'
import type { CallContext, Rpc } from '../backend.js'
import type { HeaderValues } from '../header-values.js'

const APPS = { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } }

/** As much of a client's call as a request to a server needs. */
export interface ClientCall extends Pick<Call, 'signal' | 'confirm' | 'progress' | 'traceHeaders'> {
  /** Takes the params of a 2025 server's `elicitation/create`, which it sends in the middle of the request. */
  onQuestion?(params: unknown): Promise<Answer>
}

export interface RpcRequest extends Rpc {
  readonly timeoutMs: number
  readonly mirrored?: HeaderValues
  readonly call?: ClientCall
  readonly once?: boolean
  readonly demands?: Demands | undefined
  readonly supports?: Supports
}

/** The way to one MCP server: over HTTP, or in this process. */
export interface Channel {
  /** With no context, Roomkey asks for itself. */
  request(context: CallContext | null, request: RpcRequest): Promise<unknown>
  instructions(): Promise<string | undefined>
  close(): Promise<void>
}

/**
 * A server is told what the real client can do. When Roomkey reads lists for itself, it says that it can be asked
 * questions, since some servers list a tool only to such a client.
 */
export function capabilitiesOf({ form, url, tasks }: Supports = { form: true, url: true, tasks: false }): object {
  return {
    ...((form || url) && { elicitation: { ...(form && { form: {} }), ...(url && { url: {} }) } }),
    extensions: { ...APPS, ...(tasks && { [TASKS]: {} }) },
  }
}

/** Answers a server's own request. Only a question to the person is passed on. */
export async function answerServer(
  { method, params }: { method: string; params?: unknown },
  clientCall: ClientCall | undefined,
): Promise<Answer | Record<string, never>> {
  if (method === 'ping') return {}
  if (method === 'elicitation/create' && clientCall?.onQuestion) return clientCall.onQuestion(params)
  throw new McpError(ErrorCode.MethodNotFound, 'Method not found')
}
