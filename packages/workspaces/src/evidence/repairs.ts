import type { Db, Tables } from '@roomkey/db'
import { type Selectable, sql } from 'kysely'
import { z } from 'zod'
import { type Sample, sampleSchema } from './sample.js'

export const replaySchema = z.object({ outcome: z.string(), replayed_at: z.string(), sample: sampleSchema })

export interface Proposal extends Selectable<Tables['proposals']> {
  readonly files: { readonly path: string; readonly content: string }[]
}

export async function findReplay(db: Db, incidentId: string): Promise<z.output<typeof replaySchema> | undefined> {
  const row = await db.selectFrom('replays').selectAll().where('incidentId', '=', incidentId).executeTakeFirst()
  return row && { outcome: row.outcome, replayed_at: row.replayedAt.toISOString(), sample: row.sample as Sample }
}

/** One statement, so that the files are always those that the digest covers. */
export function findProposal(db: Db, incidentId: string): Promise<Proposal | undefined> {
  const files = sql<Proposal['files']>`(
    select json_agg(json_build_object('path', path, 'content', content) order by path)
    from roomkey.proposal_files where incident_id = proposals.incident_id)`
  return db
    .selectFrom('proposals')
    .selectAll()
    .select(files.as('files'))
    .where('incidentId', '=', incidentId)
    .executeTakeFirst()
}
