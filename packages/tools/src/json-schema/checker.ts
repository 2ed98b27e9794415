import { LRUCache } from 'lru-cache'
import type { Call } from '../context.js'
import { SchemaThread } from './schema-thread.js'
import type { Verdict } from './thread.js'

const QUICK_CHECK_MS = 25
const LONGEST_CHECK_MS = 500
const SET_APART_MS = 60_000

/**
 * Checks a client's input against a host's schema off the event loop, where a pattern that backtracks or a `$ref` that
 * multiplies holds up no request. A check that is not quick starts again on a second thread, where its caller then stays.
 */
export class SchemaChecker {
  readonly #quick = new SchemaThread()
  readonly #slow = new SchemaThread()
  readonly #setApart = new LRUCache<string, true>({ max: 10_000, ttl: SET_APART_MS })
  readonly #turns = new Map<string, Promise<Verdict>>()

  /** Each caller has one check under way at a time. One whose call ends while it waits is never made. */
  async check(caller: string, schema: object, input: unknown, call?: Pick<Call, 'signal' | 'pace'>): Promise<Verdict> {
    const ask = async (): Promise<Verdict> => {
      call?.signal.throwIfAborted()
      const quick = this.#setApart.has(caller) ? undefined : await this.#quick.ask(schema, input, QUICK_CHECK_MS)
      const { verdict, checkMs } =
        quick && 'problems' in quick.verdict ? quick : await this.#slow.ask(schema, input, LONGEST_CHECK_MS)
      if (checkMs > QUICK_CHECK_MS) this.#setApart.set(caller, true)
      await call?.pace(checkMs)
      return verdict
    }
    const turn = this.#turns.get(caller)?.then(ask, ask) ?? ask()
    this.#turns.set(caller, turn)
    return turn.finally(() => this.#turns.get(caller) === turn && this.#turns.delete(caller))
  }

  async close(): Promise<void> {
    await Promise.all([this.#quick.close(), this.#slow.close()])
  }
}
