import type { Core } from '@roomkey/grants'
import { type ProjectContext, pageOf } from '@roomkey/tools'
import { sql } from 'kysely'
import { PAGE_BYTES } from '../page-size.js'
import { offeredTo, withoutDenied } from './callable.js'

interface Page {
  readonly functions: { name: string; description: string; input_schema: Record<string, unknown> }[]
  readonly next_cursor: string | undefined
}

/** One query gives the page and the name after it. Postgres counts the bytes, so no schema is sent that would not fit. */
export async function listFunctions(core: Core, context: ProjectContext, after: string, limit: number): Promise<Page> {
  const fits = sql<boolean>`row_number() over (order by name) = 1
    or sum(octet_length(description || input_schema::text)) over (order by name) <= ${PAGE_BYTES}`
  const next = offeredTo(core.db, { binding: context.binding, accountId: context.account.id })
    .select(['name', 'description', 'inputSchema'])
    .where('name', '>', after)
    .orderBy('name')
    .limit(limit + 1)
  const read = (denied: string[]) =>
    core.db
      .selectFrom(next.where(sql<boolean>`name <> all(${denied})`).as('next'))
      .select([
        'name',
        sql<Page['functions'][number] | null>`case when ${fits}
          then json_build_object('name', name, 'description', description, 'input_schema', input_schema) end`.as(
          'entry',
        ),
      ])
      .orderBy('name')
      .execute()

  const found = await withoutDenied(core, context, read, (rows) => rows.map(({ name }) => name))
  const functions = found.slice(0, limit).flatMap(({ entry }) => entry ?? [])
  return { functions, next_cursor: pageOf(found, functions.length, ({ name }) => name).next_cursor }
}
