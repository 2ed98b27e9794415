import { type Admission, type Core, checkGrant, type ProjectStanding, reachProjectBy, termsOf } from '@roomkey/grants'
import type { Gate } from '@roomkey/resource-server'
import { CALL_SCOPE } from './callable.js'

export interface Caller {
  readonly grantId: string
  readonly binding: string
  readonly kind: string
  readonly projectId: string
  readonly usesDpop: boolean
}

/** The queue outlasts a restart, and with it a change of the denylist. */
function mayCall(tools: Gate, admission: Admission): boolean {
  const functions = tools.catalogFor(admission).tools.get('functions')
  return functions?.actions.some(({ name }) => name === 'call') ?? false
}

/** The decision that admitted the call, made again from fresh facts. A refusal is audited and gives nothing. */
export async function recheck(core: Core, tools: Gate, caller: Caller): Promise<ProjectStanding | undefined> {
  const { grantId, binding, kind, projectId, usesDpop } = caller
  const grant = await core.grants.byId(grantId)
  const admission = await checkGrant(core, grant, usesDpop)
  if (typeof admission !== 'string' && mayCall(tools, admission)) {
    // An account's grant names no project, so its call is narrowed to the run's once more.
    const standing = admission.project
      ? (admission as ProjectStanding)
      : await reachProjectBy(core, { grantId, accountId: admission.account.id, usesDpop }, { kind, id: projectId })
    if (standing?.binding === binding && standing.scopes.includes(CALL_SCOPE)) return standing
  }
  const reason = typeof admission === 'string' ? admission : 'tool_not_offered'
  await core.audit.record({ event: 'refused', grantId, terms: grant && termsOf(grant), reason })
  return undefined
}
