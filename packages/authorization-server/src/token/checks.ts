import {
  type Admission,
  type Core,
  checkGrant,
  type EndReason,
  explain,
  isFinal,
  type LiveGrant,
  lacksRequiredDpop,
  revokeGrants,
  type Standing,
  termsOf,
} from '@roomkey/grants'
import { defaultPath } from '@roomkey/resource'
import { OAuthError } from '../errors.js'
import { namedResource, type ResourceParameter } from '../resource-parameter.js'
import type { Caller } from './caller.js'

const auditing = (grant: LiveGrant | undefined): object => (grant ? { grantId: grant.id, terms: termsOf(grant) } : {})

/** Audits a refusal that leaves the grant as it is, and gives the error to throw. */
export async function refusal(
  core: Core,
  grant: LiveGrant | undefined,
  reason: string,
  error: OAuthError,
): Promise<OAuthError> {
  await core.audit.record({ event: 'refused', ...auditing(grant), reason })
  return error
}

/** Ends the grant for good, and gives the error to throw. Either way there is one audit line. */
export async function ending(core: Core, grant: LiveGrant, reason: EndReason): Promise<OAuthError> {
  const error = new OAuthError('invalid_grant', `${explain(reason).replaceAll('’', "'")} Connect again.`)
  const ended = !grant.endedAt && (await revokeGrants(core, { ids: [grant.id] }, reason)) > 0
  return ended ? error : refusal(core, grant, reason, error)
}

/** RFC 8707 §2.2. Naming no resource, or only the origin, means the grant's own. */
export async function checkResource(core: Core, grant: LiveGrant, named: ResourceParameter): Promise<void> {
  const resource = namedResource(core.settings.urls, named)
  if (resource === 'unnamed' || (resource && defaultPath(resource) === grant.resource)) return
  const error = new OAuthError('invalid_target', 'The grant is for another resource.')
  throw await refusal(core, grant, 'wrong_resource', error)
}

/** RFC 9449 §5.2, for a grant that is yet to be made. */
export async function checkKeyRule(core: Core, standing: Standing, caller: Caller): Promise<void> {
  if (!lacksRequiredDpop(standing, Boolean(caller.jkt))) return
  const { terms, binding } = standing
  await core.audit.record({ event: 'refused', clientId: caller.id, terms, binding, reason: 'dpop_required' })
  throw new OAuthError('invalid_request', explain('dpop_required'))
}

/** A failed live check ends the grant here, so that giving access again revives nothing, even without `since`. */
export async function checkLive(core: Core, grant: LiveGrant, caller: Caller): Promise<Admission> {
  const decision = await checkGrant(core, grant, Boolean(caller.jkt))
  if (typeof decision !== 'string') return decision
  if (isFinal(decision)) throw await ending(core, grant, decision)
  // Not `invalid_grant`, on which a client drops its tokens: these work again if the tenant admits it.
  const code = decision === 'client_not_allowed' || decision === 'dpop_required' ? 'invalid_request' : 'invalid_grant'
  throw await refusal(core, grant, decision, new OAuthError(code, explain(decision)))
}
