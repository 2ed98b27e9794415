import { inTime } from '@roomkey/http'
import type { ProjectContext } from '@roomkey/tools'
import type { Engine } from '../mcp/engine.js'
import { auditEnd } from '../runs/end.js'
import { laneOf } from '../runs/queueing.js'
import type { Run } from '../runs/run.js'
import { type Clearance, deliver } from './deliver.js'
import type { NewRun } from './write-run.js'

/** How long a call waits for its own delivery, before it follows the run in Postgres as any other request would. */
const QUICK_MS = 250
/** A call starts on a check that is up to 900 ms old, and nothing may be sent on one older than a second. */
const AT_ONCE_MS = 100

export interface Start {
  readonly context: ProjectContext
  readonly url: string
  /** When the call began, by `performance.now()`. */
  readonly beganAt: number
  readonly waitSeconds: number
}

/**
 * The check that admitted a call also serves for its first delivery, if that follows at once. After a delay, or once the
 * client has left, this gives nothing, and the delivery makes a check of its own.
 */
async function clearanceOf({ context, url, beganAt }: Start): Promise<Clearance | undefined> {
  const { project, account, role, permissions, call } = context
  try {
    await call.confirm()
  } catch {
    return undefined
  }
  return performance.now() - beganAt < AT_ONCE_MS ? { project, account, role, permissions, url } : undefined
}

/**
 * Stores a run. If its lane has room, it is then delivered from here, with no trip through the queue. This gives the run
 * as it ended if that comes quickly, else as it was stored, and nothing if it was not stored.
 */
export async function startRun(engine: Engine, run: Omit<NewRun, 'claim'>, start: Start): Promise<Run | undefined> {
  const lane = laneOf(run)
  const claim = engine.worker.hasRoom(lane)
  const storing = engine.write({ ...run, claim })
  if (!claim) return storing

  const delivering = storing.then(
    async (stored) => stored && deliver(engine, { ...run, attempts: 1 }, await clearanceOf(start)),
    () => undefined,
  )
  // The call does not wait for this audit row, so that it shares a commit with the request's own.
  const auditing = delivering.then((ended) => ended && auditEnd(engine.core, ended))
  engine.worker.occupy({ key: run.key, lane }, auditing)
  const stored = await storing
  const waitMs = Math.min(start.waitSeconds * 1000, QUICK_MS)
  return (await inTime(waitMs, () => delivering).catch(() => undefined)) ?? stored
}
