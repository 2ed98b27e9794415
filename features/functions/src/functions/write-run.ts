import { arrayParameter, batched } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import type { TraceHeaders } from '@roomkey/tools'
import { leaseOf, SLACK_MS } from '../queue/lease.js'
import { END_RUNS, endingValues, PLACE_COLUMNS, type PlacedRun, type RunEnding } from '../runs/end.js'
import { jobIfQueued } from '../runs/queueing.js'
import { RUN_COLUMNS, returning } from '../runs/run.js'
import type { RunLimits } from '../settings.js'
import type { Caller } from './recheck.js'

/** A run that this replica holds the lease of. */
export interface Claimed extends Caller {
  readonly key: string
  readonly name: string
  readonly accountId: string
  readonly input: unknown
  readonly traceHeaders: TraceHeaders | null
  readonly attempts: number
}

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
  ['usesDpop', 'boolean'],
  ['claim', 'boolean'],
  ['functionVersion', 'text'],
] as const

/**
 * Its values follow those of {@link END_RUNS}, and `$1` is the time for both. A run that is stored as claimed needs no
 * job: if its replica dies, its lease runs out and the sweeper queues it. Rows go in by idempotency key, and before any
 * run is ended, so that two of these statements cannot deadlock over a key.
 */
const STORE_AND_END = {
  name: 'runs-store-and-end',
  text: `
    with stored as (
      insert into roomkey.runs (key, id, binding, kind, project_id, account_id, grant_id, name, input, idempotency_key,
        trace_headers, uses_dpop, status, attempts, silence_seconds, created_at, due_at)
      select key, key::text, binding, kind, project_id, account_id, grant_id, name, input, idempotency_key,
        trace_headers, uses_dpop, case when claimed then 'running' else 'queued' end, claimed::int, $6, $1,
        ${leaseOf(`${SLACK_MS} + claimed::int * $7::int`)}
      from (
        select *, row_number() over (partition by binding, account_id order by n) as place
        from unnest(${GIVEN.map(([, type], index) => arrayParameter(index + 9, type)).join(', ')}) with ordinality
          given(key, binding, kind, project_id, account_id, grant_id, name, input, idempotency_key, trace_headers,
            uses_dpop, claimed, function_version, n)
        where function_version is null or function_version =
          (select xmin::text from roomkey.functions f where f.binding = given.binding and f.name = given.name)
      ) given
      where place + (select count(*) from roomkey.runs r
        where r.binding = given.binding and r.account_id = given.account_id and r.ended_at is null) <= $8
      order by binding, account_id, idempotency_key, n
      on conflict do nothing
      ${returning([...RUN_COLUMNS, ...PLACE_COLUMNS])}
    ), ended as (${END_RUNS})
    select *, ${jobIfQueued()} from (table stored union all table ended) written`,
}

/** A longer input or result is written by itself, so that no other call waits for it. */
const SHARED_LENGTH = 16 * 1024
const LINGER_MS = 20

type Write = NewRun | RunEnding

/**
 * Stores a new run, as `running` if it is claimed and else as `queued`, or ends one. It gives nothing for a new run whose
 * idempotency key is taken, whose caller has too many runs or whose function has changed, and for a run that had ended.
 */
export type WriteRun = (write: Write) => Promise<PlacedRun | undefined>

function lengthOf(write: Write): number {
  if ('inputText' in write) return write.inputText.length
  return 'result' in write ? write.result.length : 0
}

/** Lets the starts and the ends of concurrent calls share one statement, and so one commit. */
export function runWriter(core: Core, { silenceSeconds, timeoutMs, unfinished }: RunLimits): WriteRun {
  async function writeAll(writes: readonly Write[]): Promise<(PlacedRun | undefined)[]> {
    const fresh = writes.filter((write) => 'inputText' in write)
    const endings = writes.filter((write) => 'status' in write)
    const written = await core.run<PlacedRun>(STORE_AND_END, [
      ...endingValues(core.now(), endings),
      silenceSeconds,
      timeoutMs,
      unfinished,
      ...GIVEN.map(([field]) => fresh.map((run) => run[field])),
    ])
    const byKey = new Map(written.map((run) => [run.key, run]))
    return writes.map(({ key }) => byKey.get(key))
  }
  const together = batched(writeAll, { lingerMs: LINGER_MS })
  return async (write) => (lengthOf(write) > SHARED_LENGTH ? (await writeAll([write]))[0] : together(write))
}
