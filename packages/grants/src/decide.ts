import { type Account, isUnbroken } from '@roomkey/directory'
import { IDLE_MS, type LiveGrant, type Terms, termsOf } from './grant.js'
import { isServed, policyOf } from './policies.js'
import type { Facts, Reach } from './policy.js'
import type { Refusal } from './reasons.js'
import type { CoreSettings } from './settings.js'
import { type GrantUse, tenantRefusal } from './tenants/rules.js'

/** What an account may do on some terms, right now. */
export interface Standing extends Reach {
  readonly terms: Terms
  readonly account: Account
  readonly scopes: readonly string[]
}

/** A standing, narrowed to what one grant approved. */
export interface Admission extends Standing {
  readonly grant: LiveGrant
}

const hasAccount = (facts: Facts): facts is Facts & { account: Account } => Boolean(facts.account)

/** What the account could approve today. Consent stops here; everything after it goes on to {@link decide}. */
export function assess(terms: Terms, facts: Facts, settings: CoreSettings): Standing | Refusal {
  if (!isServed(terms.resource, settings)) return 'switched_off'
  if (!hasAccount(facts)) return 'account_unknown'
  const { account } = facts
  if (account.disabled) return 'account_disabled'

  const policy = policyOf(terms.resource)
  const reach = policy.reach(terms, facts, settings)
  if (typeof reach === 'string') return reach
  const scopes = policy
    .scopes(terms.resource, settings)
    .filter(({ access }) => access === 'view' || reach.access === 'use')
  // Here and in `decide`, a spread would cost more than the whole decision.
  return Object.assign(reach, { terms, account, scopes: scopes.map(({ name }) => name) })
}

export function isUseScope(scope: string, { declaredScopes }: CoreSettings): boolean {
  return declaredScopes.some(({ name, access }) => name === scope && access === 'use')
}

/** A scope that consent showed as read-only is lost if the host later lets it write. */
function approves({ scopes, useScopes }: LiveGrant, scope: string, settings: CoreSettings): boolean {
  return scopes.includes(scope) && (!useScopes || useScopes.includes(scope) || !isUseScope(scope, settings))
}

/** The one live decision, for code exchange, refresh and every MCP request. It does no I/O. */
export function decide(
  grant: LiveGrant,
  facts: Facts,
  settings: CoreSettings,
  now: Date,
  use: GrantUse = {},
): Admission | Refusal {
  const terms = termsOf(grant)
  const idleMs = now.getTime() - (grant.rotatedAt ?? grant.createdAt).getTime()
  if (grant.endedAt) return 'grant_ended'
  if (grant.expiresAt && grant.expiresAt <= now) return 'grant_expired'
  if (!grant.expiresAt && policyOf(terms.resource).endsWhenIdle && idleMs > IDLE_MS) return 'grant_idle'
  if (!grant.binding) return 'binding_missing'

  const standing = assess(terms, facts, settings)
  if (typeof standing === 'string') return standing
  if (standing.binding !== grant.binding) return 'binding_changed'
  if (!isUnbroken(grant.accountSince, standing.account.since)) return 'access_regiven'
  if (!isUnbroken(grant.memberSince, standing.membership?.since ?? null)) return 'access_regiven'
  // Last, so that a policy never hides a loss that must end the grant.
  const byTenant = tenantRefusal(facts, grant, use)
  if (byTenant) return byTenant
  return Object.assign(standing, { grant, scopes: standing.scopes.filter((scope) => approves(grant, scope, settings)) })
}
