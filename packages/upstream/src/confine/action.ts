import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { exactNumber } from '@roomkey/http'
import { asDraft2020, type ObjectSchema } from '@roomkey/tools'
import type { Arguments, CallContext, Reply, Send } from '../backends/backend.js'
import { mirroredArguments } from '../backends/header-values.js'
import { Unfit } from '../errors.js'
import { taskOf } from '../offer/tasks.js'
import type { Pins } from '../pins/pin.js'
import { resultOf } from '../result.js'
import { filledNames } from '../settings/bind.js'
import { findAction, type Listed } from '../settings/tool.js'
import type { Upstream } from '../settings/upstream.js'
import { fill } from '../template.js'
import { checkAnswers } from './answers.js'
import { argumentCheck } from './arguments.js'
import { filler, typeFor } from './fill.js'
import { type Callable, lookupGuard, withoutClues } from './lookup.js'
import { withNumbers } from './numbers.js'
import { paged, REPLY_FROM, REPLY_FROM_FIELD } from './pages.js'
import { requestMaker } from './request.js'
import { ownRows } from './rows.js'
import { shownSchema } from './shown-schema.js'
import { type ValueRules, valueProblems } from './values.js'

/** One admitted action, as pinned. */
export interface Confined extends Callable, ValueRules {
  readonly outputSchema: ObjectSchema | undefined
  check(given: Arguments, context: CallContext): Promise<void>
  invoke(given: Arguments, context: CallContext): Promise<CallToolResult>
  /** Of a prompt or resource: the server's suggestions for one field. */
  complete(field: string, typed: string, others: Arguments, context: CallContext): Promise<string[]>
}

/** A link gives every value as text. */
function typedPage({ nextPage, ...reply }: Reply, schema: ObjectSchema): Reply {
  const admitted = Object.entries(nextPage ?? {}).filter(([name]) => schema.properties?.[name])
  const typed = admitted.map(([name, text]) => [name, typeFor(schema, schema.properties?.[name])(String(text)) ?? text])
  return { ...reply, nextPage: typed.length > 0 ? Object.fromEntries(typed) : undefined }
}

/** The whole path of a call: check the arguments, look the record up, fill in the project, send, and cut the reply down. */
export function confine(upstream: Upstream, { tool, action }: Listed, pins: Pins, send: Send): Confined {
  const { name, bind, text } = action
  const pin = pins.get(tool.ownName)
  if (!pin) throw new Unfit(`it needs ${tool.ownName}, which does not match a pin`)
  const input = name === null ? pin.input : pin.actions?.[name]
  if (!input) throw new Unfit('its pin is for other actions')
  const { route } = pin
  const writes = action.access === 'use'
  const once = writes || action.approve === true
  const demands = { name, scope: action.scope, role: action.role, permission: action.permission, writes }
  const own = shownSchema(input, action)
  const schema = route && !writes ? { ...own, properties: { ...own.properties, [REPLY_FROM]: REPLY_FROM_FIELD } } : own
  const bound = filledNames(bind)
  const valueRules = { schema, text, route, bound, closed: !action.trust && !upstream.server }
  const check = argumentCheck(valueRules)
  const withProject = filler(input, bind?.filled ?? [])
  const selector = name === null ? {} : { [tool.actionArgument]: name }
  const requestFor = requestMaker(tool, upstream.tools)
  const rules = bind?.replies ?? []
  const guards = (bind?.lookups ?? []).map((lookup) =>
    lookupGuard(lookup, schema, confine(upstream, findAction(upstream.tools, lookup.lookup) as Listed, pins, send)),
  )
  // Clients hold a result to its schema, formats too, and a reply that was cut down lacks members.
  const outputSchema = pin.output && rules.length === 0 ? asDraft2020(pin.output, ['format']) : undefined

  async function ask(given: Arguments, context: CallContext): Promise<Reply> {
    await check(given, context)
    if (context.call.relayed) checkAnswers(context.call.relayed.answers, action)
    const args = withProject({ ...withNumbers(schema, given, exactNumber), ...selector }, context)
    for (const guard of guards) await guard(given, context)
    const mirrored = Object.fromEntries(mirroredArguments(input as object, args))
    const call = { name: tool.ownName, args, rpc: requestFor(args), once, mirrored, route, demands }
    if (rules.length === 0) return send(call, context)
    const projects = rules.map(({ value }) => fill(value, context))
    const reply = await withoutClues(context, (quiet) => send(call, quiet))
    return rules.reduce((rest, rule, at) => ownRows(rest, rule, projects[at] ?? ''), reply)
  }

  async function invoke(given: Arguments, context: CallContext): Promise<CallToolResult> {
    const reply = await ask(given, context)
    if (reply.task) context.call.offerTask(taskOf({ tool, action }, reply.task))
    // Only the check invokes a prompt or a resource, to see all that a client would.
    if (reply.whole) return { content: reply.content, structuredContent: { ...reply.whole } }
    if (pin?.app && reply.meta) return { ...resultOf(reply, outputSchema !== undefined), _meta: reply.meta }
    if (!route) return resultOf(reply, outputSchema !== undefined)
    // A change is never made again for the rest of its reply.
    const [from, most] = writes ? [0, Infinity] : [Number(given[REPLY_FROM] ?? 0), upstream.pageCharacters]
    return resultOf(paged(typedPage(writes ? { ...reply, nextPage: undefined } : reply, schema), from, most), false)
  }

  async function complete(field: string, typed: string, others: Arguments, context: CallContext): Promise<string[]> {
    if (valueProblems(valueRules, { ...others, [field]: typed }).length > 0) return []
    const ref =
      tool.form === 'prompt' ? { type: 'ref/prompt', name: tool.target } : { type: 'ref/resource', uri: tool.target }
    const params = {
      ref,
      argument: { name: field, value: typed },
      context: { arguments: withProject(others, context) },
    }
    const { whole } = await send({ name: tool.ownName, rpc: { method: 'completion/complete', params } }, context)
    return Object(whole).values ?? []
  }

  return { ...valueRules, outputSchema, check, ask, invoke, complete }
}
