import { generateKeyPairSync, randomUUID, sign } from 'node:crypto'
import { type Owner, serve } from '../../kit/index.js'
import type { Dice } from './dice.js'
import { spoilValue } from './values.js'

const encoded = (part: unknown) => Buffer.from(JSON.stringify(part) ?? '').toString('base64url')

/** An issuer on loopback. Its one key also serves as a service's own key, and for DPoP. */
export async function startSigner(t: Owner) {
  const { publicKey, privateKey: key } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  const jwk = publicKey.export({ format: 'jwk' })
  const url: string = await serve(t, (request, response) => {
    response.end(JSON.stringify(request.url === '/keys' ? { keys: [jwk] } : { issuer: url, jwks_uri: `${url}/keys` }))
  })

  /** With `dice`, every second one has something wrong under a good signature, which spoiling the finished text never gives. */
  function jwt(dice: Dice | undefined, moreHeader: object, moreClaims: object): string {
    const iat = Math.floor(Date.now() / 1000)
    const honest = { iss: url, iat, nbf: iat, exp: iat + 300, jti: randomUUID(), ...moreClaims }
    let [header, claims]: any[] = [{ alg: 'ES256', ...moreHeader }, honest]
    if (dice?.oneIn(8)) header = spoilValue(header, dice)
    else if (dice?.oneIn(2)) claims = spoilValue(claims, dice)
    // The server fetches an issuer's keys, so no other URL may stand there.
    if (typeof claims?.iss === 'string' && URL.canParse(claims.iss)) claims.iss = honest.iss
    const signed = `${encoded(header)}.${encoded(claims)}`
    return `${signed}.${sign('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }).toString('base64url')}`
  }
  return { url, jwk, jwt }
}
