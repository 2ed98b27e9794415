import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { type Action, type Arguments, choiceMeant, contextOf, invalidArguments, TASKS, type Tool } from '@roomkey/tools'
import { needsApproval, spendApproval } from './approval.js'
import { readArguments, withNoteOn, without } from './arguments.js'
import { auditCall, auditRefusal } from './audit-lines.js'
import type { RunningCall } from './call.js'
import { enter } from './enter.js'
import type { Entered } from './entered.js'
import { RPC, RpcError } from './errors.js'
import { catalogOf, type Exchange } from './exchange.js'
import { isLink, withReadableLinks } from './resources.js'
import { enqueue, goesToQueue, taskResult } from './tasks.js'
import { asToolError } from './tool-error.js'
import { withToolSpan } from './tracing.js'

type Result = Record<string, unknown>

/** An action that is hidden from this request is missing just as one that does not exist. */
function actionIn({ actions, actionArgument = 'action' }: Tool, args: Arguments): Action<never> | undefined {
  if (actions[0]?.name === null) return actions[0]
  const given = args[actionArgument]
  const named =
    typeof given === 'string' &&
    choiceMeant(
      given,
      actions.map(({ name }) => name),
    )
  return actions.find(({ name }) => name === named)
}

/** The steps that few calls have, in their order. None of them changes anything of the host's. */
async function runInSteps(exchange: Exchange, call: RunningCall, entered: Entered): Promise<CallToolResult> {
  const { admission, action, args } = entered
  const context = contextOf(admission, call) as never
  const isQueued = await goesToQueue(call, action)
  const parsed = (await action.check?.(args, context)) ?? args
  if (needsApproval(entered)) await spendApproval(exchange, call, entered, parsed)
  await call.confirm()
  const prepared = await action.prepare?.(args, context)
  if (call.isWaiting) return { content: [] }

  await call.confirm()
  call.starts(action)
  if (!isQueued) return action.invoke(args, context, prepared)
  call.offerTask(await enqueue(exchange, call, entered, prepared))
  return { content: [] }
}

function run(exchange: Exchange, call: RunningCall, entered: Entered): Promise<CallToolResult> {
  const { admission, action, args } = entered
  if (action.prepare || action.task || needsApproval(entered)) return runInSteps(exchange, call, entered)
  call.starts(action)
  return action.invoke(args, contextOf(admission, call) as never)
}
const tracedRun = withToolSpan(run)

/** A tool that is hidden from this request fails just as one that does not exist. */
export async function callTool(
  exchange: Exchange,
  name: string,
  sent: Arguments | string,
  call: RunningCall,
): Promise<Result> {
  const tool = catalogOf(exchange).tools.get(name)
  const given = readArguments(exchange, sent)
  const action = tool && actionIn(tool, given)
  const selector = tool?.actionArgument ?? 'action'
  if (!action) {
    await auditRefusal(exchange)
    if (!tool) throw new RpcError(RPC.params, `Unknown tool: ${name.slice(0, 100)}`)
    throw invalidArguments([`${selector}: give one of ${tool.actions.map((each) => each.name).join(', ')}`])
  }

  let result: Result
  let outcome: string
  try {
    const entering = enter(exchange, call, tool, action, action.name === null ? given : without(given, selector))
    const entered = entering instanceof Promise ? await entering : entering
    const returned = withNoteOn(entered.dropped, await tracedRun(exchange, call, entered))
    const task = call.task && (await taskResult(exchange, call, entered, call.task))
    result = task ?? (returned.content?.some(isLink) ? await withReadableLinks(exchange, call, returned) : returned)
    outcome = task ? 'task' : returned.isError ? 'failed' : 'ok'
  } catch (thrown) {
    if (thrown instanceof RpcError) throw thrown
    if (Object(thrown).needs === TASKS) await goesToQueue(call, { task: 'required' })
    const error = asToolError(thrown, name, exchange.request)
    result = error.toResult()
    outcome = error.code
  }
  // A round that only asked has done nothing, and a request for approval has a line of its own.
  const onlyAsked = !call.mayAct && (call.isWaiting || outcome === 'needs_person')
  if (!onlyAsked) exchange.core.usage.count(call.admission, tool.name)
  if ((action.writes || action.approve) && !onlyAsked) {
    const facts = { tool: name, action: action.name, function: call.ranFunction }
    await auditCall(exchange.core, call.admission, { ...facts, outcome: call.isWaiting ? 'needs_person' : outcome })
  }
  return result
}
