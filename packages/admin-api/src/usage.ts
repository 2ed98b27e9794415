import { tenantIdSchema } from '@roomkey/directory'
import { cutPage } from '@roomkey/grants'
import { sql } from 'kysely'
import { z } from 'zod'
import { nextSchema } from './paging.js'
import type { AdminRoutes } from './routes.js'
import { filterOf, searchSchema } from './search.js'

const KEY = ['usage.day', 'kind', 'projectId', 'tool', 'tenant'] as const
const day = z.iso.date('give a day, such as 2026-03-01').refine((text) => text >= '1970', 'give a day from 1970 on')
const part = z.string().regex(/^[^\p{Cc}]*$/u)

/** A row's key. No part of it holds a control character. */
const cursor = z
  .base64url()
  .transform((text) => Buffer.from(text, 'base64url').toString().split('\n'))
  .refine((key) => z.tuple([day, part, part, part, part]).safeParse(key).success, 'give the `next` of the page before')

const querystring = searchSchema.pick({ kind: true, project: true, history: true }).extend({
  tenant: tenantIdSchema.optional().describe('Only calls to projects that were this tenant’s at the time.'),
  from: day.optional().describe('The first day, in UTC.'),
  to: day.optional().describe('The last day, in UTC.'),
  after: cursor.optional().describe('The `next` of the page before.'),
  limit: z.coerce.number().int().min(1).max(1000).default(200).describe('Items on one page.'),
})

const count = z.object({
  day: z.string(),
  kind: z.string(),
  projectId: z.string(),
  tenant: z.string().nullable(),
  tool: z.string(),
  calls: z.number(),
})
const response = { 200: z.object({ usage: z.array(count), next: nextSchema }) }

export function usageRoutes(admin: AdminRoutes): void {
  const core = admin.roomkey
  admin.get('/usage', { schema: { summary: 'Count calls', querystring, response } }, async ({ query }) => {
    const { tenant, from, to, after, limit, ...place } = query
    const { project, binding } = await filterOf(core, place)
    const key = sql.join(KEY.map(sql.ref))
    let counts = core.db.selectFrom('usage')
    if (project) counts = counts.where('kind', '=', project.kind).where('projectId', '=', project.id)
    if (binding) counts = counts.where('binding', '=', binding)
    // The second half lets Postgres use the index, which leaves out the rows of no tenant.
    if (tenant) counts = counts.where('tenant', '=', tenant).where(sql<boolean>`tenant <> ''`)
    if (from) counts = counts.where('day', '>=', from)
    if (to) counts = counts.where('day', '<=', to)
    if (after) counts = counts.where(sql<boolean>`(${key}) > (${sql.join(after)})`)
    const rows = await counts
      .select(['kind', 'projectId', 'tool', 'tenant'])
      .select([sql<string>`to_char(day, 'YYYY-MM-DD')`.as('day'), sql<number>`sum(calls)::float8`.as('calls')])
      .groupBy(KEY)
      .orderBy(key)
      .limit(limit + 1)
      .execute()

    const { page, last } = cutPage(rows, limit)
    const next = last && [last.day, last.kind, last.projectId, last.tool, last.tenant].join('\n')
    return {
      usage: page.map((row) => ({ ...row, tenant: row.tenant || null })),
      next: next ? Buffer.from(next).toString('base64url') : null,
    }
  })
}
