import type { Statement, Tables } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import type { Task, TaskState } from '@roomkey/tools'
import type { Selectable } from 'kysely'
import { addJob } from '../queue/job.js'
import { leaseOf, SLACK_MS } from '../queue/lease.js'
import { TASK_DAYS } from './retention.js'

/** One account's tasks share a lane, whose name starts with this. No function's lane does: a binding has no colon. */
export const LANE = 'task:'
export const LEASE = leaseOf(`${SLACK_MS}`)

export type TaskRow = Selectable<Tables['taskRuns']>

/** How a task ends whose replica stopped or died. */
export const INTERRUPTED: TaskState = {
  status: 'failed',
  error: {
    code: -32603,
    message:
      'The server stopped during the task, and will not run it again. It may have acted, so look before you repeat it.',
  },
}

export function taskOf({
  key,
  state,
  answers,
  message,
  createdAt,
  updatedAt,
}: Pick<TaskRow, 'key' | 'state' | 'answers' | 'message' | 'createdAt' | 'updatedAt'>): Task {
  const open = Object.entries(state.status === 'input_required' ? state.questions : {}).filter(
    ([name]) => !Object.hasOwn(answers, name),
  )
  return {
    ...state,
    ...(open.length > 0 && { questions: Object.fromEntries(open) }),
    id: key,
    statusMessage: message ?? undefined,
    createdAt,
    updatedAt,
    ttlMs: updatedAt.getTime() - createdAt.getTime() + TASK_DAYS * 86_400_000,
    pollIntervalMs: 1000,
  }
}

/** Adds a job for each task that `change` leaves queued, in the same statement, so that neither exists alone. */
export function queueing(change: string): Statement {
  return {
    text: `
      with changed as (${change} returning key, stage, account_id)
      select key, case when stage = 'queued' then ${addJob(`'${LANE}' || account_id`)} end as job from changed`,
  }
}

const SWEEP = queueing(`
  update roomkey.task_runs set
    stage = case stage when 'queued' then 'queued' else 'ended' end,
    state = case stage when 'queued' then state else $2::json end,
    job = case stage when 'queued' then job end,
    due_at = case stage when 'queued' then ${LEASE} end, updated_at = $1
  where key in (select key from roomkey.task_runs where due_at <= now() limit 1000 for update skip locked)`)

/** Queues again a task whose job was lost. One whose replica died is never run again, since it may have acted. */
export async function sweepTasks({ run, now }: Core): Promise<void> {
  await run(SWEEP, [now(), JSON.stringify(INTERRUPTED)])
}
