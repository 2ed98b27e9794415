import { leaseOf } from './lease.js'

export const QUEUE_SCHEMA = 'roomkey_queue'
/** The name under which graphile-worker knows every job of Roomkey's. */
export const JOB_NAME = 'deliver'

/** A job only says that a run or a task is ready. Its own row says what has become of it. */
export interface Job {
  readonly key: string
  /** The jobs of a lane share a limit on how many run at once. A lane that is full holds up no other. */
  readonly lane: string
}

/** SQL that adds the job for a row with a `key`. `lane` and `delayMs` are SQL too. */
export function addJob(lane: string, delayMs = '0'): string {
  return `(${QUEUE_SCHEMA}.add_job('${JOB_NAME}', json_build_object('key', key, 'lane', ${lane}),
    run_at := ${leaseOf(delayMs)}, flags := array[${lane}], job_key := key::text, job_key_mode := 'preserve_run_at')).id`
}
