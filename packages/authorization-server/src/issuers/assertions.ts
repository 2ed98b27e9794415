import { type Core, onceOnly, SIGNING_ALGORITHMS } from '@roomkey/grants'
import { HttpError } from '@roomkey/http'
import { type JWTPayload, type JWTVerifyOptions, jwtVerify } from 'jose'
import { OAuthError } from '../errors.js'
import { SKEW_SECONDS } from './claims.js'
import type { IssuerKeys } from './keys.js'

export interface AssertionRules extends Pick<JWTVerifyOptions, 'subject' | 'typ' | 'requiredClaims'> {
  /** One that the host or a member has named. Its keys are fetched, so it never comes from the assertion alone. */
  readonly issuer: string
  readonly audiences: readonly string[]
  readonly longestHours: number
}

export interface Assertion {
  readonly claims: JWTPayload
  /** Rejects unless this is the assertion's first use. */
  spend(): Promise<void>
}

/** RFC 7523 §3, for an assertion that is a grant. What is wrong with it is an `invalid_grant` (§3.1). */
export type CheckGrantAssertion = (assertion: string, rules: AssertionRules) => Promise<Assertion>

export function grantAssertionChecker(core: Core, keysOf: IssuerKeys): CheckGrantAssertion {
  const useOnce = onceOnly(core, 'client_assertions')

  async function refuse(problem: string, reason = 'assertion_invalid'): Promise<never> {
    await core.audit.record({ event: 'refused', reason })
    throw new OAuthError('invalid_grant', `assertion is not valid: ${problem.replaceAll('"', "'")}.`)
  }

  return async (assertion, { audiences, longestHours, requiredClaims = [], ...rules }) => {
    // §3 (1), (2), (4), (5) and (9)
    const { payload: claims } = await jwtVerify(assertion, keysOf(rules.issuer), {
      ...rules,
      algorithms: SIGNING_ALGORITHMS,
      requiredClaims: ['exp', ...requiredClaims],
      currentDate: core.now(),
      clockTolerance: SKEW_SECONDS,
    }).catch((error: Error) => (error instanceof HttpError ? Promise.reject(error) : refuse(error.message)))

    // §3 (3). One that is also addressed to another server could have been brought here by that server.
    const [audience = '', ...others] = [claims.aud].flat()
    if (!audiences.includes(audience) || others.length > 0) await refuse(`aud must be ${audiences[0]} alone`)
    const lastSecond = Number(claims.exp) + SKEW_SECONDS
    if (lastSecond > core.now().getTime() / 1000 + longestHours * 3600 + 2 * SKEW_SECONDS)
      await refuse(`it must expire within ${longestHours * 60} minutes`)

    // §3 (7). Some platforms write no `jti`. Then the header and claims name it, without the signature,
    // which anyone can write in another way that is still valid.
    const name = ['grant', rules.issuer, claims.jti ?? assertion.slice(0, assertion.lastIndexOf('.'))]
    async function spend(): Promise<void> {
      if (!(await useOnce(name, lastSecond))) await refuse('it has been used before', 'assertion_replayed')
    }
    return { claims, spend }
  }
}
