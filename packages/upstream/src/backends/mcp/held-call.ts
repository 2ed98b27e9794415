import type { Demands } from '@roomkey/allowlist'
import type { Answer, Call, Question } from '@roomkey/tools'
import { tooSlow } from '../../errors.js'
import type { CallContext } from '../backend.js'
import type { ClientCall } from './channel.js'
import type { HeldFor } from './held-access.js'
import { questionIn } from './replies.js'

type Next = { readonly result: unknown } | { readonly question: Question }

/** A request that stays open at a 2025 server while the person is asked, and so may outlast the client's own request. */
export class HeldCall {
  readonly #stop = new AbortController()
  readonly #open: { readonly question: Question; answer(answer: Answer): void }[] = []
  readonly #result: Promise<unknown>
  /** The client's request that is waiting for it, if one is. */
  #call: Call | undefined
  #onQuestion = (): void => {}

  readonly heldFor: HeldFor

  constructor(
    { account, grantId, project, binding, call: first }: CallContext,
    demands: Demands | undefined,
    send: (clientCall: ClientCall) => Promise<unknown>,
  ) {
    this.heldFor = { grantId, accountId: account.id, usesDpop: first.usesDpop, project, binding, demands }
    this.#call = first
    this.#result = send({
      signal: this.#stop.signal,
      traceHeaders: first.traceHeaders,
      confirm: async () => this.#call?.confirm(),
      progress: (update) => this.#call?.progress(update),
      onQuestion: (params) =>
        new Promise((answer) => {
          this.#open.push({ question: questionIn(params), answer })
          this.#onQuestion()
        }),
    })
  }

  answer(answer: Answer): void {
    this.#open.shift()?.answer(answer)
  }

  stop(reason?: unknown): void {
    this.#stop.abort(reason)
  }

  /** Waits for the result or the next question. Only this time counts against `timeoutMs`, and not the person's. */
  async next(call: Call, timeoutMs: number): Promise<Next> {
    const cancel = (): void => this.stop(call.signal.reason)
    const timer = setTimeout(() => this.stop(tooSlow(timeoutMs)), timeoutMs)
    if (call.signal.aborted) cancel()
    call.signal.addEventListener('abort', cancel)
    this.#call = call
    try {
      return await new Promise<Next>((resolve, reject) => {
        this.#result.then((result) => resolve({ result }), reject)
        this.#onQuestion = () => this.#open[0] && resolve({ question: this.#open[0].question })
        this.#onQuestion()
      })
    } finally {
      this.#call = undefined
      clearTimeout(timer)
      call.signal.removeEventListener('abort', cancel)
    }
  }
}
