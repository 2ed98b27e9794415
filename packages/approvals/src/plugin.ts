import type { Core } from '@roomkey/grants'
import { repeat } from '@roomkey/service'
import fp from 'fastify-plugin'
import { sql } from 'kysely'
import { approvalRoute } from './route.js'

/** These rows hold what people and models wrote, so they go within seconds of their end. Both tables stay small. */
async function sweep({ db, now }: Core): Promise<void> {
  await sql`
    delete from roomkey.approvals where id in (
      select id from roomkey.approvals a
      where expires_at <= ${now()} or not exists (select from roomkey.grants g where g.id = a.grant_id and g.ended_at is null)
      for update skip locked)`.execute(db)
  await db.deleteFrom('answers').where('expiresAt', '<=', now()).execute()
}

/** The half of approvals that can say yes. It belongs to apps/auth: apps/mcp can only ask for one, and spend it. */
export const approvals = fp(
  async (app) => {
    approvalRoute(app.roomkey, app.roomkeyWeb)
    repeat(app, { name: 'Deleting ended approvals', everyMs: 10_000, work: () => sweep(app.roomkey) })
  },
  { name: '@roomkey/approvals', dependencies: ['@roomkey/web'] },
)
