import { Debt } from './debt.js'

const MIB = 1024 * 1024

/** What is shared out. A body counts twice: by its length and, once parsed, by the heap that its values take. */
type Stock = 'calls' | 'bodyBytes' | 'parsedBytes' | 'replyBytes'
type Amounts = Record<Stock, number>
const FOR_THE_REPLICA: Amounts = { calls: 1024, bodyBytes: 6 * MIB, parsedBytes: 24 * MIB, replyBytes: 96 * MIB }
const FOR_AN_ACCOUNT = { bodyBytes: 2 * MIB, parsedBytes: 8 * MIB, replyBytes: 16 * MIB }
const nothingHeld = (): Amounts => ({ calls: 0, bodyBytes: 0, parsedBytes: 0, replyBytes: 0 })
const SMALL_BODIES = 16 * 1024
/** A smaller body is parsed too quickly for anybody to notice. */
export const LARGE_BODY = 64 * 1024

/** While others are calling, one account gets this part of the replica's time, after a burst. */
const PART_OF_THE_TIME = 0.1
const BURST_MS = 20
/** Parsing a large body cannot be cut short, and everybody waits for it. So that gets a far smaller part. */
const PART_FOR_STALLS = 0.005
const BURST_OF_STALLS_MS = 50
const OTHERS_CALLING_MS = 1000
/** How soon an account that is held back by the replica's limits looks again. */
const RETRY_MS = 5

/** What a step needs room for: reading a body, starting a call, making a large reply, or only time to go on with one. */
export type Need = (typeof NEEDS)[number]
/** In the order in which they are served, so that what has begun is finished first. */
const NEEDS = ['time', 'reply', 'call', 'body', 'largeBody'] as const
const STOCKS: Record<Need, readonly Stock[]> = {
  time: [],
  reply: ['replyBytes'],
  call: ['calls', 'replyBytes'],
  body: ['bodyBytes'],
  largeBody: ['bodyBytes', 'parsedBytes'],
}

/** What all accounts hold together, and which of them last called without being a burden. */
interface Replica {
  readonly held: Amounts
  readonly limits: Amounts
  light: { share: object; at: number }[]
}

/** One account's part of this replica: its calls, its bytes in flight and its time. What does not fit waits its turn. */
export class Share<Flight> {
  /** Its requests that have not ended. */
  readonly flights: Flight[] = []
  readonly #held = nothingHeld()
  readonly #waiting: Record<Need, Set<() => void>> = {
    time: new Set(),
    reply: new Set(),
    call: new Set(),
    body: new Set(),
    largeBody: new Set(),
  }
  readonly #time = new Debt(PART_OF_THE_TIME, BURST_MS)
  readonly #stalls = new Debt(PART_FOR_STALLS, BURST_OF_STALLS_MS)
  /** What its costliest recent step took. A cost is known only afterwards, so the next steps are spaced by it. */
  #stepMs = 0
  #nextStepAt = 0
  #nextStallAt = 0
  #timer: NodeJS.Timeout | undefined
  #immediate: NodeJS.Immediate | undefined

  constructor(private readonly replica: Replica) {}

  get waiting(): number {
    const { reply, call, body, largeBody } = this.#waiting
    return reply.size + call.size + body.size + largeBody.size
  }

  isIdle(now: number): boolean {
    return (
      this.flights.length + this.#held.calls + this.#held.bodyBytes + this.#time.at(now) + this.#stalls.at(now) === 0
    )
  }

  /** Whether a step may go ahead at once. If not, it {@link wait}s. */
  isFree(need: Need, now: number): boolean {
    return this.#waiting[need].size === 0 && this.#hasRoom(need, now) && this.#pauseMs(now) === 0
  }

  /** An account that holds little is never kept out by others' large bodies. */
  hasRoomForSmall(bytes: number): boolean {
    return this.#held.bodyBytes + bytes <= SMALL_BODIES
  }

  /** Calls `go` in its turn, and `go` takes what it needs. Gives the function that leaves the queue. */
  wait(need: Need, go: () => void): () => void {
    this.#waiting[need].add(go)
    this.#wakeIn(0)
    return () => this.#waiting[need].delete(go)
  }

  /** A negative amount gives it back. */
  take(stock: Stock, amount: number): void {
    this.#held[stock] += amount
    this.replica.held[stock] += amount
    if (amount < 0 && this.waiting > 0) this.#wakeIn(0)
  }

  /** Time is owed in full only to others. Alone, an account owes just enough to be known as a heavy one. */
  charge(ms: number, now: number): void {
    this.#stepMs = Math.max(ms, this.#stepMs * 0.8)
    if (this.#time.add(ms, now) > BURST_MS && !this.#othersAreCalling(now)) this.#time.forgiveAbove(BURST_MS)
  }

  /** For the parsing of a large body. Even alone, an account leaves gaps between those, for whoever may come. */
  chargeStall(ms: number, now: number): void {
    this.#stalls.add(ms, now)
    if (!this.#othersAreCalling(now)) this.#stalls.forgiveAbove(BURST_OF_STALLS_MS + ms)
    this.leaveGapAfter(ms, now)
  }

  /** Also as a large body is let in, so that its cost is known before the next one is. */
  leaveGapAfter(stallMs: number, now: number): void {
    this.#nextStallAt = now + stallMs / PART_OF_THE_TIME
  }

  /** How long until its next large body may be parsed. */
  stallWaitMs(now: number): number {
    return Math.max(0, this.#nextStallAt - now, this.#othersAreCalling(now) ? this.#stalls.waitMs(now) : 0)
  }

  /** When the replica is full, an account that holds none of it still gets in, up to twice the replica's limit. */
  hasRoomIn(stock: Stock): boolean {
    const { held, limits } = this.replica
    const own = this.#held[stock]
    return own < limits[stock] && held[stock] < FOR_THE_REPLICA[stock] * (own > 0 ? 1 : 2)
  }

  /** Notes a request, so that heavy accounts make room for this one if it is not heavy itself. */
  arrive(flight: Flight, now: number): void {
    this.flights.push(flight)
    if (this.#time.at(now) > BURST_MS / 4) return
    const [last] = this.replica.light
    if (last?.share === this) last.at = now
    else this.replica.light = [{ share: this, at: now }, ...(last ? [last] : [])]
  }

  leave(flight: Flight): void {
    const last = this.flights.pop() as Flight
    if (last !== flight) this.flights[this.flights.indexOf(flight)] = last
  }

  #othersAreCalling(now: number): boolean {
    return this.replica.light.some(({ share, at }) => share !== this && now - at < OTHERS_CALLING_MS)
  }

  #pauseMs(now: number): number {
    const pause = Math.max(this.#time.waitMs(now), this.#nextStepAt - now)
    return pause > 0 && this.#othersAreCalling(now) ? pause : 0
  }

  #hasRoom(need: Need, now: number): boolean {
    if (need === 'largeBody' && this.stallWaitMs(now) > 0) return false
    return STOCKS[need].every((stock) => this.hasRoomIn(stock))
  }

  #wakeIn(ms: number): void {
    clearTimeout(this.#timer)
    clearImmediate(this.#immediate)
    if (ms > 0) this.#timer = setTimeout(() => this.#letOneGo(), ms)
    else this.#immediate = setImmediate(() => this.#letOneGo())
  }

  /** One step for each turn of the event loop, so that other accounts' requests come in between. */
  #letOneGo(): void {
    const needs = NEEDS.filter((need) => this.#waiting[need].size > 0)
    if (needs.length === 0) return
    const now = performance.now()
    const pause = Math.min(this.#pauseMs(now), OTHERS_CALLING_MS)
    const need = pause === 0 && needs.find((each) => this.#hasRoom(each, now))
    const [go] = need ? this.#waiting[need] : []
    if (go && need !== 'time' && need !== 'reply' && this.#stepMs > BURST_MS / 4) {
      this.#nextStepAt = now + this.#stepMs / PART_OF_THE_TIME
    }
    if (need && go && this.#waiting[need].delete(go)) go()
    this.#wakeIn(go ? 0 : pause || RETRY_MS)
  }
}

/** The shares of the accounts that are at work on this replica. */
export class Shares<Flight> {
  readonly #byAccount = new Map<string, Share<Flight>>()
  readonly #replica: Replica

  constructor(callsAtOnce: number) {
    this.#replica = { held: nothingHeld(), limits: { ...FOR_AN_ACCOUNT, calls: callsAtOnce }, light: [] }
  }

  of(accountId: string): Share<Flight> {
    const share = this.#byAccount.get(accountId) ?? new Share<Flight>(this.#replica)
    this.#byAccount.set(accountId, share)
    return share
  }

  /** Whether unread replies will soon keep out even accounts that have none. */
  get areClogged(): boolean {
    return this.#replica.held.replyBytes > FOR_THE_REPLICA.replyBytes * 1.25
  }

  flights(): Flight[] {
    return [...this.#byAccount.values()].flatMap(({ flights }) => flights)
  }

  forgetIdle(now: number): void {
    for (const [accountId, share] of this.#byAccount) if (share.isIdle(now)) this.#byAccount.delete(accountId)
  }
}
