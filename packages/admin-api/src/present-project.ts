import { projectBinding } from '@roomkey/binding'
import type { Project } from '@roomkey/directory'
import { type Core, explain } from '@roomkey/grants'
import { conflict } from '@roomkey/http'
import type { ProjectRef } from '@roomkey/resource'
import { checkKind, found } from './checks.js'

/** The project that now has this id. A host's directory may answer only about one that `account` is a member of. */
export async function requireProject({ directory }: Core, { kind, id }: ProjectRef, account = ''): Promise<Project> {
  const { project } = await directory.project({ account, kind, id })
  if (!project) await directory.assertSound()
  return found(project, 'project')
}

/** The same, with its binding: for what concerns its connections, which an incomplete record cannot have. */
export async function presentProject(
  core: Core,
  ref: ProjectRef,
  account?: string,
): Promise<Project & { binding: string }> {
  checkKind(core, ref.kind)
  const project = await requireProject(core, ref, account)
  const binding = projectBinding(project, found(core.settings.kinds.get(ref.kind), 'kind'))
  if (!binding) throw conflict(explain('project_incomplete'))
  return { ...project, binding }
}
