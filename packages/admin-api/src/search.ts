import { accountIdSchema, tenantIdSchema } from '@roomkey/directory'
import { type Core, projectsOfTenant, type TenantTrailFilter, workspaceBinding } from '@roomkey/grants'
import { invalidRequest } from '@roomkey/http'
import { z } from 'zod'
import { found } from './checks.js'
import { flagSchema, idSchema } from './fields.js'
import { limitSchema } from './paging.js'
import { presentProject } from './present-project.js'

/** What connections and the audit trail are both searched by. Strict, so that a misspelt filter widens nothing. */
export const searchSchema = z.strictObject({
  account: accountIdSchema.optional().describe('Only this account’s.'),
  kind: idSchema.optional().describe('With `project`.'),
  project: idSchema.optional().describe('Only this project’s. Needs `kind`.'),
  workspace: accountIdSchema.optional().describe('Only this workspace’s.'),
  tenant: tenantIdSchema.optional().describe('Only those of this tenant’s projects, deleted ones included.'),
  history: flagSchema.optional().describe('Includes deleted projects or workspaces that had the same id.'),
  limit: limitSchema,
})

export async function filterOf(
  core: Core,
  search: Omit<z.output<typeof searchSchema>, 'limit'>,
): Promise<TenantTrailFilter> {
  const { account: accountId, kind, project: id, workspace: workspaceId, tenant, history } = search
  if (!kind !== !id || (id && workspaceId)) {
    throw invalidRequest('Give `kind` and `project` together, or `workspace`.')
  }
  const among = tenant === undefined ? undefined : await projectsOfTenant(core, tenant)
  const filter = { accountId, workspaceId, among, project: kind && id ? { kind, id } : undefined }
  if (filter.project && !history) {
    const { binding } = await presentProject(core, filter.project, accountId)
    return { ...filter, binding }
  }
  if (workspaceId && !history) {
    const { workspace } = await core.directory.workspace({ account: accountId ?? '', id: workspaceId })
    return { ...filter, binding: workspaceBinding(found(workspace, 'workspace')) }
  }
  return filter
}
