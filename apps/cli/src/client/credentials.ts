import type { StoredOAuthClientInformation, StoredOAuthTokens } from '@modelcontextprotocol/client'

/** What is worth keeping of a sign-in to one URL. Plain JSON. */
export interface Credentials {
  readonly client?: StoredOAuthClientInformation
  readonly tokens?: StoredOAuthTokens
}

export interface CredentialStore {
  load(): Promise<Credentials>
  save(credentials: Credentials): Promise<void>
}

/** Forgets everything when the process ends. */
export function memoryStore(): CredentialStore {
  let held: Credentials = {}
  return {
    load: async () => held,
    async save(credentials): Promise<void> {
      held = credentials
    },
  }
}
