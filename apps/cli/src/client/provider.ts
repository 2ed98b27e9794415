import type { OAuthClientProvider, OAuthDiscoveryState } from '@modelcontextprotocol/client'
import type { Callback } from './callback.js'
import type { CredentialStore, Credentials } from './credentials.js'

export interface ProviderOptions {
  readonly clientName: string
  readonly store: CredentialStore
  readonly callback: Pick<Callback, 'url' | 'state'>
  /** Sends the person to the authorization URL. */
  readonly visit: (url: URL) => Promise<void>
}

/** A public native client. The SDK runs the flow, checking `iss` against the discovery that is remembered here. */
export function createProvider({ clientName, store, callback, visit }: ProviderOptions): OAuthClientProvider {
  let verifier = ''
  let discovery: OAuthDiscoveryState | undefined
  // Held here, since another process may write its own to the store in the middle of this one's sign-in.
  let client: Credentials['client']

  return {
    redirectUrl: callback.url,
    clientMetadata: {
      client_name: clientName,
      application_type: 'native',
      redirect_uris: [callback.url],
      grant_types: ['authorization_code', 'refresh_token'],
      token_endpoint_auth_method: 'none',
    },
    state: () => callback.state,
    async redirectToAuthorization(url): Promise<void> {
      await visit(url)
      // If the server has forgotten this client, only the browser is told. So the stored client is dropped here, and
      // stored again with the new tokens: after a failed sign-in, the next one registers afresh.
      await store.save({})
    },
    async clientInformation(): Promise<Credentials['client']> {
      client ??= (await store.load()).client
      return client
    },
    saveClientInformation(value): void {
      client = value
    },
    tokens: async () => (await store.load()).tokens,
    saveTokens: (tokens) => store.save({ client, tokens }),
    codeVerifier: () => verifier,
    saveCodeVerifier(value): void {
      verifier = value
    },
    discoveryState: () => discovery,
    saveDiscoveryState(value): void {
      discovery = value
    },
    async invalidateCredentials(what): Promise<void> {
      if (what === 'all' || what === 'discovery') discovery = undefined
      if (what === 'all' || what === 'client') client = undefined
      if (what === 'all' || what === 'client' || what === 'tokens') await store.save({ client })
    },
  }
}
