import { bindingOf, type ProjectIdentity, projectBinding } from '@roomkey/binding'
import type { Workspace } from '@roomkey/directory'
import type { CoreSettings } from './settings.js'

/** Tells a workspace from any successor under the same id. A grant's own binding also covers what was picked in it. */
export function workspaceBinding({ id, createdAt }: Pick<Workspace, 'id' | 'createdAt'>): string {
  return bindingOf('workspace', id, createdAt.getTime())
}

/** What Roomkey files its rows about a project or workspace under. A missing or incomplete record has none. */
export function targetBinding(
  { project, workspace }: { readonly project?: ProjectIdentity | null; readonly workspace?: Workspace | null },
  { kinds }: CoreSettings,
): string | undefined {
  if (workspace) return workspaceBinding(workspace)
  const kind = project && kinds.get(project.kind)
  return project && kind ? projectBinding(project, kind) : undefined
}
