import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { bodyFacts, heaviestBody, InexactNumber, largeIntegerProblem, parseJson, weightOf } from '@roomkey/http'
import { type Action, type Arguments, invalidArguments, type Tidied, type Tool, ToolError, tidy } from '@roomkey/tools'
import type { Exchange } from './exchange.js'
import { TOO_MANY_BODIES } from './flight.js'

const MOST_NESTING = 64

/** Some bridges pass the model's arguments on as the JSON text that it wrote. */
export function readArguments({ core, flight }: Exchange, sent: Arguments | string): Arguments {
  if (typeof sent !== 'string') return sent
  let args: unknown
  try {
    args = parseJson(sent.trim() || '{}')
  } catch (error) {
    if (error instanceof InexactNumber) throw invalidArguments([error.message])
  }
  const weight = weightOf(args, MOST_NESTING)
  const heaviest = heaviestBody(core.settings.limits)
  const isKept = flight.parsed(sent.length, args === undefined ? sent.length : Math.min(weight, heaviest))
  if (typeof args !== 'object' || args === null || Array.isArray(args) || weight === Infinity)
    throw invalidArguments(['arguments: give a JSON object'])
  if (weight > heaviest) throw new ToolError('too_large', 'The arguments have too many objects and arrays.')
  if (!isKept) throw new ToolError('unavailable', TOO_MANY_BODIES)
  return args as Arguments
}

export function without(args: Arguments, name: string): Arguments {
  const { [name]: _, ...rest } = args
  return rest
}

const NOTHING: Tidied = { args: Object.freeze({}), dropped: [] }

/** The one step between what a client sent and a tool's own check, for every kind of tool. */
export function tidyArguments(
  { core, request }: Exchange,
  tool: Tool,
  action: Action<never>,
  given: Arguments,
): Tidied {
  if (Object.keys(given).length === 0) return NOTHING
  const others = new Set(tool.actions.flatMap(({ inputSchema }) => Object.keys(inputSchema.properties ?? {})))
  const bound = [...(action.bound ?? []), ...core.settings.kinds.keys()]
  const { inputSchema, writes = false, destructive, open, exactNumbers } = action
  const tidied = tidy(inputSchema, given, { writes, destroys: destructive, others, bound, open, exactNumbers })
  const problem = bodyFacts(request).hasLarge && largeIntegerProblem(tidied.args)
  if (problem) throw invalidArguments([problem])
  return tidied
}

/** A model that is not told would believe that its argument had done something. */
export function withNoteOn(dropped: readonly string[], result: CallToolResult): CallToolResult {
  if (dropped.length === 0) return result
  const text = `Note: this call takes no argument ${dropped.join(' or ')}, so that was ignored.`
  return { ...result, content: [...result.content, { type: 'text', text }] }
}
