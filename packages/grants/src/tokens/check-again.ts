import { checkGrant } from '../check.js'
import type { Core } from '../core.js'
import { termsOf } from '../grant.js'
import type { TokenAdmission } from './check-token.js'
import type { VerifiedToken } from './verify-token.js'

/**
 * The decision that admitted some work, made again on fresh facts. `claims` are those of its token, which was verified
 * then. A refusal is audited, and gives nothing.
 */
export async function checkAgain(
  core: Core,
  grantId: string,
  claims: VerifiedToken | undefined,
): Promise<TokenAdmission | undefined> {
  const grant = await core.grants.byId(grantId)
  const withdrawn = grant && claims && !grant.usableKeys.includes(claims.kid)
  const decision = withdrawn ? 'key_withdrawn' : await checkGrant(core, grant, Boolean(claims?.cnf))
  if (typeof decision !== 'string') return Object.assign(decision, { claims })
  await core.audit.record({ event: 'refused', grantId, terms: grant && termsOf(grant), reason: decision })
  return undefined
}
