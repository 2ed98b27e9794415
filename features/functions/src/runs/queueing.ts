import type { Statement } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import { addJob } from '../queue/job.js'
import { leaseOf, SLACK_MS } from '../queue/lease.js'
import type { RunLimits } from '../settings.js'
import { auditEnd, PLACE_COLUMNS, type RunOutcome } from './end.js'
import { returning } from './run.js'

/** One project's one function. */
export const laneOf = ({ binding, name }: { binding: string; name: string }): string => `${binding} ${name}`

/** SQL that adds a job for a row of runs, if it is queued. */
export function jobIfQueued(delayMs?: string): string {
  return `case when status = 'queued' then ${addJob(`binding || ' ' || name`, delayMs)} end as job`
}

/** Adds a job for each run that `change` leaves queued, in the same statement, so that neither exists alone. */
function withJobs(name: string, change: string, delayMs?: string): Statement {
  return {
    name: `runs-${name}`,
    text: `
      with changed as (${change} ${returning(['key', 'status', 'name', 'accountId', 'grantId', ...PLACE_COLUMNS])})
      select *, ${jobIfQueued(delayMs)} from changed`,
  }
}

const RETRY = withJobs(
  'retry',
  `update roomkey.runs set status = 'queued', due_at = ${leaseOf(`$3::float + ${SLACK_MS}`)}
   where key = $1 and attempts = $2 and status = 'running'`,
  '$3::float',
)

const SWEEP = withJobs(
  'sweep',
  `update roomkey.runs set
     status = case when reason is null then 'queued' else 'failed' end,
     ended_at = case when reason is not null then $1::timestamptz end, error = reason, due_at = ${leaseOf(`${SLACK_MS}`)}
   from (
     select key as overdue, case
       when accepted then 'The run went silent: the host reported nothing for ' || silence_seconds || ' seconds.'
       when attempts >= $2 then 'The last delivery was interrupted. The function may or may not have run.'
     end as reason
     from roomkey.runs where ended_at is null and due_at <= now() and ($3 or not accepted)
     order by due_at limit 1000 for update skip locked
   ) late where key = overdue`,
)

/** A new call may be delivered ahead of its lane's queued runs, unless one of those has been waiting this long. */
const OVERTAKE_MS = 1000

const BACKED_UP = {
  text: `
    select distinct binding, name from roomkey.runs
    where ended_at is null and status = 'queued' and due_at < ${leaseOf(`${SLACK_MS - OVERTAKE_MS}`)}`,
}

/** The lanes in which new calls must queue behind the old ones. */
export async function backedUpLanes(core: Core): Promise<Set<string>> {
  return new Set((await core.run<{ binding: string; name: string }>(BACKED_UP, [])).map(laneOf))
}

/** Queues a run again after a pause, unless a later attempt has taken it over. */
export async function retryRun(core: Core, key: string, attempt: number, delayMs: number): Promise<void> {
  await core.run(RETRY, [key, attempt, delayMs])
}

/**
 * Fails the runs that went silent, and queues again those whose lease ran out. graphile-worker would leave a killed
 * worker's jobs locked for four hours. No host could report during an outage, so silence counts only once the sweeper
 * has been up for a while.
 */
export async function sweepRuns(core: Core, { attempts }: RunLimits, upMs: number): Promise<void> {
  const swept = await core.run<RunOutcome>(SWEEP, [core.now(), attempts, upMs >= SLACK_MS])
  await Promise.all(swept.filter(({ status }) => status === 'failed').map((run) => auditEnd(core, run)))
}
