import { type Core, onceOnly, SIGNING_ALGORITHMS, type UseOnce } from '@roomkey/grants'
import { HttpError } from '@roomkey/http'
import { createLocalJWKSet, decodeJwt, errors, type JWTPayload, jwtVerify } from 'jose'
import { invalidClient } from '../errors.js'
import { SKEW_SECONDS } from '../issuers/claims.js'
import { RENEWAL_SECONDS, type RenewKeys } from './documents/keys.js'
import type { Client } from './store.js'

export const ASSERTION_TYPE = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer'
const LONGEST_SECONDS = 3600

/** RFC 7521 §4.2 lets an assertion stand in for `client_id`. This only says whose keys to try. */
export function claimedClient(assertion: string): string {
  try {
    return String(decodeJwt(assertion).sub)
  } catch {
    throw invalidClient('client_assertion is not a JWT.')
  }
}

export type CheckAssertion = (client: Client, assertion: string) => Promise<void>

/** Against the keys that are saved. Gives the claims, or what is wrong. */
async function verify(
  { db, now, url, settings }: Core,
  { id, service }: Client,
  assertion: string,
): Promise<JWTPayload | Error> {
  // A client that nobody has approved has no business here: it must neither cause a fetch nor fill the table of used ids.
  const client = await db
    .selectFrom('clients')
    .select('publicKeys')
    .where('id', '=', id)
    .where('source', '=', service ? 'registration' : 'document')
    .where('firstGrantAt', 'is not', null)
    .executeTakeFirst()
  if (!client) throw invalidClient('No key is known for this client. Connect again.')

  const { keys } = client.publicKeys ?? { keys: [] }
  // A service has one key, whatever id its assertions give that.
  const [only] = service ? keys : []
  return jwtVerify(assertion, only ? async () => only : createLocalJWKSet({ keys }), {
    algorithms: SIGNING_ALGORITHMS,
    issuer: id,
    subject: id,
    audience: [settings.publicUrl, url('/token'), url('/revoke')],
    requiredClaims: ['exp', 'jti'],
    currentDate: now(),
    clockTolerance: SKEW_SECONDS,
  }).then(
    ({ payload }) => payload,
    (error: Error) => error,
  )
}

/** RFC 7523 §3. A client may change its key at any time, under a new key id or the same one. */
export function assertionChecker(core: Core, renewKeys: RenewKeys): CheckAssertion {
  const useOnce = onceOnly(core, 'client_assertions')
  return async (client, assertion) => {
    let outcome = await verify(core, client, assertion)
    const byOtherKey =
      outcome instanceof errors.JWKSNoMatchingKey || outcome instanceof errors.JWSSignatureVerificationFailed
    if (byOtherKey && client.source === 'document') {
      const renewed = await renewKeys(client.id)
      outcome = await verify(core, client, assertion)
      // The key may be good, and `invalid_client` would make the client throw its tokens away.
      if (!renewed && outcome instanceof errors.JWKSNoMatchingKey) {
        const message = 'The key of client_assertion is not known, and the keys cannot be fetched again just now.'
        throw new HttpError(503, 'temporarily_unavailable', message, { 'retry-after': RENEWAL_SECONDS })
      }
    }
    if (outcome instanceof Error) {
      throw invalidClient(`client_assertion is not valid: ${outcome.message.replaceAll('"', "'")}.`)
    }
    await spend(core, useOnce, client.id, outcome)
  }
}

async function spend({ now, settings }: Core, useOnce: UseOnce, id: string, payload: JWTPayload): Promise<void> {
  // One that is also addressed to another server could have been brought here by that server.
  const isOurs = (audience: unknown): boolean =>
    typeof audience === 'string' && URL.parse(audience)?.origin === settings.publicUrl
  if (![payload.aud].flat().every(isOurs))
    throw invalidClient('client_assertion must be addressed to this server alone.')
  const expiry = Number(payload.exp)
  if (expiry > now().getTime() / 1000 + LONGEST_SECONDS + SKEW_SECONDS)
    throw invalidClient('client_assertion must expire within an hour.')

  if (!(await useOnce([id, payload.jti], expiry + SKEW_SECONDS)))
    throw invalidClient('client_assertion has been used before.')
}
