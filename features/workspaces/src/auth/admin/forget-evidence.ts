import type { Db, Tables } from '@roomkey/db'
import type { Workspace } from '@roomkey/directory'
import type { Actor, Change, Core } from '@roomkey/grants'
import { type SelectQueryBuilder, sql } from 'kysely'
import { isWithin } from '../../evidence/sources.js'
import { changedIn } from '../trail.js'
import { relyOnWorkspace } from '../workspace.js'

/** A whole workspace's evidence, or that of one environment or integration in it. */
export interface EvidenceOwner {
  readonly workspaceId: string
  readonly environmentId?: string
  readonly integrationId?: string
}

/** `workspace` is as the directory has it now. A host's directory may have it no longer. */
interface Deletion {
  readonly owner: EvidenceOwner
  readonly workspace: Workspace | null
  readonly actor: Actor
}

type IncidentIds = SelectQueryBuilder<Tables, 'incidents', { id: string }>

const ROWS_AT_ONCE = 1000

function incidentsOf(db: Db, owner: EvidenceOwner): IncidentIds {
  const sources = db
    .selectFrom('evidenceSources')
    .select('evidenceSources.id')
    .where((row) => row.and(owner))
  return db.selectFrom('incidents').select('id').where('sourceId', 'in', sources)
}

/** Whether the workspace still reads what is filed under `evidenceSources as s`. */
const isCurrent = (workspace: Workspace | null): ReturnType<typeof isWithin> =>
  workspace ? isWithin(workspace) : sql<boolean>`false`

/** Deletes incidents and counts them. A proposal goes with its incident, so each is audited as withdrawn. */
async function deleteIncidents(
  { db, audit }: Change,
  which: IncidentIds,
  { owner: { workspaceId }, workspace, actor }: Deletion,
): Promise<number> {
  // Locked first, so that none of them gets a proposal between the next two statements.
  const locked = await db
    .selectFrom('incidents')
    .select('id')
    .where('id', 'in', which)
    .orderBy('id')
    .forUpdate()
    .execute()
  const anyOfThem = sql<string>`any(${locked.map(({ id }) => id)})`
  const withdrawn = await db
    .selectFrom('proposals as p')
    .innerJoin('incidents as i', 'i.id', 'p.incidentId')
    .innerJoin('evidenceSources as s', 's.id', 'i.sourceId')
    .select(['i.id as subject', isCurrent(workspace).as('isShown')])
    .where('p.incidentId', '=', anyOfThem)
    .execute()
  await db.deleteFrom('incidents').where('id', '=', anyOfThem).execute()

  const reason = 'repair_withdrawn'
  for (const { subject, isShown } of withdrawn) {
    // Any other may be a predecessor's, so it is in the host's trail and not in this workspace's Activity.
    if (workspace && isShown) audit({ ...changedIn(workspace, reason), actor, subject })
    else audit({ event: 'changed', reason, workspaceId, actor, subject })
  }
  return locked.length
}

/**
 * Deletes all but the last few incidents in short transactions, so that the deletion of their owner has little left to
 * do in its own.
 */
export async function thinOutEvidence(core: Core, owner: EvidenceOwner, actor: Actor): Promise<void> {
  const some = incidentsOf(core.db, owner).offset(ROWS_AT_ONCE).limit(ROWS_AT_ONCE)
  const deleteSome = (): Promise<number> =>
    relyOnWorkspace(core, owner.workspaceId, (change, workspace) =>
      deleteIncidents(change, some, { owner, workspace, actor }),
    )
  while ((await deleteSome()) > 0);
}

/** For the change that deletes the owner: its incidents go, and its OpenAPI names too. */
export async function deleteEvidence(change: Change, deletion: Deletion): Promise<void> {
  await deleteIncidents(change, incidentsOf(change.db, deletion.owner), deletion)
  await change.db
    .deleteFrom('evidenceSources')
    .where((row) => row.and(deletion.owner))
    .execute()
}

/** Deletes the owner's incidents. An integration that still exists keeps its OpenAPI names, for those to come. */
export async function deleteContent(core: Core, owner: EvidenceOwner, actor: Actor): Promise<void> {
  await thinOutEvidence(core, owner, actor)
  await relyOnWorkspace(core, owner.workspaceId, async (change, workspace) => {
    await deleteIncidents(change, incidentsOf(change.db, owner), { owner, workspace, actor })
    await change.db
      .deleteFrom('evidenceSources as s')
      .where((row) => row.and(owner))
      .where((row) => row.not(isCurrent(workspace)))
      .execute()
  })
}
