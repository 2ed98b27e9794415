import type { Project, Role } from '@roomkey/directory'
import { assess, type Core, cutPage, projectAfter, projectCursor, readFacts, type Terms } from '@roomkey/grants'
import { type Access, ID_PATTERN, type ProjectRef } from '@roomkey/resource'
import { folderSchema } from './folder-name.js'

/** A project as one of its members finds it. */
export interface OwnProject extends Project {
  readonly label: string
  readonly role: Role
  /** The most that the role allows. */
  readonly access: Access
  /** Absent while its record is incomplete. Nothing can connect to it then. */
  readonly binding: string | undefined
}

/** Asks the same decision as consent does, and tells a member, only, of a record that needs repair. */
export async function lookUp(core: Core, accountId: string, { kind, id }: ProjectRef): Promise<OwnProject | undefined> {
  const label = core.settings.kinds.get(kind)?.label
  if (!label || !ID_PATTERN.test(id)) return undefined
  const terms: Terms = { accountId, resource: { type: 'project', kind, id, access: 'use' } }
  const facts = await readFacts(core, terms)
  // The pages outlast the switch for project connections: people still share, and see what they had.
  const connections = { ...core.settings.connections, project: true }
  const standing = assess(terms, facts, { ...core.settings, connections })
  const { project, membership } = facts
  if (typeof standing === 'string') await core.directory.assertSound()
  if (!project || !membership || (typeof standing === 'string' && standing !== 'project_incomplete')) return undefined
  const { binding, access } = typeof standing === 'string' ? { binding: undefined, access: 'view' as const } : standing
  return { ...project, label, role: membership.role, access, binding }
}

/** A folder in any spelling, in the one that records hold. */
const spelled = (folder: string): string => folderSchema.safeParse(folder).data ?? folder

/** A page of an account's projects. `after` and `next` are `kind/id`. */
export async function listOwnProjects(
  core: Core,
  account: string,
  search: { folder?: string | undefined; after?: string | undefined; limit: number },
): Promise<{ projects: OwnProject[]; next: string | undefined }> {
  const { limit } = search
  const after = projectAfter(search.after)
  const folder = search.folder === undefined ? undefined : spelled(search.folder)
  if (folder?.includes('\0')) return { projects: [], next: undefined }

  const listed = await core.directory.listProjects({ account, folder, after, limit: limit + 1 })
  const { page, last } = cutPage(listed, limit)
  const found = await Promise.all(page.map((ref) => lookUp(core, account, ref)))
  return {
    // The listing may come from an index, so the folder too is read again from the record.
    projects: found
      .filter((project) => project !== undefined)
      .filter((project) => folder === undefined || spelled(project.folder ?? '') === folder),
    next: last && projectCursor(last),
  }
}
