import { type Answer, ToolError } from '@roomkey/tools'
import { UpstreamFailure } from '../../errors.js'
import { digitsAsText } from '../../loose-json.js'
import type { CallContext } from '../backend.js'
import type { Channel, RpcRequest } from './channel.js'
import { HeldCall } from './held-call.js'
import type { HeldCalls, Step, Ticket } from './held-calls.js'
import { questionsIn } from './replies.js'

const LONGEST_CALL_MS = 24 * 60 * 60_000
const KEY = 'question'

/** Of a 2025 server: the request that is held open, each question so far, and the answers to all but the last. */
interface Held {
  readonly ticket: Ticket
  readonly asked: readonly string[]
  readonly answers: readonly Answer[]
}

/** What goes through the client between two rounds. The gate seals it to the grant and the arguments. */
interface State {
  /** Of a 2026-07-28 server: its own state. */
  readonly requestState?: unknown
  readonly held?: Held
}

/** Sends requests, and passes the server's questions to the client, whichever generation each of them speaks. */
export class Relay {
  constructor(
    private readonly channel: Channel,
    private readonly heldCalls: HeldCalls,
  ) {}

  async send(given: RpcRequest, context: CallContext): Promise<unknown> {
    const { call } = context
    const supports = await call.supports()
    const { requestState, held }: State = Object(call.relayed?.state)
    const more = call.relayed && !held && { requestState, inputResponses: call.relayed.answers }
    const request = { ...given, params: { ...given.params, ...more }, supports, call }
    // A call that is held may have acted, whatever its client declares in a later round.
    const result = await (held || supports.form || supports.url
      ? this.#hold(request, context, held)
      : this.channel.request(context, request))
    if (Object(result).resultType !== 'input_required') return result

    const { inputRequests, requestState: next } = Object(result)
    const questions = questionsIn(inputRequests)
    if (Object.keys(questions).length === 0 && typeof next !== 'string') {
      throw new UpstreamFailure('asked for more input, and did not say which.', undefined, 'failed')
    }
    return call.relay(questions, { requestState: digitsAsText(next ?? undefined) } satisfies State)
  }

  /** Sends a request that may be asked a question, or takes up the one that was. */
  async #hold(request: RpcRequest, context: CallContext, before: Held | undefined): Promise<unknown> {
    const { call } = context
    const { asked = [], answers: earlier = [] } = before ?? {}
    const latest = call.relayed?.answers[KEY]
    const answers = before && latest ? [...earlier, latest] : earlier
    function conclude(step: Step, answered: number): unknown {
      if ('result' in step) return step.result
      const { question, ticket } = step
      const held = {
        ticket,
        asked: [...asked.slice(0, answered), question.message],
        answers: answers.slice(0, answered),
      }
      return call.relay({ [KEY]: question }, { held } satisfies State)
    }

    await call.confirm()
    const resumed = before && (await this.heldCalls.resume(before.ticket, latest, call))
    if (resumed) return conclude(resumed, answers.length)
    if (before && request.once) {
      const advice = 'It may have acted, so look before you call again.'
      throw new ToolError(
        'conflict',
        `The call that asked is no longer open, and may already have got this answer. ${advice}`,
      )
    }

    // A read whose replica has stopped is made again, and given the same answers to the same questions.
    const held = new HeldCall(context, request.demands, (clientCall) =>
      this.channel.request(context, { ...request, call: clientCall, timeoutMs: LONGEST_CALL_MS }),
    )
    for (let turn = 0; ; turn++) {
      const next = await held.next(call, request.timeoutMs)
      if ('result' in next) return next.result
      const answer = answers[turn]
      if (answer && asked[turn] === next.question.message) held.answer(answer)
      else return conclude({ ...next, ticket: this.heldCalls.keep(held) }, turn)
    }
  }
}
