import { isUtf8 } from 'node:buffer'
import type { HeaderParameter } from '@roomkey/tools'
import { z } from 'zod'
import { readArguments } from './arguments.js'
import type { RpcRequest } from './call.js'
import { RPC, RpcError } from './errors.js'
import { catalogOf, type Exchange } from './exchange.js'

/** The parameter that `Mcp-Name` repeats. */
const NAMED_BY = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
  ['tasks/get', 'taskId'],
  ['tasks/update', 'taskId'],
  ['tasks/cancel', 'taskId'],
])
const ENCODED = /^=\?base64\?(.*)\?=$/
const base64 = z.base64()

/** Gives nothing for a header that is absent or malformed. */
function textOf(header: unknown): string | undefined {
  if (typeof header !== 'string' || /[^\t -~]/.test(header)) return undefined
  const encoded = ENCODED.exec(header)?.[1]
  if (encoded === undefined) return header
  const bytes = Buffer.from(encoded, 'base64')
  return base64.safeParse(encoded).success && isUtf8(bytes) ? bytes.toString() : undefined
}

function repeats(header: unknown, value: unknown): boolean {
  if (value === undefined || value === null) return header === undefined
  const text = textOf(header)
  if (typeof value === 'number') return /^-?\d+(\.\d+)?$/.test(text ?? '') && Number(text) === value
  return typeof value !== 'object' && text === String(value)
}

function mismatch(header: string, field: string): RpcError {
  return new RpcError(RPC.header, `The header ${header} must repeat ${field}, and does not.`, undefined, 400)
}

function checkParameters(exchange: Exchange, parameters: readonly HeaderParameter[], sent: unknown): void {
  let args: unknown
  try {
    args = readArguments(exchange, sent as string)
  } catch {
    // The call refuses such arguments, and says why.
    return
  }
  for (const { name, path } of parameters) {
    const value = path.reduce(
      (node, step) => (Object.hasOwn(Object(node), step) ? Object(node)[step] : undefined),
      args,
    )
    if (!repeats(exchange.request.headers[`mcp-param-${name.toLowerCase()}`], value))
      throw mismatch(`Mcp-Param-${name}`, `the argument ${path.join('.')}`)
  }
}

/** A proxy may route by these headers, so they must say what the body says ("Server Validation", 2026-07-28). */
export function checkMirroredHeaders(exchange: Exchange, { method, params = {} }: RpcRequest): void {
  const field = NAMED_BY.get(method)
  const named = field && params[field]
  if (typeof named !== 'string') return
  const header = exchange.request.headers['mcp-name']
  if (!repeats(header, named)) throw mismatch('Mcp-Name', `params.${field}`)
  const parameters = method === 'tools/call' && catalogOf(exchange).headerParameters.get(named)
  if (parameters) checkParameters(exchange, parameters, params.arguments)
}
