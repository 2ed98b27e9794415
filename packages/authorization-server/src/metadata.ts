import { OFFLINE_ACCESS, SETUP_SCOPES, WORKSPACE_SCOPES } from '@roomkey/allowlist'
import type { Core } from '@roomkey/grants'
import { AUTH_METHODS, type Clients, GRANT_TYPES } from './clients/index.js'

/** RFC 8414 §2. Some clients ask for every scope that is listed here, so those that need opting in are not. */
export function serverMetadata({ settings, url }: Core, clients: Clients): object {
  const { connections, projectScopes, publicUrl } = settings
  const scopes = [
    ...(connections.project || connections.account ? projectScopes : []),
    ...(connections.workspace ? WORKSPACE_SCOPES : []),
    ...(connections.setup ? SETUP_SCOPES : []),
  ]
  return {
    issuer: publicUrl,
    authorization_endpoint: url('/authorize'),
    token_endpoint: url('/token'),
    revocation_endpoint: url('/revoke'),
    jwks_uri: `${publicUrl}/.well-known/jwks.json`,
    scopes_supported: [...scopes.filter(({ optIn }) => !optIn).map(({ name }) => name), OFFLINE_ACCESS],
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: GRANT_TYPES,
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: AUTH_METHODS,
    revocation_endpoint_auth_methods_supported: AUTH_METHODS,
    authorization_response_iss_parameter_supported: true,
    ...clients.metadata,
  }
}
