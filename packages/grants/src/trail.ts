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

/** A row with a grant belongs to whatever that grant was bound to, however late it was written. Others go by time. */
function ofThisOne({ project, binding }: TrailFilter, createdAt: Date, now: Date): Expression<boolean> {
  if (!project) return sql`coalesce(grants.created_at, audit.time) >= ${createdAt}`
  const deleted = sql`
    select coalesce(max(id), 0) from roomkey.audit
    where kind = ${project.kind} and project_id = ${project.id} and reason = ${PROJECT_DELETED}`
  return sql`audit.id > (${deleted}) and case
    when grants.type = 'project' then grants.binding = ${binding}
    else audit.time >= ${createdAt > now ? new Date(0) : createdAt} end`
}

/** Reads the audit trail, newest first. `after` is the id of the last row on the page before. */
export function readTrail(
  core: Core,
  filter: TrailFilter,
  { limit, after }: { limit: number; after?: string | undefined },
): Promise<TrailEntry[]> {
  const { project, workspaceId, accountId, grantId, event, createdAt } = filter
  let query = core.db
    .selectFrom('audit')
    .leftJoin('grants', 'grants.id', 'audit.grantId')
    .leftJoin('clients', 'clients.id', 'grants.clientId')
  if (project) query = query.where('audit.kind', '=', project.kind).where('audit.projectId', '=', project.id)
  if (workspaceId !== undefined) query = query.where('audit.workspaceId', '=', workspaceId)
  if (accountId !== undefined) query = query.where('audit.accountId', '=', accountId)
  if (grantId !== undefined) query = query.where('audit.grantId', '=', grantId)
  if (event !== undefined) query = query.where('audit.event', '=', event)
  if (createdAt) query = query.where(ofThisOne(filter, createdAt, core.now()))
  if (after) query = query.where('audit.id', '<', after)
  return query
    .selectAll('audit')
    .select(['grants.clientId', 'grants.label', 'clients.name as clientName'])
    .orderBy('audit.id', 'desc')
    .limit(limit)
    .execute()
}
