import type { Core } from '@roomkey/grants'
import type { Resource } from '@roomkey/resource'
import { PageError } from '@roomkey/web'
import type { Clients } from '../clients/clients.js'
import type { SignIn } from '../clients/documents/copies.js'
import { matchesRedirect } from '../clients/redirects.js'
import type { Client } from '../clients/store.js'
import { vouchFor } from '../clients/vouch.js'
import { OAuthError } from '../errors.js'
import { NOT_SERVED, servedResource } from '../resource-parameter.js'
import { scopesIn } from '../scope-parameter.js'

/** Who asks, and where the answer may safely be sent. */
export interface Asker {
  readonly client: Client
  readonly redirectUri: string
  readonly state: string | null
  /** Set where the client is on another device. The answer then goes to a page of Roomkey's own. */
  readonly device?: { readonly id: string; readonly userCode: string }
}

export type ReturnAddress = Omit<Asker, 'client'>

export interface AuthorizationRequest extends Asker {
  readonly challenge: string
  /** The thumbprint of the DPoP key that must come with the code. */
  readonly jkt?: string | undefined
  readonly resource: Resource | 'unnamed'
  readonly scopes: readonly string[]
}

const SINGLE = [
  'client_id',
  'redirect_uri',
  'response_type',
  'code_challenge',
  'code_challenge_method',
  'scope',
  'state',
  'dpop_jkt',
]
const SHA_256 = /^[\w-]{43}$/

/** Until these two hold, there is nowhere to send an error but the page (RFC 6749 §4.1.2.1). */
export async function readAsker(clients: Clients, query: URLSearchParams, signIn: SignIn): Promise<Asker> {
  const client = await clients.resolve(query.get('client_id') ?? '', signIn)
  if (!client) {
    const advice =
      'It is not registered here, or may not connect. Remove this server from your AI client, then add it again.'
    throw new PageError(400, 'This client is not known', advice)
  }
  const redirectUri = query.get('redirect_uri') || (client.redirectUris.length === 1 && client.redirectUris[0])
  if (!redirectUri || !client.redirectUris.some((registered) => matchesRedirect(registered, redirectUri))) {
    const advice =
      'Its redirect_uri is not one that it registered. Remove this server from your AI client, then add it again.'
    throw new PageError(400, 'This client asked for an unknown return address', advice)
  }
  return { client: { ...client, vouchedBy: vouchFor(client, redirectUri) }, redirectUri, state: query.get('state') }
}

export function readRequest(
  { settings }: Core,
  asker: Asker,
  query: URLSearchParams,
): AuthorizationRequest | OAuthError {
  const repeated = SINGLE.find((name) => query.getAll(name).length > 1)
  if (repeated) return new OAuthError('invalid_request', `${repeated} was sent more than once.`)
  if (!query.get('response_type')) return new OAuthError('invalid_request', 'response_type is missing.')
  if (query.get('response_type') !== 'code')
    return new OAuthError('unsupported_response_type', 'response_type must be code.')

  // RFC 7636 §4.3: a missing method means plain, which is refused.
  const challenge = query.get('code_challenge') ?? ''
  if (query.get('code_challenge_method') !== 'S256' || !SHA_256.test(challenge)) {
    return new OAuthError('invalid_request', 'PKCE is required: send a code_challenge with code_challenge_method S256.')
  }

  // RFC 9449 §10
  const jkt = query.get('dpop_jkt') || undefined
  if (jkt && !SHA_256.test(jkt))
    return new OAuthError('invalid_request', 'dpop_jkt must be the SHA-256 thumbprint of a key, in base64url.')

  const resource = servedResource(settings, query.getAll('resource'))
  if (!resource) return new OAuthError('invalid_target', NOT_SERVED)
  return { ...asker, challenge, jkt, resource, scopes: scopesIn(query.get('scope')) }
}

/** The client's own request, without what the person has added to its address: a cursor, a search or their choices. */
export function startingOver(address: string): string {
  const at = address.indexOf('?')
  const asked = [...new URLSearchParams(address.slice(at))].filter(
    ([name]) => name === 'resource' || name === 'user_code' || SINGLE.includes(name),
  )
  return `${address.slice(0, at)}?${new URLSearchParams(asked)}`
}
