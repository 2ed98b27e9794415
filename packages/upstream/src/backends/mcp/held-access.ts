import { type Demands, satisfies } from '@roomkey/allowlist'
import { type Core, checkGrant, reachProjectBy, termsOf } from '@roomkey/grants'
import type { ProjectRef } from '@roomkey/resource'

/** For whom a call is held open, in which project, and what its action asks of them. */
export interface HeldFor {
  readonly grantId: string
  readonly accountId: string
  readonly usesDpop: boolean | undefined
  readonly project: ProjectRef
  readonly binding: string
  readonly demands: Demands | undefined
}

/**
 * The live decision on a call that no request waits for. It goes by the grant and not by a token, since the answer may
 * come with a newer one. A refusal is audited, and an outage rejects.
 */
export async function isStillAdmitted(core: Core, heldFor: HeldFor): Promise<boolean> {
  const { grantId, usesDpop = false, project, binding, demands } = heldFor
  const grant = await core.grants.byId(grantId)
  const admission = await checkGrant(core, grant, usesDpop)
  if (typeof admission !== 'string') {
    // An account's grant names no project, so it is narrowed to the call's.
    const standing = admission.project ? admission : await reachProjectBy(core, heldFor, project)
    const scopes = admission.scopes.filter((scope) => standing?.scopes.includes(scope))
    if (standing?.binding === binding && (!demands || satisfies({ ...standing, scopes }, demands))) return true
  }
  const reason = typeof admission === 'string' ? admission : 'tool_not_offered'
  await core.audit.record({ event: 'refused', grantId, terms: grant && termsOf(grant), reason })
  return false
}
