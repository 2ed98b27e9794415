import type { Project, ProjectSearch } from '@roomkey/directory'
import { ID_PATTERN, type ProjectRef } from '@roomkey/resource'
import { readFacts } from './check.js'
import type { Core } from './core.js'
import { assess, type Standing } from './decide.js'
import type { Terms } from './grant.js'
import { cutPage } from './paging.js'

export type ProjectStanding = Standing & Required<Pick<Standing, 'project' | 'membership'>>

/** What an account may do in a project, whichever way it is connected; `undefined` if it has no business there. */
export async function reachProject(
  core: Core,
  accountId: string,
  { kind, id }: ProjectRef,
): Promise<ProjectStanding | undefined> {
  if (!ID_PATTERN.test(id) || !core.settings.kinds.has(kind)) return undefined
  const terms: Terms = { accountId, resource: { type: 'project', kind, id, access: 'use' } }
  const settings = { ...core.settings, connections: { ...core.settings.connections, project: true } }
  const standing = assess(terms, await readFacts(core, terms), settings)
  if (typeof standing !== 'string') return standing as ProjectStanding
  await core.directory.assertSound()
  return undefined
}

/** A page of the projects that an account can reach. The listing says where to look; each one is then read again. */
export async function reachProjects(
  core: Core,
  search: ProjectSearch,
): Promise<{ projects: ProjectStanding[]; next: Pick<Project, 'kind' | 'id'> | undefined }> {
  const found = await core.directory.listProjects({ ...search, limit: search.limit + 1 })
  const { page, last } = cutPage(found, search.limit)
  const standings = await Promise.all(page.map((ref) => reachProject(core, search.account, ref)))
  return { projects: standings.filter((each) => each !== undefined), next: last }
}
