import type { Db } from '@roomkey/db'
import type { NamedSource } from '../evidence/source-names.js'
import { type Integration, type Place, sourceBinding } from '../evidence/sources.js'

/** What an integration's evidence is filed under. It is made when first needed. */
export async function sourceOf(db: Db, workspace: Place, integration: Integration): Promise<NamedSource> {
  const binding = sourceBinding(workspace, integration)
  const row = db.selectFrom('evidenceSources').select(['id as sourceId', 'namesDigest']).where('binding', '=', binding)
  const known = await row.executeTakeFirst()
  if (known) return known
  await db
    .insertInto('evidenceSources')
    .values({
      binding,
      workspaceId: workspace.id,
      environmentId: integration.environment,
      integrationId: integration.id,
    })
    .onConflict((existing) => existing.doNothing())
    .execute()
  return row.executeTakeFirstOrThrow()
}

/**
 * An integration that moves, or whose environment changes mode, leaves its evidence behind. Its OpenAPI document is no
 * evidence and goes along, or else its next incidents would lose their names for good.
 */
export async function carryNames(db: Db, before: Place, after: Place): Promise<void> {
  const earlier = new Map(before.integrations.map((each) => [each.id, sourceBinding(before, each)]))
  for (const integration of after.integrations) {
    const binding = earlier.get(integration.id)
    if (!binding || binding === sourceBinding(after, integration)) continue
    const document = await db
      .selectFrom('evidenceSources')
      .select(['names', 'namesDigest'])
      .where('binding', '=', binding)
      .executeTakeFirst()
    if (!document?.names) continue
    const { sourceId } = await sourceOf(db, after, integration)
    await db
      .updateTable('evidenceSources')
      .set({ names: JSON.stringify(document.names), namesDigest: document.namesDigest })
      .where('id', '=', sourceId)
      .execute()
  }
}
