import { EventEmitter, once } from 'node:events'
import { OwnClient, tend } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import { Unavailable } from '@roomkey/http'
import { Logger, makeWorkerUtils, runTaskList, type WorkerEvents, type WorkerPool } from 'graphile-worker'
import pg from 'pg'
import { JOB_NAME, type Job, QUEUE_SCHEMA } from './job.js'
import type { RunMetrics } from './metrics.js'
import { keepAlive, pause } from './outage.js'

/** A worker only starts a delivery, so a few are enough, and no slow endpoint can hold one. */
const WORKERS = 4

/** Takes jobs from graphile-worker and starts their deliveries, a bounded number in each lane. */
export class RunWorker {
  /** The sweeper keeps this current. */
  backedUp: ReadonlySet<string> = new Set()
  readonly #lanes = new Map<string, Set<Promise<void>>>()
  readonly #events = new EventEmitter().setMaxListeners(0)
  #installed = false
  #pool: WorkerPool | undefined

  constructor(
    private readonly core: Core,
    private readonly laneWidth: number,
    private readonly closing: AbortSignal,
    private readonly deliver: (job: Job) => Promise<void>,
  ) {}

  /** Resolves once the queue's schema is there, which on the first start takes a moment. */
  async installed(): Promise<void> {
    if (this.#installed) return
    await once(this.#events, 'installed', { signal: AbortSignal.timeout(this.core.settings.limits.queryMs) }).catch(
      () => Promise.reject(new Unavailable('The queue has not started.')),
    )
  }

  /** Whether a new call may be delivered at once, with no trip through the queue. */
  hasRoom(lane: string): boolean {
    return !this.closing.aborted && !this.backedUp.has(lane) && (this.#lanes.get(lane)?.size ?? 0) < this.laneWidth
  }

  /** Counts a delivery in its lane for as long as it lasts. One that is interrupted is left to the sweeper. */
  occupy({ key, lane }: Job, delivering: Promise<void>): void {
    const deliveries = this.#lanes.get(lane) ?? new Set()
    const delivery = delivering
      // The message alone: a driver's error may carry the row that it refused.
      .catch(({ message }: Error) => this.core.log.warn({ run: key }, `A delivery was interrupted: ${message}`))
      .finally(() => {
        deliveries.delete(delivery)
        if (deliveries.size === 0) this.#lanes.delete(lane)
        if (deliveries.size === this.laneWidth - 1) this.#pool?.nudge(1)
      })
    this.#lanes.set(lane, deliveries.add(delivery))
  }

  /** Works until closing, and then lets the deliveries in flight finish. */
  async work(connection: pg.ClientConfig, { up }: RunMetrics): Promise<void> {
    const signal = this.closing
    await keepAlive('The queue’s worker', { log: this.core.log, signal }, async (working) => {
      const pgPool = new pg.Pool({ ...connection, Client: OwnClient, max: WORKERS + 1 })
      tend(pgPool, this.core.settings.limits.queryMs)
      try {
        await this.#session(pgPool, signal, () => {
          up.set({ part: 'worker' }, 1)
          working()
        })
      } finally {
        up.set({ part: 'worker' }, 0)
        void pgPool.end()
      }
    })
    await Promise.all([...this.#lanes.values()].flatMap((deliveries) => [...deliveries]))
  }

  /** graphile-worker does not get over every database error, so the first one ends the session and a new one begins. */
  async #session(pgPool: pg.Pool, signal: AbortSignal, working: () => void): Promise<void> {
    const shared = { schema: QUEUE_SCHEMA, logger: new Logger(() => (_, message) => this.core.log.debug(message)) }
    const utilities = await makeWorkerUtils({ ...shared, pgPool })
    await utilities.cleanup({ tasks: ['DELETE_PERMAFAILED_JOBS'] }).finally(() => utilities.release())
    this.#installed = true
    this.#events.emit('installed')

    const broken = new AbortController()
    const events: WorkerEvents = new EventEmitter()
    events.on('worker:getJob:error', ({ error }) => broken.abort(error))
    events.on('pool:fatalError', ({ error }) => broken.abort(error))
    events.on('pool:listen:error', ({ error }) => broken.abort(error))
    events.on('pool:gracefulShutdown', () => broken.abort(new Error('graphile-worker shut down.')))
    const options = {
      ...shared,
      events,
      concurrency: WORKERS,
      noHandleSignals: true,
      forbiddenFlags: () => [...this.#lanes].flatMap(([lane, { size }]) => (size >= this.laneWidth ? lane : [])),
      // Unbatched, a job that cannot be marked as done is an unhandled rejection.
      preset: { worker: { completeJobBatchDelay: 50, failJobBatchDelay: 50 } },
    }
    const pool = runTaskList(
      options,
      { [JOB_NAME]: (job) => this.occupy(job as Job, this.deliver(job as Job)) },
      pgPool,
    )
    pool.promise.catch(() => {})
    this.#pool = pool
    working()

    const over = AbortSignal.any([signal, broken.signal])
    if (!over.aborted) await once(over, 'abort')
    this.#pool = undefined
    const stopped = new AbortController()
    Promise.resolve(pool.gracefulShutdown())
      .catch(() => {})
      .finally(() => stopped.abort())
    await pause(1000, stopped.signal)
    if (!signal.aborted) throw broken.signal.reason
  }
}
