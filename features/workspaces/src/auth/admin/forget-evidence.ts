import type { Db } from '@roomkey/db'

/** A whole workspace's evidence, or that of one environment or integration in it. */
export interface EvidenceOwner {
  readonly workspaceId: string
  readonly environmentId?: string
  readonly integrationId?: string
}

const ROWS_AT_ONCE = 1000

/**
 * Deletes all but the last few incidents in short statements, so that the deletion of their owner has little left to
 * do in its own transaction.
 */
export async function thinOutEvidence(db: Db, owner: EvidenceOwner): Promise<void> {
  const sources = db.selectFrom('evidenceSources').select('evidenceSources.id')
  const incidents = db
    .selectFrom('incidents')
    .select('id')
    .where(
      'sourceId',
      'in',
      sources.where((row) => row.and(owner)),
    )
  const deleting = db.deleteFrom('incidents').where('id', 'in', incidents.offset(ROWS_AT_ONCE).limit(ROWS_AT_ONCE))
  while ((await deleting.executeTakeFirstOrThrow()).numDeletedRows > 0);
}

export async function deleteEvidence(db: Db, owner: EvidenceOwner): Promise<void> {
  await db
    .deleteFrom('evidenceSources')
    .where((row) => row.and(owner))
    .execute()
}
