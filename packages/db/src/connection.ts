import { setTimeout as sleep } from 'node:timers/promises'
import { Unavailable } from '@roomkey/http'
import pg from 'pg'
import { cancelStatement } from './cancel.js'
import { classify, Silent, Stalled, UnsuitablePooler } from './errors.js'
import type { Statement } from './statement.js'

/** How long Postgres has to confirm that it has stopped, before the link is taken for dead. */
const CANCEL_MS = 1000
const CANCEL_PAUSE_MS = 10

type Refuse = (error: unknown) => void

/**
 * A connection out of the pool. It waits `patienceMs` for each answer, or for ever if that is 0. After an outage it
 * may be mid-statement or mid-transaction, so it is never used again.
 */
export class Connection {
  readonly #unanswered = new Set<Refuse>()
  #failures: Map<string, unknown> | undefined
  #broken: Unavailable | undefined
  #timer: NodeJS.Timeout | undefined
  #answers = 0

  constructor(
    private readonly client: pg.PoolClient & pg.Client,
    private readonly patienceMs: number,
    private readonly onSilence: () => void,
  ) {}

  query(statement: string | Statement, values: unknown[] = []): Promise<pg.QueryResult> {
    if (this.#broken) return Promise.reject(this.#broken)
    const { name, text } = typeof statement === 'string' ? { name: undefined, text: statement } : statement
    return new Promise((resolve, refuse) => {
      this.#unanswered.add(refuse)
      if (this.patienceMs > 0) this.#timer ??= setTimeout(() => this.#checkSilence(), this.patienceMs)
      const query = new pg.Query(text, values, (cause, result) => {
        this.#noteAnswer(refuse)
        if (cause) refuse(this.#explain(cause, name))
        else resolve(result)
      })
      // Given a name in its options, pg would first copy them property by property, which is half its cost of a query.
      this.client.query(Object.assign(query, { name }))
    })
  }

  /** Sends the statements of this tick in one write. */
  gather(): void {
    const { stream } = this.client.connection
    stream.cork()
    process.nextTick(() => stream.uncork())
  }

  release(): void {
    if (this.#broken) void this.#discard()
    else this.client.release()
  }

  #noteAnswer(refuse: Refuse): void {
    this.#answers += 1
    this.#unanswered.delete(refuse)
    if (this.#unanswered.size > 0) this.#timer?.refresh()
    else {
      clearTimeout(this.#timer)
      this.#timer = undefined
    }
  }

  /** If it was this process that stood still, the answer is waiting in the socket, which is read before an immediate. */
  #checkSilence(): void {
    const before = this.#answers
    setImmediate(() => {
      if (this.#answers > before) return
      this.onSilence()
      this.#giveUp(new Silent(`Postgres is unavailable: no answer in ${this.patienceMs} ms`))
    })
  }

  #giveUp(error: Stalled): void {
    this.#broken = error
    for (const refuse of this.#unanswered) refuse(error)
  }

  #explain(cause: Error, name: string | undefined): unknown {
    let error = classify(cause)
    if (name) {
      this.#failures ??= new Map()
      // When preparing a statement fails, those pipelined behind it find their name missing. No pooler lost it.
      if (error instanceof UnsuitablePooler) error = this.#failures.get(name) ?? error
      this.#failures.set(name, error)
    }
    if (error instanceof Stalled) this.#giveUp(error)
    else if (error instanceof Unavailable) this.#broken = error
    return error
  }

  /**
   * A backend that waits for a lock does not notice that its socket has closed. So its statements are cancelled first,
   * and only then does its place in the pool go to another.
   */
  async #discard(): Promise<void> {
    const signal = AbortSignal.timeout(CANCEL_MS)
    while (this.#unanswered.size > 0 && !signal.aborted) {
      await cancelStatement(this.client, signal)
      await sleep(CANCEL_PAUSE_MS)
    }
    drop(this.client)
  }
}

/** Takes a connection out of its pool without a goodbye, which a dead link would never answer. */
export function drop(client: pg.PoolClient & pg.Client): void {
  client.connection.stream.destroy()
  client.release(true)
}
