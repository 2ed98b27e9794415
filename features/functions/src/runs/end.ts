import { arrayParameter } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import { RUN_COLUMNS, type Run, returning } from './run.js'

/** A result is JSON text. */
export type Ending =
  | { readonly status: 'succeeded'; readonly result: string }
  | { readonly status: 'failed'; readonly error: string }
  | { readonly status: 'stopped' }

export type RunEnding = Ending & { readonly key: string }

export const PLACE_COLUMNS = ['binding', 'kind', 'projectId'] as const
type Place = Readonly<Record<(typeof PLACE_COLUMNS)[number], string>>

/** A run with the project that it is in. */
export type PlacedRun = Run & Place
export type RunOutcome = Pick<Run, 'name' | 'status' | 'accountId' | 'grantId'> & Place

/**
 * SQL that ends runs and gives those that had not ended yet. Its values are {@link endingValues}, from `$1` on.
 *
 * It is written so that Postgres looks each run up by its key, even in a plan that it made while the table was small.
 * The `limit` cuts nothing, but makes the planner expect one row. A bare `ended_at is null` would tempt it to walk the
 * index of all unfinished runs.
 */
export const END_RUNS = `
  update roomkey.runs set status = new_status, result = new_result, error = new_error, ended_at = $1
  from (
    select * from unnest(${['uuid', 'text', 'json', 'text'].map((type, index) => arrayParameter(index + 2, type)).join(', ')})
    limit (select cardinality($2::uuid[]))
  ) given(given_key, new_status, new_result, new_error)
  where key = given_key and (select ended_at is null)
  ${returning([...RUN_COLUMNS, ...PLACE_COLUMNS])}`

export function endingValues(now: Date, endings: readonly RunEnding[]): unknown[] {
  return [
    now,
    endings.map(({ key }) => key),
    endings.map(({ status }) => status),
    endings.map((ending) => ('result' in ending ? ending.result : null)),
    endings.map((ending) => ('error' in ending ? ending.error : null)),
  ]
}

/** The `called` row of the request says only that the run was started. This one says what came of it. */
export async function auditEnd(core: Core, run: RunOutcome): Promise<void> {
  const { grantId, accountId, binding, kind, projectId, name, status } = run
  if (grantId === null || accountId === null) return
  await core.audit.record({
    event: 'called',
    grantId,
    binding,
    terms: { accountId, resource: { type: 'project', kind, id: projectId, access: 'use' } },
    call: { tool: 'functions', action: 'call', function: name, outcome: status },
  })
}

/** Ends one run and audits that. Gives nothing if it had ended already. */
export async function endRun(core: Core, key: string, ending: Ending): Promise<Run | undefined> {
  const [run] = await core.run<PlacedRun>(
    { name: 'runs-end', text: END_RUNS },
    endingValues(core.now(), [{ ...ending, key }]),
  )
  if (run) await auditEnd(core, run)
  return run
}
