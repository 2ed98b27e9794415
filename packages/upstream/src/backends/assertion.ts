import { createHmac, createSecretKey } from 'node:crypto'
import { deriveKey } from '@roomkey/settings'
import type { Upstream } from '../settings/upstream.js'
import type { Caller } from '../template.js'

/** The upstream itself, or the host's `headersFrom` endpoint. */
export type Recipient = 'server' | 'headers'
export type Signer = (caller: Caller | null) => string

const LIFE_SECONDS = 60
const encode = (part: object): string => Buffer.from(JSON.stringify(part)).toString('base64url')
const HEADER = encode({ alg: 'HS256', typ: 'roomkey-assertion+jwt' })

/** The text itself is the HMAC key, since that is how JWT libraries take a secret. */
export function assertionKey(outboundSecret: string, upstream: string, recipient: Recipient): string {
  return deriveKey(outboundSecret, `upstream ${upstream} ${recipient}`).toString('base64url')
}

/** Attributes stay out: they may hold another upstream's credentials. */
export function claimsOf({ account, project, binding, role, permissions, access }: Caller): object {
  return { sub: account.id, project: { kind: project.kind, id: project.id, binding }, role, permissions, access }
}

/** Signs in place, as this is on every call's path: jose would go through WebCrypto's thread pool. */
export function signer({ name, publicUrl, outboundSecret }: Upstream, recipient: Recipient, now: () => Date): Signer {
  const key = createSecretKey(assertionKey(outboundSecret, name, recipient), 'utf8')
  return (caller) => {
    const iat = Math.floor(now().getTime() / 1000)
    const claims = caller ? claimsOf(caller) : { project: null }
    const signed = `${HEADER}.${encode({ iss: publicUrl, aud: name, iat, exp: iat + LIFE_SECONDS, ...claims })}`
    return `${signed}.${createHmac('sha256', key).update(signed).digest('base64url')}`
  }
}
