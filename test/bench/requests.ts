import { encode, type Fields } from '../kit/http.js'
import type { Revision } from '../kit/index.js'
import type { Measure } from './scenario.js'
import { wrk } from './wrk.js'

/** Who sends a request. */
export interface Caller {
  readonly resource: string
  readonly token: string
  /** The title of its project. */
  readonly title: string
}

/** A request, and text that its result must contain. */
export interface Asking {
  readonly method: string
  readonly params?: any
  readonly expect: string
}

export const toolCall = (name: string, args: object, expect: string): Asking => ({
  method: 'tools/call',
  params: { name, arguments: args },
  expect,
})

/** The reply must name this caller's own project. */
export const getProject = ({ title }: Caller) => toolCall('get_project', {}, `"title":"${title}"`)

/** The input of load/rpc.lua: a line for each caller. */
export function rpcLines(
  callers: Caller[],
  ask: (caller: Caller, index: number) => Asking,
  revision: Revision = '2025-11-25',
): string[] {
  const modern = revision === '2026-07-28'
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientInfo': { name: 'bench', version: '1.0.0' },
    'io.modelcontextprotocol/clientCapabilities': {},
  }
  return callers.map((caller, index) => {
    const { method, params, expect } = ask(caller, index)
    return [
      expect,
      new URL(caller.resource).pathname,
      JSON.stringify({ jsonrpc: '2.0', id: index + 1, method, params: { ...params, ...(modern && { _meta }) } }),
      `Authorization: Bearer ${caller.token}`,
      'Content-Type: application/json',
      'Accept: application/json, text/event-stream',
      `MCP-Protocol-Version: ${revision}`,
      ...(modern ? [`Mcp-Method: ${method}`, ...(params?.name ? [`Mcp-Name: ${params.name}`] : [])] : []),
    ].join('\t')
  })
}

export function rpcLoad(url: string, lines: string[]): Measure {
  return (load) => wrk(load, url, 'rpc', lines)
}

/** Each server, by name, under the same requests. */
export function underLoad(servers: Record<string, string>, lines: string[]): Record<string, Measure> {
  return Object.fromEntries(Object.entries(servers).map(([name, url]) => [name, rpcLoad(url, lines)]))
}

/** A request that is not MCP. `target` is a method and a path. */
export interface Plain {
  readonly target: string
  readonly json?: object
  readonly form?: Fields
  readonly headers?: string[]
}

/** Sends the requests in a ring. Each reply must contain `expect`. */
export function httpLoad(url: string, expect: string, requests: Plain[]): Measure {
  const lines = requests.map(({ target, json, form, headers = [] }) => {
    const [body, type] = form ? [encode(form), 'x-www-form-urlencoded'] : [JSON.stringify(json), 'json']
    return [expect, target, body, ...headers, ...(body ? [`Content-Type: application/${type}`] : [])].join('\t')
  })
  return (load) => wrk(load, url, 'http', lines)
}
