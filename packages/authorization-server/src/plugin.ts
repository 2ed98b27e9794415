import formbody from '@fastify/formbody'
import { publicKeys } from '@roomkey/grants'
import { CORS_HEADERS, sendPreflight, speakJson } from '@roomkey/http'
import { parseSettings } from '@roomkey/settings'
import fp from 'fastify-plugin'
import { z } from 'zod'
import { authorizeRoute } from './authorize/route.js'
import { openClients } from './clients/clients.js'
import { clientsSettings } from './clients/settings.js'
import { startHandler } from './device/start.js'
import { grantAssertionChecker } from './issuers/assertions.js'
import { issuerKeys } from './issuers/keys.js'
import { openKeys } from './keys/keys.js'
import { keysSettings } from './keys/settings.js'
import { serverMetadata } from './metadata.js'
import { isPublicAddress, isPublicOrLoopback } from './outbound/address.js'
import { jsonFetcher } from './outbound/fetch-json.js'
import type { AuthorizationServer } from './server.js'
import { grantTypes } from './token/grant-types.js'
import { introspectHandler } from './token/introspect.js'
import { revokeHandler } from './token/revoke.js'
import { tokenHandler } from './token/route.js'
import { tokensSchema } from './token/settings.js'

export const authorizationServerSettings = z.object({
  ...keysSettings.shape,
  ...clientsSettings.shape,
  tokens: tokensSchema,
})

declare module 'fastify' {
  interface FastifyInstance {
    readonly roomkeyOAuth: AuthorizationServer
  }
}

const BODY_BYTES = 32 * 1024

/** Metadata, JWKS, registration, authorization with consent, tokens, revocation and introspection. */
export const authorizationServer = fp<z.input<typeof authorizationServerSettings>>(
  async (app, options) => {
    const settings = parseSettings(authorizationServerSettings, options)
    const core = app.roomkey
    const keys = await openKeys(app, settings)
    const clients = await openClients(app, settings)
    const mayDial = settings.documentAddressRule ?? (core.settings.dev ? isPublicOrLoopback : isPublicAddress)
    const checkAssertion = grantAssertionChecker(core, issuerKeys(core, jsonFetcher(mayDial)))
    const server: AuthorizationServer = { clients, keys, checkAssertion, pickers: new Map() }
    app.decorate('roomkeyOAuth', server)

    authorizeRoute(core, app.roomkeyWeb, server)

    await app.register(async (api) => {
      speakJson(api, api.roomkey.settings.limits)
      await api.register(formbody)
      api.addHook('onRequest', (_, reply, done) => {
        reply.headers(CORS_HEADERS).header('cache-control', 'no-store')
        done()
      })

      const types = grantTypes(core, server, settings.tokens.refreshGraceMinutes * 60_000)
      const metadata = serverMetadata(core, clients, types)
      const { prefix } = core.settings
      const endpoints = [
        { method: 'GET', url: '/.well-known/oauth-authorization-server', handler: async () => metadata },
        { method: 'GET', url: '/.well-known/jwks.json', handler: () => publicKeys(core) },
        { method: 'POST', url: `${prefix}/register`, handler: clients.register },
        { method: 'POST', url: `${prefix}/token`, handler: tokenHandler(core, clients, types) },
        { method: 'POST', url: `${prefix}/revoke`, handler: revokeHandler(core, server) },
        ...(clients.deviceFlow
          ? [{ method: 'POST', url: `${prefix}/device/start`, handler: startHandler(core, clients) }]
          : []),
      ]
      for (const endpoint of endpoints)
        api.route({ ...endpoint, bodyLimit: BODY_BYTES }).options(endpoint.url, sendPreflight)
      api.post(`${prefix}/introspect`, { bodyLimit: BODY_BYTES }, introspectHandler(api))
    })
  },
  { name: '@roomkey/authorization-server', dependencies: ['@roomkey/grants', '@roomkey/web'] },
)
