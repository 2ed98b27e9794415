import { randomUUID } from 'node:crypto'
import { OFFLINE_ACCESS } from '@roomkey/allowlist'
import { ACCESS_TOKEN_SECONDS, type Admission, type Claims, type Core } from '@roomkey/grants'
import { displayText } from '@roomkey/web'
import type { TokenKeys } from '../keys/keys.js'
import type { Caller } from './caller.js'
import { writeRefreshToken } from './refresh-token.js'

export interface Tokens {
  readonly access_token: string
  readonly token_type: 'Bearer' | 'DPoP'
  readonly expires_in: number
  readonly scope: string
  readonly refresh_token?: string
  readonly resource?: string
}

/** One way to get a token. */
export type Redeem<Body = unknown> = (caller: Caller, body: Body) => Promise<Tokens>

/** RFC 6749 §5.1, with an access token as in RFC 9068. Both tokens are bound to the caller's DPoP key, if it has one. */
export function issueTokens(
  { settings: { publicUrl, urls }, now }: Core,
  { sign, refreshKey }: TokenKeys,
  client: Caller,
  { grant, terms, binding }: Admission,
  generation: number,
): Tokens {
  const iat = Math.floor(now().getTime() / 1000)
  const { jkt } = client
  const scope = grant.scopes.join(' ')
  const claims: Claims = {
    sub: grant.accountId,
    aud: urls.urlOf(terms.resource),
    exp: iat + ACCESS_TOKEN_SECONDS,
    client_id: client.id,
    client_name: displayText(client.name ?? '', 100) || undefined,
    grant_id: grant.id,
    binding,
    workspace_id: terms.workspaceId,
    cnf: jkt ? { jkt } : undefined,
  }
  return {
    access_token: sign({ ...claims, iss: publicUrl, iat, jti: randomUUID(), scope }),
    token_type: jkt ? 'DPoP' : 'Bearer',
    expires_in: ACCESS_TOKEN_SECONDS,
    scope,
    ...(grant.scopes.includes(OFFLINE_ACCESS) && {
      refresh_token: writeRefreshToken(refreshKey, { grantId: grant.id, generation, jkt }),
    }),
  }
}
