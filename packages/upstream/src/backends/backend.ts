import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import type { Demands } from '@roomkey/allowlist'
import type { Call, Task } from '@roomkey/tools'
import type { Caller } from '../template.js'
import type { HeaderValues } from './header-values.js'
import type { Route } from './openapi/route.js'

/** Far more than real data needs, and far less than would overflow the stack when it is serialized. */
export const MOST_NESTING = 200

export type Arguments = Readonly<Record<string, unknown>>
export type CallContext = Caller & { readonly grantId: string; readonly call: Call }

export type Form = 'tool' | 'prompt' | 'resource' | 'instructions'

/** What stands for a prompt, a resource or the instructions in the lock file, in commands and in the log. */
export const keyOf = (form: Exclude<Form, 'tool'>, target: string): string => `${form}:${target}`

export interface Rpc {
  readonly method: string
  readonly params: Arguments
}

/** A tool as MCP lists it. Only its name is sure, so that one malformed tool withholds no other. */
export interface Definition {
  readonly name: string
  /** Set for what is no tool, but is described as one. Its name is then its key. */
  readonly form?: Form | undefined
  readonly [member: string]: unknown
}

export interface ToolCall {
  /** The upstream's own name for the tool. */
  readonly name: string
  readonly args?: Arguments
  /** For an MCP server: the request to send in place of `tools/call`. */
  readonly rpc?: Rpc | undefined
  /** Set for a write, and for a read that its person has approved: neither may be sent a second time. */
  readonly once?: boolean
  /** What the caller must go on having while the call waits for an answer. */
  readonly demands?: Demands
  /** Arguments that MCP 2026-07-28 repeats as headers. */
  readonly mirrored?: HeaderValues
  /** For a REST API: the request, as pinned. */
  readonly route?: Route | undefined
}

/** An upstream's answer, before it is confined and shown. */
export interface Reply {
  readonly content: CallToolResult['content']
  /** Its structured form, as `readJson` gives it. */
  readonly data?: unknown
  readonly isError?: boolean
  /** A tool result's `_meta`, which an App may need. */
  readonly meta?: Arguments | undefined
  /** The result of any other method than `tools/call`, with only what a client may be sent. */
  readonly whole?: object
  readonly task?: Task
  /** The arguments that ask a REST API for its next page. */
  readonly nextPage?: Arguments | undefined
}

/** What the three kinds of upstream have in common. */
export interface Backend {
  /** With `everything`, also the prompts and resources that the settings do not ask for. */
  listTools(everything?: boolean): Promise<Definition[]>
  /** Awaits `call.confirm()` just before it sends, since fetching headers or opening a session takes time. */
  callTool(call: ToolCall, context: CallContext): Promise<Reply>
  close(): Promise<void>
}

export type Send = Backend['callTool']
