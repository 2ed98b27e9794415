import { arrayParameter } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import { leaseOf, SLACK_MS } from '../queue/lease.js'
import { withJobs } from '../runs/queueing.js'
import type { Run } from '../runs/run.js'
import type { RunLimits } from '../settings.js'
import type { Claimed } from './deliver.js'

export interface NewRun extends Omit<Claimed, 'attempts'> {
  readonly inputText: string
  readonly idempotencyKey: string | undefined
  /** Whether this replica has room to deliver it at once. */
  readonly claim: boolean
  /** Given for a function that was not read for this call. The run is stored only if its row still has this version. */
  readonly functionVersion: string | undefined
}

const GIVEN = [
  ['key', 'uuid'],
  ['binding', 'text'],
  ['kind', 'text'],
  ['projectId', 'text'],
  ['accountId', 'text'],
  ['grantId', 'uuid'],
  ['name', 'text'],
  ['inputText', 'json'],
  ['idempotencyKey', 'text'],
  ['traceHeaders', 'json'],
  ['claim', 'boolean'],
  ['functionVersion', 'text'],
] as const

/**
 * A run that is stored as claimed needs no job: if its replica dies, its lease runs out and the sweeper queues it.
 * Rows go in by idempotency key, so that two of these statements cannot deadlock.
 */
const STORE = withJobs(
  'store',
  `insert into roomkey.runs (key, id, binding, kind, project_id, account_id, grant_id, name, input, idempotency_key,
     trace_headers, status, attempts, silence_seconds, created_at, due_at)
   select key, key::text, binding, kind, project_id, account_id, grant_id, name, input, idempotency_key,
     trace_headers, case when claimed then 'running' else 'queued' end, claimed::int, $1, $2,
     ${leaseOf(`${SLACK_MS} + claimed::int * $3::int`)}
   from (
     select *, row_number() over (partition by binding, account_id order by n) as place
     from unnest(${GIVEN.map(([, type], index) => arrayParameter(index + 5, type)).join(', ')}) with ordinality
       given(key, binding, kind, project_id, account_id, grant_id, name, input, idempotency_key, trace_headers, claimed,
         function_version, n)
     where function_version is null or function_version =
       (select xmin::text from roomkey.functions f where f.binding = given.binding and f.name = given.name)
   ) given
   where place + (select count(*) from roomkey.runs r
     where r.binding = given.binding and r.account_id = given.account_id and r.ended_at is null) <= $4
   order by binding, account_id, idempotency_key, n
   on conflict do nothing`,
)

const NOTHING_YET = {
  questionNumber: 0,
  question: null,
  answer: null,
  answeredBy: null,
  lastLog: null,
  result: null,
  error: null,
  endedAt: null,
}

/**
 * Stores calls, each `running` if it was claimed and else `queued`. Gives nothing for one whose idempotency key is
 * taken, whose caller has too many runs, or whose function has changed.
 */
export async function storeRuns(
  core: Core,
  { silenceSeconds, timeoutMs, unfinished }: RunLimits,
  runs: readonly NewRun[],
): Promise<(Run | undefined)[]> {
  const createdAt = core.now()
  const columns = GIVEN.map(([field]) => runs.map((run) => run[field]))
  const values = [silenceSeconds, createdAt, timeoutMs, unfinished, ...columns]
  const stored = await core.run<Pick<Run, 'key' | 'status'>>(STORE, values)
  const statuses = new Map(stored.map(({ key, status }) => [key, status]))
  return runs.map(({ key, name, accountId, grantId }) => {
    const status = statuses.get(key)
    return status && { key, id: key, name, status, accountId, grantId, silenceSeconds, createdAt, ...NOTHING_YET }
  })
}
