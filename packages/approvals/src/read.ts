import type { Tables } from '@roomkey/db'
import { type Core, listGrants, reachProject, type Terms } from '@roomkey/grants'
import { displayText } from '@roomkey/web'
import type { Selectable, SelectQueryBuilder } from 'kysely'
import { z } from 'zod'

type Row = Selectable<Tables['approvals']>

/** A call that waits for its person, or has had their answer. */
export interface Approval extends Row {
  readonly terms: Terms
  readonly client: string
  /** The project, or whatever else the connection is for. */
  readonly place: string
  readonly call: string
}

/** Gives nothing once the connection has stopped, or the project is another under the same id. */
async function withContext(core: Core, row: Row): Promise<Approval | undefined> {
  const { grantId, accountId, kind, projectId, binding, tool, action } = row
  const [grant] = await listGrants(core, { ids: [grantId], accountId }, { limit: 1 })
  if (!grant || grant.stopped) return undefined
  const client = displayText(grant.label ?? grant.clientName ?? '', 80) || 'An unnamed client'
  const known = { ...row, client, call: [tool, action].filter(Boolean).join(' ') }
  if (kind === null || projectId === null) {
    const { workspaceId } = grant.terms
    return { ...known, terms: grant.terms, place: workspaceId ? `Workspace ${workspaceId}` : 'Your whole account' }
  }
  const standing = await reachProject(core, accountId, { kind, id: projectId })
  if (standing?.binding !== binding) return undefined
  const terms = grant.terms.resource.type === 'project' ? grant.terms : standing.terms
  return { ...known, terms, place: `${displayText(standing.project.title)} (${kind}/${projectId})` }
}

function unexpired({ db, now }: Core, accountId: string): SelectQueryBuilder<Tables, 'approvals', Row> {
  return db.selectFrom('approvals').selectAll().where('accountId', '=', accountId).where('expiresAt', '>', now())
}

/** One of this person's own, decided or not. */
export async function findApproval(core: Core, accountId: string, id: string): Promise<Approval | undefined> {
  if (!z.guid().safeParse(id).success) return undefined
  const row = await unexpired(core, accountId).where('id', '=', id).executeTakeFirst()
  return row && withContext(core, row)
}

export async function waitingApprovals(core: Core, accountId: string): Promise<Approval[]> {
  const rows = await unexpired(core, accountId).where('decision', 'is', null).orderBy('expiresAt').execute()
  return (await Promise.all(rows.map((row) => withContext(core, row)))).filter((each) => each !== undefined)
}
