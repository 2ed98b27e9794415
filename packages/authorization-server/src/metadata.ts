import { OFFLINE_ACCESS } from '@roomkey/allowlist'
import { type Core, SIGNING_ALGORITHMS } from '@roomkey/grants'
import type { Clients } from './clients/clients.js'
import type { GrantTypes } from './token/grant-types.js'

/** RFC 8414 §2. Some clients ask for every scope that is listed here, so those that need opting in are not. */
export function serverMetadata({ settings, url }: Core, clients: Clients, grantTypes: GrantTypes): object {
  const { connections, scopesOf, publicUrl, paths, kinds, outboundSecret } = settings
  const scopes = [
    ...(connections.project || connections.account ? scopesOf.project : []),
    ...(connections.workspace ? scopesOf.workspace : []),
    ...(connections.setup ? scopesOf.setup : []),
  ]
  return {
    issuer: publicUrl,
    authorization_endpoint: url('/authorize'),
    token_endpoint: url('/token'),
    revocation_endpoint: url('/revoke'),
    ...(outboundSecret && { introspection_endpoint: url('/introspect') }),
    jwks_uri: `${publicUrl}/.well-known/jwks.json`,
    scopes_supported: [...scopes.filter(({ optIn }) => !optIn).map(({ name }) => name), OFFLINE_ACCESS],
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: [...grantTypes.keys()],
    ...(connections.project && {
      authorization_grant_profiles_supported: ['urn:ietf:params:oauth:grant-profile:id-jag'],
    }),
    code_challenge_methods_supported: ['S256'],
    dpop_signing_alg_values_supported: SIGNING_ALGORITHMS,
    authorization_response_iss_parameter_supported: true,
    ...clients.metadata,
    // Roomkey's own. It lets `roomkey doctor` find a project's URL from the origin alone.
    project_url_templates: (connections.project ? [...kinds.keys()] : []).map(
      (kind) => publicUrl + paths.project.replace('{kind}', kind),
    ),
  }
}
