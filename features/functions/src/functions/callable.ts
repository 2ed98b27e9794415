import { arrayParameter, batched, type Db, type Tables } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import { ID_PATTERN } from '@roomkey/resource'
import type { ProjectContext } from '@roomkey/tools'
import { type SelectQueryBuilder, sql } from 'kysely'

export const CALL_SCOPE = 'functions:call'

interface Member {
  readonly binding: string
  readonly accountId: string
}

/** The functions that the host offers one member. The denylist, which SQL does not know, is still to be applied. */
export function offeredTo(db: Db, { binding, accountId }: Member): SelectQueryBuilder<Tables, 'functions', object> {
  return db
    .selectFrom('functions')
    .where('binding', '=', binding)
    .where('published', '=', true)
    .where(sql<boolean>`(allowed_callers is null or ${accountId} = any(allowed_callers))`)
}

/** `tools.deny` names a function as `NAME` or `functions.NAME`, and `tools.except` as the latter. */
export function isDenied({ settings }: Core, name: string): boolean {
  return settings.deniedByHost(name) || settings.denied(`functions.${name}`)
}

/**
 * Reads a page with no denied function in it, so that neither its length nor its cursor betrays one. `read` leaves out
 * the names that it is given. If it turns up a denied one, it is asked again without any that the project has.
 */
export async function withoutDenied<Row>(
  core: Core,
  { binding, account, call }: ProjectContext,
  read: (denied: string[]) => Promise<Row[]>,
  functionsIn: (rows: Row[]) => string[],
): Promise<Row[]> {
  for (let denied: string[] = []; ; ) {
    call.signal.throwIfAborted()
    const rows = await read(denied)
    if (!functionsIn(rows).some((name) => isDenied(core, name))) return rows
    call.signal.throwIfAborted()
    const all = await offeredTo(core.db, { binding, accountId: account.id }).select('name').execute()
    denied = all.map(({ name }) => name).filter((name) => isDenied(core, name))
  }
}

export interface Callable {
  readonly url: string
  readonly inputSchema: object
  readonly approve: boolean
  /** Postgres's `xmin` of the function's row, which every change to the row replaces. */
  readonly version: string
}
export type FindCallable = (member: Member, name: string) => Promise<Callable | undefined>

const FIND = {
  name: 'functions-find',
  text: `
    select (
      select json_build_object('url', url, 'inputSchema', input_schema, 'approve', approve, 'version', xmin::text)
      from roomkey.functions f
      where f.binding = asked.binding and f.name = asked.name
        and published and (allowed_callers is null or account_id = any(allowed_callers))) as found
    from unnest(${[1, 2, 3].map((position) => arrayParameter(position, 'text')).join(', ')})
      with ordinality asked(binding, account_id, name, n) order by n`,
}

/** An unpublished, denied or disallowed function is as absent as one that never was. */
export function callableFinder(core: Core): FindCallable {
  const find = batched(async (asked: readonly (Member & { name: string })[]) => {
    const columns = (['binding', 'accountId', 'name'] as const).map((field) => asked.map((each) => each[field]))
    return (await core.run<{ found: Callable | null }>(FIND, columns)).map(({ found }) => found ?? undefined)
  })
  // A name that Postgres cannot take would fail the whole batch.
  return async ({ binding, accountId }, name) =>
    ID_PATTERN.test(name) && !isDenied(core, name) ? find({ binding, accountId, name }) : undefined
}
