import { once } from 'node:events'
import type { TokenAdmission } from '@roomkey/grants'
import { inTime } from '@roomkey/http'
import { type Action, type Call, type Supports, ToolError, type TraceHeaders } from '@roomkey/tools'
import { needsApproval, spendApproval } from './approval.js'
import { AskingCall, accessLost, whatWasDone } from './asking-call.js'
import type { Entered } from './entered.js'
import { acceptsEvents, type Exchange } from './exchange.js'
import type { Ending, Passenger } from './flight.js'
import type { Peer } from './peer.js'
import { stillAdmits } from './project-argument.js'
import type { Need } from './shares.js'
import { traceHeadersOf } from './trace-context.js'

export interface RpcRequest {
  readonly id: string | number
  readonly method: string
  readonly params?:
    | {
        readonly _meta?: { readonly progressToken?: unknown; readonly [name: string]: unknown }
        readonly [name: string]: unknown
      }
    | undefined
}

/** What a call that waits for anything is taken to cost, beyond the time that can be measured. */
const WAITING_COSTS_MS = 0.1
/** Work that ignores its signal keeps its place this long, so that leaving and calling again gains no places. */
const LINGER_MS = 10_000
/** It holds its request's body, though, and that counts for far longer. */
const HOLDS_BODY_MS = 600_000

/** A 2025 client cancels in a request of its own. Processes that share a grant may share an id; then neither is stopped. */
export function cancelCall({ flight }: Exchange, id: unknown): void {
  const [only, another] = flight.share.flights
    .filter(({ admission }) => admission.grant.id === flight.admission.grant.id)
    .flatMap(({ passengers }) => passengers.filter((each) => each.isRunningAs(id)))
  if (!another) only?.end('cancelled')
}

/** One request's work, from its turn to its result. Most tools look at neither signal nor progress, so those cost nothing. */
export class RunningCall extends AskingCall implements Call, Passenger {
  ranFunction?: string
  // Tools are handed this object and may log it, so whatever leads to the request or the grant is private.
  readonly #exchange: Exchange
  readonly #request: RpcRequest
  readonly #peer: Peer
  #admission: TokenAdmission
  #entered: Entered | undefined
  readonly #onEnd: ((error: ToolError) => void)[] = []
  #ended: ToolError | undefined
  #controller: AbortController | undefined
  #hasLeft = false
  #reserved = 0
  #condition: Passenger['holdsUnder'] | undefined

  constructor(exchange: Exchange, request: RpcRequest, peer: Peer) {
    super()
    this.#exchange = exchange
    this.#request = request
    this.#peer = peer
    this.#admission = exchange.flight.admission
    exchange.flight.passengers.push(this)
  }

  get request(): RpcRequest {
    return this.#request
  }

  get peer(): Peer {
    return this.#peer
  }

  /** The request's own or, once the call has named its project, that one narrowed to it. */
  get admission(): TokenAdmission {
    return this.#admission
  }

  get entered(): Entered | undefined {
    return this.#entered
  }

  set entered(entered: Entered) {
    this.#entered = entered
  }

  protected get accountId(): string {
    return this.#admission.account.id
  }

  /** From now on the call lasts only while this action is admitted, in this very project. */
  runsAs(action: Action<never>, admission: TokenAdmission): void {
    this.#admission = admission
    this.lastsWhile((later) => stillAdmits(this.#exchange.core, later, admission, action))
  }

  /**
   * Says what the call needs beyond a working grant. Do not turn this into a field that a function literal is assigned to:
   * V8 makes such a function in its old heap, where it would keep the whole request alive until a full collection.
   */
  lastsWhile(condition: Passenger['holdsUnder']): void {
    this.#condition = condition
  }

  holdsUnder(admission: TokenAdmission): boolean | Promise<boolean> {
    return this.#condition?.(admission) ?? true
  }

  supports(): Promise<Supports> {
    return this.peer.supports()
  }

  async requireApproval(shown: object): Promise<void> {
    const entered = this.#entered as Entered
    // Such a call has spent an approval before it was started.
    if (needsApproval(entered)) return
    this.mayAct = false
    await spendApproval(this.#exchange, this, entered, shown)
    await this.confirm()
    this.mayAct = true
  }

  get usesDpop(): boolean {
    return Boolean(this.#admission.claims?.cnf)
  }

  get traceHeaders(): TraceHeaders | undefined {
    return traceHeadersOf(this.#request, this.#exchange.request.headers)
  }

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController()
      if (this.#ended) this.#controller.abort()
    }
    return this.#controller.signal
  }

  progress(update: Parameters<Call['progress']>[0]): void {
    const progressToken = this.request.params?._meta?.progressToken
    const { flight } = this.#exchange
    if (progressToken === undefined || !acceptsEvents(this.#exchange)) return
    if (this.#ended || !flight.isFresh || flight.isBackedUp) return
    this.peer.notify({ method: 'notifications/progress', params: { ...update, progressToken } })
  }

  async confirm(): Promise<void> {
    const { flight } = this.#exchange
    if (!this.#ended && !flight.ended && !flight.isFresh) {
      await flight.check().catch(({ message }: Error) => {
        this.#exchange.request.log.warn(message)
        throw new ToolError('unavailable', `Access cannot be checked for the moment. ${whatWasDone(this.mayAct)}`)
      })
    }
    if (flight.ended) this.end(flight.ended)
    if (this.#ended) throw this.#ended
  }

  async pace(spentMs: number, bytes = 0): Promise<void> {
    this.#exchange.flight.share.charge(spentMs, performance.now())
    // Two calls that each kept their room while they waited for more could wait for each other.
    if (bytes > 0) this.#reserve(0)
    await (bytes > 0 ? this.#turn('reply', () => this.#reserve(bytes)) : this.#turn('time'))
  }

  isRunningAs(id: unknown): boolean {
    return this.request.id === id && !this.#hasLeft && !this.#ended
  }

  end(why: Ending): void {
    if (this.#ended) return
    const error = why === 'cancelled' ? new ToolError('failed', 'The call was cancelled.') : accessLost(this.mayAct)
    this.#ended = error
    for (const tell of this.#onEnd.splice(0)) tell(error)
    this.#controller?.abort()
  }

  /** Waits for its turn, and starts the work and gives its result only on a fresh check. It rejects as soon as it is ended. */
  async run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const { flight } = this.#exchange
    const { share } = flight
    // Of a batch, only the first may start at once. The others each wait for a turn of the event loop.
    if (flight.passengers[0] === this && share.isFree('call', flight.checkedAt)) share.take('calls', 1)
    else await this.#turn('call', () => share.take('calls', 1))

    let working: Promise<Result> | undefined
    flight.working += 1
    try {
      if (!this.#isCleared) await this.confirm()
      const start = performance.now()
      working = Promise.resolve(work())
      share.charge(performance.now() - start, start)
      const result = await this.#unlessEnded(working)
      const now = performance.now()
      if (now - start > WAITING_COSTS_MS) share.charge(WAITING_COSTS_MS, now)
      if (!this.#isCleared) await this.confirm()
      return result
    } catch (error) {
      // An error's words may hold the project's data too.
      if (!this.#isCleared) await this.confirm()
      throw error
    } finally {
      this.#leave(working)
    }
  }

  get #isCleared(): boolean {
    const { flight } = this.#exchange
    return !this.#ended && !flight.ended && flight.isFresh
  }

  #unlessEnded<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#ended) reject(this.#ended)
      this.#onEnd.push(reject)
      work.then(resolve, reject)
    })
  }

  /** Holds room for a result that is being made. Once it is handed to the reply, the flight holds that. */
  #reserve(bytes: number): void {
    if (this.#hasLeft || bytes === this.#reserved) return
    this.#exchange.flight.share.take('replyBytes', bytes - this.#reserved)
    this.#reserved = bytes
  }

  /** `take` runs as the turn comes, before anybody else can have the room. */
  #turn(need: Need, take?: () => void): Promise<void> {
    const { share } = this.#exchange.flight
    return new Promise((resolve, reject) => {
      if (this.#ended) return reject(this.#ended)
      const leave = share.wait(need, () => {
        this.#onEnd.splice(this.#onEnd.indexOf(giveUp), 1)
        take?.()
        resolve()
      })
      function giveUp(error: ToolError): void {
        leave()
        reject(error)
      }
      this.#onEnd.push(giveUp)
    })
  }

  #leave(working: Promise<unknown> | undefined): void {
    const { flight } = this.#exchange
    this.#reserve(0)
    this.#hasLeft = true
    // They lead to the result, which must not stay in memory for as long as the rest of its batch takes.
    this.#onEnd.length = 0
    const givePlace = (): void => flight.share.take('calls', -1)
    const giveBody = (): void => flight.workEnded()
    if (this.#ended && working) {
      inTime(LINGER_MS, () => working).then(givePlace, givePlace)
      Promise.race([working, once(AbortSignal.timeout(HOLDS_BODY_MS), 'abort')]).then(giveBody, giveBody)
    } else {
      givePlace()
      giveBody()
    }
  }
}
