import { digest } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import { createLocalJWKSet, decodeJwt, errors, jwtVerify } from 'jose'
import { invalidClient } from '../errors.js'

export const ASSERTION_TYPE = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer'
const ALGORITHMS = ['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512', 'ES256', 'ES384', 'ES512', 'EdDSA', 'Ed25519']
const LONGEST_SECONDS = 3600
const SKEW_SECONDS = 60

/** RFC 7521 §4.2 lets an assertion stand in for `client_id`. This only says whose keys to try. */
export function claimedClient(assertion: string): string {
  try {
    return String(decodeJwt(assertion).sub)
  } catch {
    throw invalidClient('client_assertion is not a JWT.')
  }
}

/** RFC 7523 §3, against the keys that were saved with the client's document: nothing is fetched here. */
export async function checkAssertion({ db, now, url, settings }: Core, id: string, assertion: string): Promise<void> {
  // A client that nobody has approved has no business here, and must not be able to fill the table below.
  const client = await db
    .selectFrom('clients')
    .select('publicKeys')
    .where('id', '=', id)
    .where('firstGrantAt', 'is not', null)
    .executeTakeFirst()
  if (!client?.publicKeys) throw invalidClient('No key is known for this client. Connect again.')

  const { payload } = await jwtVerify(assertion, createLocalJWKSet(client.publicKeys), {
    algorithms: ALGORITHMS,
    issuer: id,
    subject: id,
    audience: [settings.publicUrl, url('/token'), url('/revoke')],
    requiredClaims: ['exp', 'jti'],
    currentDate: now(),
    clockTolerance: SKEW_SECONDS,
  }).catch(async (error: Error) => {
    // Its keys may have changed, so the next authorization reads them again.
    if (error instanceof errors.JWKSNoMatchingKey)
      await db.updateTable('clients').set({ freshUntil: null }).where('id', '=', id).execute()
    throw invalidClient(`client_assertion is not valid: ${error.message.replaceAll('"', "'")}.`)
  })

  // One that is also addressed to another server could have been brought here by that server.
  if ([payload.aud].flat().some((audience) => URL.parse(String(audience))?.origin !== settings.publicUrl))
    throw invalidClient('client_assertion must be addressed to this server alone.')
  const expiry = Number(payload.exp)
  if (expiry > now().getTime() / 1000 + LONGEST_SECONDS + SKEW_SECONDS)
    throw invalidClient('client_assertion must expire within an hour.')

  const { numInsertedOrUpdatedRows } = await db
    .insertInto('clientAssertions')
    .values({
      hash: digest(JSON.stringify([id, payload.jti])),
      expiresAt: new Date((expiry + 2 * SKEW_SECONDS) * 1000),
    })
    .onConflict((used) => used.doNothing())
    .executeTakeFirstOrThrow()
  if (!numInsertedOrUpdatedRows) throw invalidClient('client_assertion has been used before.')
}
