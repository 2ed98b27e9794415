import { decodeJwt, decodeProtectedHeader } from 'jose'
import { z } from 'zod'
import { OAuthError } from '../errors.js'
import { resourceParameter } from '../resource-parameter.js'

export const JWT_BEARER = 'urn:ietf:params:oauth:grant-type:jwt-bearer'
export const IDENTITY_ASSERTION = 'oauth-id-jag+jwt'
/** How far the clock of whoever signed an assertion may be from ours. */
export const SKEW_SECONDS = 60

/** RFC 7523 §2.1 */
export const assertionRequest = z.object({
  grant_type: z.literal(JWT_BEARER),
  assertion: z.string().trim().min(1),
  resource: resourceParameter,
  scope: z.string().nullish(),
})
export type AssertionRequest = z.output<typeof assertionRequest>

/** Text that Postgres can take. */
const name = z.string().regex(/^[^\p{Cc}\p{Cs}]{1,1000}$/u)
const claimedSchema = z.object({ iss: name, sub: name })

/** Who an assertion says that it is from and about. Nothing has been checked. */
export function claimedBy(assertion: string): { iss: string; sub: string; isIdentityAssertion: boolean } {
  try {
    const { typ } = decodeProtectedHeader(assertion)
    const isIdentityAssertion = String(typ).toLowerCase().endsWith(IDENTITY_ASSERTION)
    return { ...claimedSchema.parse(decodeJwt(assertion)), isIdentityAssertion }
  } catch {
    // RFC 7523 §3 (1), (2) and §3.1
    throw new OAuthError('invalid_grant', 'assertion is not a JWT with iss and sub.')
  }
}
