import type { Core } from '@roomkey/grants'
import { DEVICE_GRANT } from '../device/requests.js'
import { JWT_BEARER } from '../issuers/claims.js'
import type { AuthorizationServer } from '../server.js'
import { clientCredentials } from './client-credentials.js'
import { deviceCode } from './device-code.js'
import { exchangeCode } from './exchange-code.js'
import type { Redeem } from './issue.js'
import { jwtBearer } from './jwt-bearer.js'
import { refresher } from './refresh.js'

export type GrantTypes = ReadonlyMap<string, Redeem>

/** Every way to get a token that is on, by its `grant_type`. The metadata lists these and no others. */
export function grantTypes(core: Core, server: AuthorizationServer, refreshGraceMs: number): GrantTypes {
  const { clients, keys } = server
  const types = new Map<string, Redeem>([
    ['authorization_code', (caller, body) => exchangeCode(core, keys, caller, body)],
    ['refresh_token', refresher(core, server, refreshGraceMs)],
  ])
  if (core.settings.connections.project) {
    types.set('client_credentials', clientCredentials(core, keys))
    types.set(JWT_BEARER, jwtBearer(core, server))
  }
  if (clients.deviceFlow) types.set(DEVICE_GRANT, deviceCode(core, keys))
  return types
}
