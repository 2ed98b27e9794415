import type { Db, Tables } from '@roomkey/db'
import type { ConnectionType, ProjectRef } from '@roomkey/resource'
import { type SelectQueryBuilder, sql } from 'kysely'
import { endedAt } from './stored.js'
import { asTable, type TenantProject } from './tenants/projects.js'

/** Which grants. Each field narrows; an empty filter means all of them. */
export interface GrantFilter {
  readonly ids?: readonly string[] | undefined
  readonly accountId?: string | undefined
  readonly clientId?: string | undefined
  readonly type?: ConnectionType | undefined
  readonly project?: ProjectRef | undefined
  readonly workspaceId?: string | undefined
  /** Only those for which this integration of the workspace was ticked. */
  readonly integrationId?: string | undefined
  /** Tells the grants of that project or workspace from those of any other that has had its id. */
  readonly binding?: string | undefined
  /** Only those of a tenant's projects. */
  readonly among?: readonly TenantProject[] | undefined
  /** Only personal access tokens. */
  readonly personal?: true | undefined
}

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i

export function selectGrants(db: Db, filter: GrantFilter): SelectQueryBuilder<Tables, 'grants', object> {
  const { ids, accountId, clientId, type, project, workspaceId, binding, personal } = filter
  let query = db.selectFrom('grants')
  if (ids) query = query.where('grants.id', '=', sql<string>`any(${ids.filter((id) => UUID.test(id))})`)
  if (accountId !== undefined) query = query.where('accountId', '=', accountId)
  if (clientId !== undefined) query = query.where('clientId', '=', clientId)
  if (type !== undefined) query = query.where('type', '=', type)
  if (project) query = query.where('kind', '=', project.kind).where('targetId', '=', project.id)
  if (workspaceId !== undefined) query = query.where('kind', 'is', null).where('targetId', '=', workspaceId)
  if (filter.integrationId !== undefined) {
    const ticked = JSON.stringify({ integrations: [{ id: filter.integrationId }] })
    query = query.where(sql<boolean>`selection @> ${ticked}`)
  }
  if (binding !== undefined) query = query.where(project ? 'binding' : 'workspaceBinding', '=', binding)
  if (filter.among) {
    const projects = sql`(select kind, project_id, binding from ${asTable(filter.among)})`
    query = query.where(sql`(grants.kind, grants.target_id, grants.binding)`, 'in', projects)
  }
  if (personal) query = query.where('tokenHash', 'is not', null)
  return query
}

export const ENDED_AT = sql.raw<Date | null>(endedAt('grants'))
export const END_REASON = sql<string | null>`coalesce(grants.end_reason,
  (select reason from roomkey.mass_endings where at = ${ENDED_AT} limit 1))`
