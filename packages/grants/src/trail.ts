import type { Tables } from '@roomkey/db'
import type { ProjectRef } from '@roomkey/resource'
import { type Expression, type Selectable, sql } from 'kysely'
import type { AuditEvent } from './audit.js'
import type { Core } from './core.js'

/** Which rows. Each field narrows. */
export interface TrailFilter {
  readonly project?: ProjectRef | undefined
  readonly workspaceId?: string | undefined
  readonly accountId?: string | undefined
  readonly grantId?: string | undefined
  readonly event?: string | undefined
  /** These two tell the project or workspace from an earlier one with its id. A workspace has no binding. */
  readonly binding?: string | undefined
  readonly createdAt?: Date | undefined
}

export type TrailEntry = Selectable<Tables['audit']> & {
  readonly clientId: string | null
  readonly clientName: string | null
  readonly label: string | null
}

export const TRAIL_CURSOR = /^\d{1,18}$/
const PROJECT_DELETED = 'project_deleted'

/** Marks where a successor's trail starts, whatever creation time it is given. */
export function projectDeleted(project: ProjectRef): AuditEvent {
  return { event: 'changed', project, reason: PROJECT_DELETED }
}

/** The row that records the approval of this row's grant. It outlasts the grant, which is cleaned up sooner. */
const APPROVAL = sql`roomkey.audit approval where approval.grant_id = audit.grant_id and approval.event = 'approved'`

function ofThisWorkspace(createdAt: Date): Expression<boolean> {
  return sql`${createdAt} <= case when audit.grant_id is null then audit.time
    else coalesce(grants.created_at, (select min(approval.time) from ${APPROVAL})) end`
}

/**
 * A row with a project's grant belongs to whatever that was bound to, however late it was written. Others go by when
 * the project began. A host tells of no deletion and may backdate, so there the first approval is the only sure start.
 */
function ofThisProject(core: Core, { kind, id }: ProjectRef, createdAt: Date, binding = ''): Expression<boolean> {
  const deleted = sql`(select coalesce(max(id), 0) from roomkey.audit
    where kind = ${kind} and project_id = ${id} and reason = ${PROJECT_DELETED})`
  const firstApproval = sql`(select min(created_at) from roomkey.grants where target_id = ${id} and binding = ${binding})`
  const created = createdAt > core.now() ? new Date(0) : createdAt
  const began = core.directory.writable.projects ? created : firstApproval
  return sql`audit.id > ${deleted} and case
    when grants.type = 'project' then grants.binding = ${binding}
    when grants.type = 'account' or audit.grant_id is null then audit.time >= ${began}
    else audit.time >= ${began} and exists (select from ${APPROVAL}
      and (approval.project_id is null or approval.id > ${deleted} and approval.time >= ${began})) end`
}

/** Reads the audit trail, newest first. `after` is the id of the last row on the page before. */
export function readTrail(
  core: Core,
  filter: TrailFilter,
  { limit, after }: { limit: number; after?: string | undefined },
): Promise<TrailEntry[]> {
  const { project, workspaceId, accountId, grantId, event, binding, createdAt } = filter
  let query = core.db
    .selectFrom('audit')
    .leftJoin('grants', 'grants.id', 'audit.grantId')
    .leftJoin('clients', 'clients.id', 'grants.clientId')
  if (project) query = query.where('audit.kind', '=', project.kind).where('audit.projectId', '=', project.id)
  if (workspaceId !== undefined) query = query.where('audit.workspaceId', '=', workspaceId)
  if (accountId !== undefined) query = query.where('audit.accountId', '=', accountId)
  if (grantId !== undefined) query = query.where('audit.grantId', '=', grantId)
  if (event !== undefined) query = query.where('audit.event', '=', event)
  if (createdAt)
    query = query.where(project ? ofThisProject(core, project, createdAt, binding) : ofThisWorkspace(createdAt))
  if (after) query = query.where('audit.id', '<', after)
  return query
    .selectAll('audit')
    .select(['grants.clientId', 'grants.label', 'clients.name as clientName'])
    .orderBy('audit.id', 'desc')
    .limit(limit)
    .execute()
}
