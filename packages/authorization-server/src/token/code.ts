import { newSecret } from '@roomkey/db'

/**
 * An authorization code. One that is bound to a DPoP key (RFC 9449 §10) ends in that key's thumbprint. Nobody can take
 * the thumbprint off, since the code is looked up by the hash of its whole text.
 */
export function newCode(jkt: string | undefined): string {
  return jkt ? `${newSecret('rkc')}.${jkt}` : newSecret('rkc')
}

export function keyOfCode(code: string): string | undefined {
  return code.split('.')[1]
}
