import type { TenantPolicy } from '@roomkey/db'
import { type EntriesNeeded, listAdmits } from '../client-list.js'
import type { Refusal } from '../reasons.js'

type Policy = TenantPolicy | null | undefined

/** How a grant is being used, as far as a tenant's policy asks. */
export interface GrantUse {
  /** It need be known only if the tenant lists its clients. */
  readonly client?: EntriesNeeded | undefined
  /** Whether its token is bound to a key. Left out where no token is in question, as in a list of connections. */
  readonly usesDpop?: boolean | undefined
}

/** Whether this is the tenant's own identity provider. A slash after the host makes no other issuer. */
export function isProviderOf(policy: Policy, issuer: string): boolean {
  const own = policy?.identityProvider?.issuer
  return own === issuer || (own !== undefined && new URL(own).href === URL.parse(issuer)?.href)
}

export function tenantAdmits(
  { tenantPolicy }: { readonly tenantPolicy?: Policy },
  client: GrantUse['client'],
): boolean {
  const list = tenantPolicy?.clients
  return !list || (client !== undefined && listAdmits(list, client))
}

/** Whether the tenant wants tokens that are bound to a key, and this one is not. */
export function lacksRequiredDpop(
  { tenantPolicy }: { readonly tenantPolicy?: Policy },
  usesDpop: GrantUse['usesDpop'],
): boolean {
  return Boolean(tenantPolicy?.dpop) && usesDpop === false
}

/** Why the project's tenant refuses a grant, if it does. None of these reasons ends the grant. */
export function tenantRefusal(
  facts: { readonly tenantPolicy?: Policy },
  { identityProvider }: { readonly identityProvider?: string | null },
  { client, usesDpop }: GrantUse,
): Refusal | undefined {
  if (!tenantAdmits(facts, client)) return 'client_not_allowed'
  if (lacksRequiredDpop(facts, usesDpop)) return 'dpop_required'
  return identityProvider && !isProviderOf(facts.tenantPolicy, identityProvider)
    ? 'identity_provider_changed'
    : undefined
}
