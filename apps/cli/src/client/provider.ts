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
  const update = async (change: Credentials): Promise<void> => store.save({ ...(await store.load()), ...change })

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
    redirectToAuthorization: visit,
    clientInformation: async () => (await store.load()).client,
    saveClientInformation: (client) => update({ client }),
    tokens: async () => (await store.load()).tokens,
    saveTokens: (tokens) => update({ tokens }),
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
      if (what === 'all' || what === 'client') await update({ client: undefined })
      if (what === 'all' || what === 'tokens') await update({ tokens: undefined })
    },
  }
}
