import type { Tables } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import type { RunJob } from '@roomkey/resource-server'
import { type Job, type TaskState, ToolError } from '@roomkey/tools'
import { sql, type UpdateQueryBuilder, type UpdateResult } from 'kysely'
import { saveDespiteOutage } from '../queue/outage.js'
import type { RunLimits } from '../settings.js'
import { INTERRUPTED, LEASE } from './rows.js'

const RENEW_EVERY_MS = 1000

/** The parts of the engine that a task uses. */
export interface TaskParts {
  readonly core: Core
  readonly limits: RunLimits
  readonly runJob: RunJob
  readonly closing: AbortSignal
}

function textOf(state: TaskState, { resultBytes }: RunLimits): string {
  const text = JSON.stringify(state)
  if (Buffer.byteLength(text) <= resultBytes) return text
  const error = new ToolError(
    'too_large',
    `The tool ran, but its result is over ${resultBytes} bytes, so it was not kept.`,
  )
  return JSON.stringify({ status: 'completed', result: error.toResult() })
}

/** Claims a queued task, and runs it for as long as it holds the lease. A cancelled task loses that, on any replica. */
export async function performTask({ core, limits, runJob, closing }: TaskParts, key: string): Promise<void> {
  const inStage = (stage: 'queued' | 'running'): UpdateQueryBuilder<Tables, 'taskRuns', 'taskRuns', UpdateResult> =>
    core.db.updateTable('taskRuns').where((row) => row.and({ key, stage }))
  const dueAt = sql.raw<Date>(LEASE)
  if (closing.aborted) return
  const row = await inStage('queued').set({ stage: 'running', dueAt }).returning(['job', 'answers']).executeTakeFirst()
  if (!row) return

  const cancelled = new AbortController()
  let message: string | null = null
  async function renew(): Promise<void> {
    const { numUpdatedRows } = await inStage('running')
      .set({ dueAt, message, updatedAt: core.now() })
      .executeTakeFirstOrThrow()
    if (numUpdatedRows === 0n) cancelled.abort()
  }
  // Through an outage the work goes on. If the lease runs out, the next renewal says so.
  const renewing = setInterval(() => renew().catch(() => {}), RENEW_EVERY_MS)
  try {
    const ran = await runJob(row.job as Job, {
      signal: AbortSignal.any([cancelled.signal, closing]),
      answers: row.answers,
      progress(update) {
        message = update.message?.replaceAll('\0', '').slice(0, 2000) ?? message
      },
    }).catch(() => undefined)
    // `runJob` rejects only in an outage, before anything was started. So the sweeper may queue the task again.
    if (!ran) {
      await saveDespiteOutage(() => inStage('running').set({ stage: 'queued', dueAt }).execute())
      return
    }

    const { job, ...state } = ran
    const wasCutShort = state.status === 'cancelled' && !cancelled.signal.aborted
    const text = textOf(wasCutShort ? INTERRUPTED : state, limits)
    const waits = job && JSON.parse(text).status === 'input_required'
    const next = waits
      ? ({ stage: 'waiting', job: JSON.stringify(job) } as const)
      : ({ stage: 'ended', job: null } as const)
    const saving = inStage('running').set({
      ...next,
      state: text,
      answers: '{}',
      message: null,
      dueAt: null,
      updatedAt: core.now(),
    })
    await saveDespiteOutage(() => saving.execute())
  } finally {
    clearInterval(renewing)
  }
}
