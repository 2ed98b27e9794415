import type { FastifyInstance } from 'fastify'
import { Agent } from 'undici'
import type { z } from 'zod'
import { callableFinder } from '../functions/callable.js'
import { claimAndDeliver, type DeliveryParts } from '../functions/deliver.js'
import { runWriter } from '../functions/write-run.js'
import { measureBacklog, runMetrics } from '../queue/metrics.js'
import { keepAlive, pause } from '../queue/outage.js'
import { RunWorker } from '../queue/worker.js'
import { RunChanges } from '../runs/changes.js'
import { backedUpLanes, sweepRuns } from '../runs/queueing.js'
import type { runsSettings } from '../settings.js'
import { performTask } from '../tasks/perform.js'
import { LANE, sweepTasks } from '../tasks/rows.js'

const SWEEP_EVERY_MS = 2000

/** What the tools and the report routes share: the queue, its database statements and the way to the host. */
export interface Engine extends DeliveryParts {
  readonly changes: RunChanges
  readonly worker: RunWorker
}

/** Runs the worker, the listener and the sweeper while the app is up. None holds up its start: each keeps trying. */
export function runEngine(app: FastifyInstance, { listenUrl, runs: limits }: z.output<typeof runsSettings>): Engine {
  const core = app.roomkey
  const { queryMs } = core.settings.limits
  const closing = new AbortController()
  const { signal } = closing
  const metrics = runMetrics(core)
  // Each delivery has one deadline for its whole answer, in place of undici's two.
  const dispatcher = new Agent({ maxResponseSize: limits.resultBytes, headersTimeout: 0, bodyTimeout: 0 })
  const changes = new RunChanges(core, signal)
  const parts = {
    core,
    tools: app.roomkeyTools,
    limits,
    dispatcher,
    metrics,
    findCallable: callableFinder(core),
    write: runWriter(core, limits),
  }
  const taskParts = { core, limits, runJob: app.roomkeyMcp.runJob, closing: signal }
  const worker = new RunWorker(core, limits.concurrency, signal, ({ key, lane }) =>
    lane.startsWith(LANE) ? performTask(taskParts, key) : claimAndDeliver(parts, key),
  )
  const connection = {
    connectionString: listenUrl ?? core.settings.databaseUrl,
    application_name: 'roomkey queue',
    connectionTimeoutMillis: queryMs,
    query_timeout: queryMs,
    keepAlive: true,
  }

  async function sweep(working: () => void): Promise<void> {
    const upSince = performance.now()
    for (await pause(SWEEP_EVERY_MS, signal); !signal.aborted; await pause(SWEEP_EVERY_MS, signal)) {
      await sweepRuns(core, limits, performance.now() - upSince)
      await sweepTasks(core)
      worker.backedUp = await backedUpLanes(core)
      await measureBacklog(core, metrics)
      working()
    }
  }

  let running: Promise<void>[] = []
  app.addHook('onReady', async () => {
    running = [
      worker.work(connection, metrics),
      changes.listen(connection, metrics),
      keepAlive('The sweeper of runs', { log: core.log, signal }, sweep),
    ]
  })
  // Before the server drains, so that requests which wait answer at once with their run's id.
  app.addHook('preClose', async () => closing.abort())
  app.addHook('onClose', async () => {
    closing.abort()
    await Promise.all(running)
    await dispatcher.destroy()
  })
  return { ...parts, changes, worker }
}
