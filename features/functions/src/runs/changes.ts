import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { OwnClient } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import { Unavailable } from '@roomkey/http'
import type pg from 'pg'
import type { RunMetrics } from '../queue/metrics.js'
import { keepAlive, pause } from '../queue/outage.js'
import { type Run, readRun } from './run.js'

/** A trigger sends a run's key here when the run ends, asks or is answered. */
const CHANNEL = 'roomkey_runs'
const ANY_RUN = Symbol('any run')
const PROBE_EVERY_MS = 5000
const PROBE = { name: 'runs-probe', text: `select pg_notify('${CHANNEL}', $1)` }
const DEAF =
  'notifications from Postgres do not arrive. A pooler in transaction mode drops LISTEN: ' +
  'set DATABASE_LISTEN_URL to a direct connection to the same database.'

export const MAX_WAIT_SECONDS = 25

export interface Waiting {
  readonly seconds: number
  readonly signal: AbortSignal
  until(run: Run): boolean
}

/** Lets requests wait for a run to change, on whichever replica that happens, without polling. */
export class RunChanges {
  readonly #events = new EventEmitter().setMaxListeners(0)

  constructor(
    private readonly core: Core,
    private readonly closing: AbortSignal,
  ) {
    closing.addEventListener('abort', () => this.#events.emit(ANY_RUN))
  }

  /**
   * Gives the run once `until` holds or the time is up, and nothing if it was deleted. Through an outage it gives what
   * it last knew: an error would keep the caller from learning the id of a run that is safely stored.
   */
  async wait(known: Run, { seconds, signal, until }: Waiting): Promise<Run | undefined> {
    let run: Run | undefined = known
    const deadline = performance.now() + seconds * 1000
    const left = (): number => (signal.aborted || this.closing.aborted ? 0 : deadline - performance.now())
    for (let over = left() <= 0; run && !until(run) && !over; ) {
      // That a run has started, or logged a line, is not announced. So it is read once more when the time is up.
      over = left() <= 0
      // Subscribing comes before reading, so that no change falls between the two.
      const change = this.#next(known.key, Math.max(0, left()), signal)
      try {
        run = await readRun(this.core.byKey, known.key)
        if (run && !until(run) && !over) await change.happened
      } catch (error) {
        if (!(error instanceof Unavailable)) throw error
        await pause(Math.max(0, Math.min(left(), 500)), signal)
      } finally {
        change.forget()
      }
    }
    return run
  }

  #next(key: string, ms: number, signal?: AbortSignal): { happened: Promise<boolean>; forget(): void } {
    let settle: (heard: boolean) => void
    const happened = new Promise<boolean>((resolve) => {
      settle = resolve
    })
    const hear = (): void => settle(true)
    const timer = setTimeout(() => settle(false), Math.ceil(ms))
    this.#events.on(`about ${key}`, hear).on(ANY_RUN, hear)
    signal?.addEventListener('abort', hear)
    const forget = (): void => {
      clearTimeout(timer)
      this.#events.off(`about ${key}`, hear).off(ANY_RUN, hear)
      signal?.removeEventListener('abort', hear)
    }
    return { happened, forget }
  }

  /** Listens until closing. A probe proves that it still hears, which an open connection alone does not. */
  listen(connection: pg.ClientConfig, { up }: RunMetrics): Promise<void> {
    const { log, run, settings } = this.core
    return keepAlive('The listener for runs', { log, signal: this.closing }, async (working) => {
      const lost = new AbortController()
      const signal = AbortSignal.any([this.closing, lost.signal])
      const client = new OwnClient(connection)
      client.on('error', (error) => lost.abort(error))
      client.on('notification', ({ payload }) => this.#events.emit(`about ${payload}`))
      try {
        await client.connect()
        await client.query(`listen ${CHANNEL}`)
        // What changed while nobody listened was announced to nobody.
        this.#events.emit(ANY_RUN)
        while (!signal.aborted) {
          const word = randomUUID()
          const echo = this.#next(word, settings.limits.queryMs, signal)
          const heard = await run(PROBE, [word])
            .then(() => echo.happened)
            .finally(echo.forget)
          if (signal.aborted) break
          if (!heard) throw new Error(DEAF)
          up.set({ part: 'listener' }, 1)
          working()
          await pause(PROBE_EVERY_MS, signal)
        }
        lost.signal.throwIfAborted()
      } finally {
        up.set({ part: 'listener' }, 0)
        this.#events.emit(ANY_RUN)
        // A frozen Postgres would never answer a goodbye.
        void client.end()
        client.connection.stream.destroy()
      }
    })
  }
}
