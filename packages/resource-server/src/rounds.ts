import { largeIntegerProblem } from '@roomkey/http'
import { invalidArguments, ToolError } from '@roomkey/tools'
import { checkAskable, inputRequestsOf } from './asking-call.js'
import type { RunningCall } from './call.js'
import { answerSchema, type Kept } from './conversation.js'
import { type Entered, subjectOf } from './entered.js'
import { RPC, RpcError } from './errors.js'
import type { Exchange } from './exchange.js'
import { NO_SECRET, type Sealer } from './seal.js'

type Result = Record<string, unknown>

/** How long a person has to answer. */
export const ANSWER_MS = 10 * 60_000

export function sealerOf({ sealer, request }: Exchange): Sealer {
  if (sealer) return sealer
  request.log.error(NO_SECRET)
  throw new ToolError('unavailable', NO_SECRET)
}

export function comesWithAnswers({ request: { params }, peer }: RunningCall): boolean {
  return !peer.elicit && (params?.requestState !== undefined || params?.inputResponses !== undefined)
}

/** What a client may have sent as answers, less whatever is none. */
export function answersIn(inputResponses: unknown): Kept['answers'] {
  const problem = largeIntegerProblem(inputResponses, 'inputResponses')
  if (problem) throw invalidArguments([problem])
  const parsed = Object.entries(Object(inputResponses)).map(([key, each]) => [key, answerSchema.safeParse(each).data])
  return Object.fromEntries(parsed.filter(([, answer]) => answer))
}

/** Takes up a call where its last round left it, which may have been on another replica. */
export async function resume(exchange: Exchange, call: RunningCall, entered: Entered): Promise<void> {
  const { requestState, inputResponses } = call.request.params ?? {}
  const kept = await exchange.sealer?.open<Kept>('request state', subjectOf(call.request.method, entered), requestState)
  if (requestState !== undefined && !kept) {
    throw new RpcError(RPC.params, 'The requestState has expired or is not this call’s. Call again without it.')
  }
  call.conversation.resume(kept, answersIn(inputResponses))
  await call.confirm()
}

/** Runs a handler until it has no question left. It starts from its top each time, in both generations alike. */
export async function inRounds(exchange: Exchange, call: RunningCall, work: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      const result = await work()
      if (!call.isWaiting) return result
    } catch (error) {
      if (!call.isWaiting) throw error
    }
    const sealer = sealerOf(exchange)
    const { questions, kept } = call.conversation.pause()
    checkAskable(questions, await call.supports())
    if (!call.peer.elicit) {
      const subject = subjectOf(call.request.method, call.entered as Entered)
      const requestState = await sealer.seal('request state', subject, kept, ANSWER_MS)
      return { resultType: 'input_required', inputRequests: inputRequestsOf(questions), requestState }
    }
    call.mayAct = false
    call.runsOnApproval = false
    call.conversation.resume(kept, await call.peer.elicit(questions, call))
    await call.confirm()
  }
}
