import { randomInt } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { digest } from '@roomkey/db'
import {
  type Admission,
  type Core,
  checkGrant,
  PERSONAL_TOKEN_PREFIX,
  policyOf,
  type RateLimit,
  readGrantOn,
  type Terms,
  termsOf,
  tooManyRequests,
} from '@roomkey/grants'
import { type Resource, resourcePath } from '@roomkey/resource'
import { unauthorized } from './errors.js'
import type { VerifyToken } from './verify-token.js'

/** Turns a bearer token into what it may do at this resource right now, or throws the 401. */
export type Authenticate = (token: string | undefined, resource: Resource) => Promise<Admission>

/**
 * The pause keeps a client that retries at once from taking the processor away from everyone else. Its length varies,
 * or all of that client's connections would come back together.
 */
async function slowDown(seconds: number): Promise<never> {
  await setTimeout(randomInt(100, 400))
  throw tooManyRequests(seconds)
}

export function authenticator(core: Core, verify: VerifyToken, overLimit: RateLimit): Authenticate {
  async function refuse(resource: Resource, reason: string, grantId?: string, terms?: Terms): Promise<never> {
    await core.audit.record({ event: 'refused', grantId, terms, reason })
    throw unauthorized(core.settings, resource, 'invalid_token')
  }

  async function byAccessToken(token: string, resource: Resource): Promise<Admission> {
    const claims = await verify(token)
    if (!claims) return refuse(resource, 'token_invalid')
    const wait = overLimit(claims.grant_id)
    if (wait) return slowDown(wait)

    const path = resourcePath(resource)
    const rightAudience = claims.aud === core.settings.publicUrl + path
    const claimed = { accountId: claims.sub, resource, workspaceId: claims.workspace_id }
    const grant = await (rightAudience
      ? readGrantOn(core, claims.grant_id, claimed)
      : core.grants.byId(claims.grant_id))
    if (!grant) return refuse(resource, 'grant_unknown', claims.grant_id)
    const refuseGrant = (reason: string): Promise<never> => refuse(resource, reason, grant.id, termsOf(grant))
    if (!grant.usableKeys.includes(claims.kid)) return refuseGrant('key_withdrawn')
    if (!rightAudience || grant.resource !== path) return refuseGrant('wrong_resource')
    if (grant.accountId !== claims.sub || grant.clientId !== claims.client_id) return refuseGrant('token_mismatch')

    const decision = await checkGrant(core, grant)
    if (typeof decision === 'string') return refuseGrant(decision)
    return decision.binding === claims.binding ? decision : refuseGrant('token_mismatch')
  }

  async function byPersonalToken(token: string, resource: Resource): Promise<Admission> {
    const grant = await core.grants.byTokenHash(digest(token))
    if (grant?.resource !== resourcePath(resource)) return refuse(resource, 'token_invalid')
    const wait = overLimit(grant.id)
    if (wait) return slowDown(wait)
    const decision = await checkGrant(core, grant)
    return typeof decision === 'string' ? refuse(resource, decision, grant.id, termsOf(grant)) : decision
  }

  return (token, resource) => {
    // Asking without a token is how a client discovers where to sign in, so it is not audited as a refusal.
    if (!token) throw unauthorized(core.settings, resource)
    const personal = token.startsWith(PERSONAL_TOKEN_PREFIX) && policyOf(resource).personalTokens
    return personal ? byPersonalToken(token, resource) : byAccessToken(token, resource)
  }
}
