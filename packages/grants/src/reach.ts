import type { Project, ProjectSearch } from '@roomkey/directory'
import { ID_PATTERN, type ProjectRef } from '@roomkey/resource'
import { confirmRefusal, readFacts } from './check.js'
import type { Core } from './core.js'
import { assess, type Standing } from './decide.js'
import type { Terms } from './grant.js'
import { cutPage } from './paging.js'
import type { Facts } from './policy.js'
import type { Refusal } from './reasons.js'
import { tenantRefusal } from './tenants/rules.js'

export type ProjectStanding = Standing & Required<Pick<Standing, 'project' | 'membership'>>

/** Consent's decision on a project, with the facts behind it. `undefined` for what could name no project. */
export async function assessProject(
  core: Core,
  accountId: string,
  { kind, id }: ProjectRef,
): Promise<{ facts: Facts; standing: ProjectStanding | Refusal } | undefined> {
  if (!ID_PATTERN.test(id) || !core.settings.kinds.has(kind)) return undefined
  const terms: Terms = { accountId, resource: { type: 'project', kind, id, access: 'use' } }
  // Pages and the account connection outlast the switch for project connections.
  const settings = { ...core.settings, connections: { ...core.settings.connections, project: true } }
  const facts = await readFacts(core, terms)
  const standing = assess(terms, facts, settings) as ProjectStanding | Refusal
  if (typeof standing === 'string') await confirmRefusal(core, terms, standing)
  return { facts, standing }
}

/** What an account may do in a project, whichever way it is connected; `undefined` if it has no business there. */
export async function reachProject(
  core: Core,
  accountId: string,
  ref: ProjectRef,
): Promise<ProjectStanding | undefined> {
  const standing = (await assessProject(core, accountId, ref))?.standing
  return typeof standing === 'string' ? undefined : standing
}

/** A grant for a whole account, and whether the token that it is used with is bound to a key. */
export interface AccountGrant {
  readonly grantId: string
  readonly accountId: string
  readonly usesDpop: boolean
}

async function refusalBy(
  core: Core,
  standing: Standing,
  { grantId, usesDpop }: AccountGrant,
): Promise<Refusal | undefined> {
  const client = standing.tenantPolicy?.clients ? await core.tenants.entriesNeeded(grantId) : undefined
  return tenantRefusal(standing, {}, { client, usesDpop })
}

/** The same for a call on the account connection, which the project's tenant may refuse. That is audited. */
export async function reachProjectBy(
  core: Core,
  by: AccountGrant,
  ref: ProjectRef,
): Promise<ProjectStanding | undefined> {
  const standing = await reachProject(core, by.accountId, ref)
  const reason = standing && (await refusalBy(core, standing, by))
  if (!standing || !reason) return standing
  const { terms, binding } = standing
  await core.audit.record({ event: 'refused', grantId: by.grantId, terms, binding, reason })
  return undefined
}

/** A page of the projects that an account's grant can reach. The listing says where to look; each is then read again. */
export async function reachProjects(
  core: Core,
  by: AccountGrant,
  search: Omit<ProjectSearch, 'account'>,
): Promise<{ projects: ProjectStanding[]; next: Pick<Project, 'kind' | 'id'> | undefined }> {
  const found = await core.directory.listProjects({ ...search, account: by.accountId, limit: search.limit + 1 })
  const { page, last } = cutPage(found, search.limit)
  const standings = await Promise.all(
    page.map(async (ref) => {
      const standing = await reachProject(core, by.accountId, ref)
      return standing && !(await refusalBy(core, standing, by)) ? standing : undefined
    }),
  )
  return { projects: standings.filter((each) => each !== undefined), next: last }
}
