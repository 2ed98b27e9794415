import { randomBytes } from 'node:crypto'
import { tooSlow } from '../../errors.js'
import { isRecord } from '../../loose-json.js'
import type { ClientCall } from './channel.js'
import { type Message, rpcFailure } from './messages.js'

const REPLICA = randomBytes(12).toString('base64url')
let requests = 0

/** A request that waits for its answer, until its time is up or its call is cancelled. */
export class Pending {
  /** Also its progress token. No two sessions share one, since some servers route answers by id alone. */
  readonly id = `${REPLICA}:${++requests}`
  readonly result: Promise<unknown>
  isDone = false
  /** Whether it was Roomkey that stopped waiting. The server may then still be at work. */
  wasGivenUp = false
  /** Set once its own reply has ended, and the answer is due on the session's stream. */
  isDueElsewhere = false
  readonly #requests = new AbortController()
  readonly #timer: NodeJS.Timeout
  #resolve!: (result: unknown) => void
  #reject!: (error: unknown) => void

  constructor(
    readonly call: ClientCall | undefined,
    timeoutMs: number,
  ) {
    this.result = new Promise((resolve, reject) => {
      this.#resolve = resolve
      this.#reject = reject
    })
    this.#timer = setTimeout(() => this.#giveUp(tooSlow(timeoutMs)), timeoutMs)
    call?.signal.addEventListener('abort', this.#cancel)
  }

  /** For its HTTP requests. */
  get signal(): AbortSignal {
    return this.#requests.signal
  }

  answer({ result, error }: Message): void {
    this.#finish()
    if (isRecord(error)) this.#reject(rpcFailure(error))
    else this.#resolve(result)
  }

  fail(error: unknown): void {
    if (this.isDone) return
    this.#finish()
    this.#reject(error)
    this.hangUp()
  }

  /** Ends whichever of its HTTP requests are still open. */
  hangUp(): void {
    this.#requests.abort()
  }

  readonly #cancel = (): void => this.#giveUp(this.call?.signal.reason)

  #giveUp(reason: unknown): void {
    this.wasGivenUp = true
    this.fail(reason)
  }

  #finish(): void {
    this.isDone = true
    clearTimeout(this.#timer)
    this.call?.signal.removeEventListener('abort', this.#cancel)
  }
}
