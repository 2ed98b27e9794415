import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import type { Core } from '@roomkey/grants'
import { type Answer, type Call, NO_CALL, type Question, ToolError, type ToolErrorCode } from '@roomkey/tools'
import { LRUCache } from 'lru-cache'
import { tooSlow, UpstreamFailure } from '../../errors.js'
import { isStillAdmitted } from './held-access.js'
import type { HeldCall } from './held-call.js'
import { type Address, Mailbox, MailboxFull, newAddress } from './mailbox.js'

/** As long as the gate gives a person to answer. */
const HOLD_MS = 10 * 60_000
const MOST_HELD = 10_000
const MOST_HELD_EACH = 20
const CHECK_EVERY_MS = 1000
/** So many held calls are checked at a time, which leaves Postgres and the directory room for requests. */
const CHECKS_AT_ONCE = 20
/** A letter is taken back this soon and left anew, so that the holder acts on no check older than a second. */
const LETTER_LIES_MS = 400
/** A holder that takes none of this many has stopped. */
const LETTERS = 8
const REPLY_TRAVELS_MS = 5000

/** Where a call is held. It goes through the client, sealed by the gate. */
export interface Ticket extends Address {
  readonly holder: string
}

/** What comes of an answer: the call's result, or its next question. */
export type Step = { readonly result: unknown } | { readonly question: Question; readonly ticket: Ticket }

/** To the holder, from the replica that has got the answer. A letter at `stopAt` cancels the call. */
interface Forwarded {
  readonly answer?: Answer | undefined
  readonly replyTo: Address
  readonly stopAt: Address
}

/** From the holder. It is empty if the call is no longer held. */
interface Returned {
  readonly step?: Step | undefined
  readonly error?: { readonly code: ToolErrorCode; readonly message: string; readonly details?: ToolError['details'] }
}

/** The calls that wait for an answer, which may reach any replica. A command has no mailbox, and gets its own answers. */
export class HeldCalls {
  readonly #holder = randomUUID()
  readonly #held = new LRUCache<string, { held: HeldCall; stopLooking: (() => void) | undefined }>({
    max: MOST_HELD,
    ttl: HOLD_MS,
    ttlAutopurge: true,
    dispose({ held, stopLooking }, _, why) {
      stopLooking?.()
      if (why !== 'delete') held.stop()
    },
  })

  readonly #mailbox: Mailbox | undefined
  #isChecking = false

  constructor(
    private readonly timeoutMs: number,
    private readonly core: Core | undefined,
  ) {
    this.#mailbox = core && new Mailbox(core)
  }

  /** One account's unanswered questions push out only its own. */
  keep(held: HeldCall): Ticket {
    const { accountId, grantId } = held.heldFor
    const own = [...this.#held.entries()].filter(([, other]) => other.held.heldFor.accountId === accountId)
    for (const [id] of own.slice(MOST_HELD_EACH - 1)) this.#stop(id)
    const ticket = { ...newAddress(grantId), holder: this.#holder }
    const mailbox = this.#mailbox
    const stopLooking = mailbox?.expect<Forwarded>(ticket, (letter) => this.#serve(mailbox, ticket, letter))
    this.#held.set(ticket.id, { held, stopLooking })
    if (this.core && !this.#isChecking) void this.#keepChecking(this.core)
    return ticket
  }

  /** Gives the answer to its call, wherever that is held. It gives nothing if the call is held no more. */
  resume(ticket: Ticket, answer: Answer | undefined, call: Call): Promise<Step | undefined> {
    if (ticket.holder === this.#holder || !this.#mailbox) return this.#resumeHere(ticket, answer, call)
    return this.#forward(this.#mailbox, ticket, answer, call)
  }

  close(): void {
    for (const { held } of this.#held.values()) held.stop()
    this.#held.clear()
  }

  #stop(id: string): void {
    this.#held.peek(id)?.held.stop()
    this.#held.delete(id)
  }

  /** The gate checks a call only while a request waits for it. Between two requests, that is done here. */
  async #keepChecking(core: Core): Promise<void> {
    this.#isChecking = true
    while (this.#held.size > 0) {
      await setTimeout(CHECK_EVERY_MS, undefined, { ref: false })
      const unchecked = [...this.#held.entries()].values()
      const checkRest = async (): Promise<void> => {
        for (const [id, { held }] of unchecked) {
          // An outage ends nothing: no answer is passed on without a fresh check.
          if (!(await isStillAdmitted(core, held.heldFor).catch(() => true))) this.#stop(id)
        }
      }
      await Promise.all(Array.from({ length: CHECKS_AT_ONCE }, checkRest))
    }
    this.#isChecking = false
  }

  async #resumeHere({ id }: Ticket, answer: Answer | undefined, call: Call): Promise<Step | undefined> {
    const held = this.#held.get(id)?.held
    if (!held) return undefined
    this.#held.delete(id)
    if (answer) held.answer(answer)
    const next = await held.next(call, this.timeoutMs)
    return 'result' in next ? next : { ...next, ticket: this.keep(held) }
  }

  /** The holder's side. The other replica goes on checking the caller's access, and says when to stop. */
  async #serve(mailbox: Mailbox, ticket: Ticket, { answer, replyTo, stopAt }: Forwarded): Promise<void> {
    const stop = new AbortController()
    const stopLooking = mailbox.expect(stopAt, () => stop.abort())
    const returned = await this.#resumeHere(ticket, answer, { ...NO_CALL, signal: stop.signal }).then(
      (step): Returned => ({ step }),
      (error: unknown): Returned => {
        const isForClient = error instanceof ToolError
        if (!isForClient && !stop.signal.aborted) mailbox.warn(error)
        const { code, message, details } = isForClient
          ? error
          : new UpstreamFailure('broke off. It may still have acted.')
        return { error: { code, message, details } }
      },
    )
    stopLooking()
    if (!stop.signal.aborted) await mailbox.followUp(replyTo, returned)
  }

  async #forward(mailbox: Mailbox, ticket: Ticket, answer: Answer | undefined, call: Call): Promise<Step | undefined> {
    const letter = { answer, replyTo: newAddress(ticket.grantId), stopAt: newAddress(ticket.grantId) }
    let stopLooking = (): void => {}
    const reply = new Promise<Returned>((resolve) => {
      stopLooking = mailbox.expect(letter.replyTo, resolve)
    })
    let returned: Returned | undefined
    try {
      for (let sent = 0, isTaken = false; !isTaken; sent++) {
        if (sent === LETTERS) return undefined
        await call.confirm()
        await mailbox.leave(ticket, letter)
        returned = await within(LETTER_LIES_MS, reply)
        isTaken = returned !== undefined || !(await mailbox.takeBack(ticket))
      }
      returned ??= await within(this.timeoutMs + REPLY_TRAVELS_MS, reply, call.signal)
      if (!returned) throw tooSlow(this.timeoutMs)
    } catch (error) {
      if (!(error instanceof MailboxFull)) mailbox.followUp(letter.stopAt, {}).catch(mailbox.warn)
      throw error
    } finally {
      stopLooking()
    }
    const { step, error } = returned
    if (error) throw new ToolError(error.code, error.message, error.details)
    return step
  }
}

/** The reply if it comes in time, and otherwise nothing. */
async function within(ms: number, reply: Promise<Returned>, signal?: AbortSignal): Promise<Returned | undefined> {
  const done = new AbortController()
  const stopped = AbortSignal.any(signal ? [signal, done.signal] : [done.signal])
  return Promise.race([reply, setTimeout(ms, undefined, { signal: stopped })]).finally(() => done.abort())
}
