import type { ProjectRef } from '@roomkey/resource'
import { checkGrant } from './check.js'
import type { Core } from './core.js'
import type { Admission } from './decide.js'
import { termsOf } from './grant.js'
import { type ProjectStanding, reachProjectBy } from './reach.js'

/** Work in one project that has outlasted its request, such as a queued call. It goes by the grant, and has no token. */
export interface Work {
  readonly grantId: string
  readonly usesDpop: boolean
  readonly project: ProjectRef
  readonly binding: string
}

/** The live decision on such work, if `allows` agrees. A refusal is audited and gives nothing, and an outage rejects. */
export async function checkWork(
  core: Core,
  { grantId, usesDpop, project, binding }: Work,
  allows: (standing: ProjectStanding, admission: Admission) => boolean,
): Promise<ProjectStanding | undefined> {
  const grant = await core.grants.byId(grantId)
  const admission = await checkGrant(core, grant, usesDpop)
  if (typeof admission !== 'string') {
    // An account's grant names no project, so it is narrowed to the work's.
    const reached = admission.project
      ? (admission as ProjectStanding)
      : await reachProjectBy(core, { grantId, accountId: admission.account.id, usesDpop }, project)
    const scopes = admission.scopes.filter((scope) => reached?.scopes.includes(scope))
    const standing = reached && { ...reached, scopes }
    if (standing?.binding === binding && allows(standing, admission)) return standing
  }
  const reason = typeof admission === 'string' ? admission : 'tool_not_offered'
  await core.audit.record({ event: 'refused', grantId, terms: grant && termsOf(grant), reason })
  return undefined
}
