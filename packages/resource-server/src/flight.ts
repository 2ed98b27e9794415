import type { ServerResponse } from 'node:http'
import type { TokenAdmission } from '@roomkey/grants'
import { type BodyFacts, HttpError } from '@roomkey/http'
import { PIECE } from './long-json.js'
import { LARGE_BODY, type Share } from './shares.js'

/** Nothing is started or sent on a check older than a second. The rest of that second is for getting it done. */
const FRESH_MS = 900
/** A check that itself took that long is still the freshest to be had, for a moment. */
const JUST_ANSWERED_MS = 100
/** What it costs to read, parse and collect a byte of JSON, roughly. */
const MS_FOR_A_BYTE = 1 / 100_000
/** What it costs to make, examine and collect a byte of parsed values. */
const MS_FOR_A_PARSED_BYTE = 1 / 300_000
/** Parsed values that take less than the request itself are not counted. */
const LIGHT = 16 * 1024
/** A byte of a reply has also been fetched, from Postgres or a disk. */
const MS_FOR_A_SENT_BYTE = 2 * MS_FOR_A_BYTE
const WAIT_FOR_ROOM_MS = 5000
const MOST_WAITING = 2000

/** Why work ends before its time. */
export type Ending = 'cancelled' | 'access_lost'

/** A piece of work that a flight carries, and can end. */
export interface Passenger {
  /** Whether it would still be admitted. */
  holdsUnder(admission: TokenAdmission): boolean | Promise<boolean>
  isRunningAs(rpcId: unknown): boolean
  end(why: Ending): void
}

export type Recheck = (admission: TokenAdmission) => Promise<TokenAdmission | undefined>

export const TOO_MANY_BODIES = 'This account has sent too many large bodies. Nothing was done; try again shortly.'
const TOO_MANY_CALLS = 'This account has too many calls under way. Nothing was done; try again shortly.'

function busy(message: string, waitMs = 0): HttpError {
  return new HttpError(429, 'temporarily_unavailable', message, { 'retry-after': Math.ceil(waitMs / 1000) || 1 })
}

/** One admitted HTTP request, until the last byte of its reply has left: what it holds, and how fresh its check is. */
export class Flight {
  /** Set once the grant is refused, or the client has gone. */
  ended: Ending | undefined
  /** When the client last left bytes unread with none having gone out since. */
  stalledSince: number | undefined
  /** Finished work stays too, since its result may not have left yet. */
  readonly passengers: Passenger[] = []
  /** How many pieces of work still hold its body. One that ignores its signal outlasts the request. */
  working = 0
  /** When the last check was answered. */
  checkedAt = performance.now()
  /** Set if the reply leaves bit by bit. */
  stream: { readonly unsentBytes: number; destroy(): void } | undefined
  #checking: Promise<void> | undefined
  #leaveQueue: (() => void) | undefined
  #bodyBytes = 0
  #parsedBytes = 0
  #hasBody = false
  #replyBytes = 0

  constructor(
    public admission: TokenAdmission,
    /** When the last check was asked for, from which its age counts. */
    public askedAt: number,
    readonly share: Share<Flight>,
    readonly response: ServerResponse,
    private readonly recheck: Recheck,
  ) {
    share.arrive(this, this.checkedAt)
  }

  get isFresh(): boolean {
    const now = performance.now()
    return now - this.askedAt < FRESH_MS || now - this.checkedAt < JUST_ANSWERED_MS
  }

  /** Whether the reply has bytes that its client has not taken. */
  get isBackedUp(): boolean {
    const { writableNeedDrain, writableEnded, writableFinished } = this.response
    return writableNeedDrain || (writableEnded && !writableFinished) || (this.stream?.unsentBytes ?? 0) > PIECE
  }

  /** Takes room for the body, before it is read. It gives a promise only if it must wait, and then not for long. */
  makeRoomFor(bytes: number): Promise<void> | undefined {
    const { share } = this
    const need = bytes > LARGE_BODY ? 'largeBody' : 'body'
    if (share.hasRoomForSmall(bytes) || share.isFree(need, this.checkedAt)) return void this.#letBodyIn(bytes)
    this.checkRoomFor(1)
    return new Promise((resolve, reject) => {
      // Node reads a refused body to its end, so even refusals take turns.
      const timer = setTimeout(() => {
        leave()
        leave = share.wait('time', () => {
          share.charge(bytes * MS_FOR_A_BYTE, performance.now())
          this.#leaveQueue?.()
        })
      }, WAIT_FOR_ROOM_MS)
      let leave = share.wait(need, () => {
        clearTimeout(timer)
        this.#leaveQueue = undefined
        resolve(this.#letBodyIn(bytes))
      })
      this.#leaveQueue = () => {
        clearTimeout(timer)
        leave()
        reject(need === 'body' ? busy(TOO_MANY_CALLS) : busy(TOO_MANY_BODIES, share.stallWaitMs(performance.now())))
      }
    })
  }

  /** The body's real length and weight are known only once it has been read. It throws if there is no room for that. */
  bodyRead({ length, weight }: BodyFacts): void {
    this.#hasBody = true
    this.#holdBody(length)
    if (!this.parsed(length, weight)) throw busy(TOO_MANY_BODIES)
  }

  /** A body that could not be parsed costs the same time. */
  bodyRefused({ length, weight }: BodyFacts): void {
    if (!this.#hasBody) this.#chargeParsing(length, weight)
  }

  /** Charges for JSON that has been parsed, and takes room for it. Without room it gives `false`: drop the values. */
  parsed(length: number, weight: number): boolean {
    this.#chargeParsing(length, weight)
    if (weight < LIGHT || this.ended === 'cancelled') return true
    if (!this.share.hasRoomIn('parsedBytes')) return false
    this.share.take('parsedBytes', weight)
    this.#parsedBytes += weight
    return true
  }

  checkRoomFor(calls: number): void {
    if (this.share.waiting + calls > MOST_WAITING) throw busy(TOO_MANY_CALLS)
  }

  /** Counts bytes that have been handed to the reply. */
  sent(bytes: number): void {
    this.share.charge(bytes * MS_FOR_A_SENT_BYTE, performance.now())
    this.#holdReply(this.#replyBytes + bytes)
  }

  /** The client has taken all that was handed to the socket. */
  drained(): void {
    this.stalledSince = undefined
    this.recountReply()
  }

  /** Gives back the room of what has left. */
  recountReply(): void {
    this.#holdReply((this.stream?.unsentBytes ?? 0) + (this.response.writableLength || 0))
  }

  /** Makes the live decision again, and ends what it no longer admits. It rejects in an outage, and ends nothing. */
  check(): Promise<void> {
    this.#checking ??= this.#check().finally(() => {
      this.#checking = undefined
    })
    return this.#checking
  }

  workEnded(): void {
    this.working -= 1
    this.#freeBodyIfDone()
  }

  /** The reply has been sent, or its client has gone. */
  land(): void {
    if (this.ended === 'cancelled') return
    this.#leaveQueue?.()
    this.#holdReply(0)
    this.ended = 'cancelled'
    this.stream?.destroy()
    this.share.leave(this)
    this.#freeBodyIfDone()
    if (!this.response.writableFinished) for (const passenger of this.passengers) passenger.end('cancelled')
  }

  async #check(): Promise<void> {
    const askedAt = performance.now()
    const admission = await this.recheck(this.admission)
    if (admission) this.admission = admission
    else this.ended ??= 'access_lost'
    const passengers = [...this.passengers]
    const holding = await Promise.all(passengers.map((each) => admission && each.holdsUnder(admission)))
    const lost = passengers.filter((_, index) => !holding[index])
    this.askedAt = askedAt
    this.checkedAt = performance.now()
    // What has been written cannot be taken back, so it must not go on leaving.
    if (lost.length > 0 && this.isBackedUp) this.response.destroy()
    for (const passenger of lost) passenger.end('access_lost')
  }

  #freeBodyIfDone(): void {
    if (this.ended !== 'cancelled' || this.working > 0) return
    this.share.take('bodyBytes', -this.#bodyBytes)
    this.share.take('parsedBytes', -this.#parsedBytes)
    this.#bodyBytes = 0
    this.#parsedBytes = 0
  }

  #chargeParsing(length: number, weight: number): void {
    const [ms, now] = [length * MS_FOR_A_BYTE + weight * MS_FOR_A_PARSED_BYTE, performance.now()]
    this.share.charge(ms, now)
    if (length > LARGE_BODY) this.share.chargeStall(ms, now)
  }

  #holdReply(bytes: number): void {
    if (this.ended === 'cancelled') return
    this.share.take('replyBytes', bytes - this.#replyBytes)
    this.#replyBytes = bytes
  }

  #letBodyIn(bytes: number): void {
    this.#holdBody(bytes)
    // One with no `Content-Length` is only taken to be large, and most are not.
    if (bytes > LARGE_BODY && this.response.req.headers['content-length'])
      this.share.leaveGapAfter(bytes * MS_FOR_A_BYTE, performance.now())
  }

  #holdBody(bytes: number): void {
    if (this.ended === 'cancelled') return
    this.share.take('bodyBytes', bytes - this.#bodyBytes)
    this.#bodyBytes = bytes
  }
}
