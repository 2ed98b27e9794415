import { checkPooler } from '@roomkey/db'
import { CORS_HEADERS, defaultScopes, sendJsonError, sendPreflight, speakJson } from '@roomkey/grants'
import { MCP_PATH, METADATA_PATH, resourceUrl } from '@roomkey/resource'
import { parseSettings } from '@roomkey/settings'
import fp from 'fastify-plugin'
import type { z } from 'zod'
import { sendMcpError } from './errors.js'
import { type ToolRegistry, toolRegistry } from './registry.js'
import { mcpRoute } from './route.js'
import { resourceServerSettings } from './settings.js'
import { resourceAt } from './url.js'

export { resourceServerSettings }

declare module 'fastify' {
  interface FastifyInstance {
    readonly roomkeyTools: ToolRegistry
  }
}

/** The MCP endpoint of every type of connection, and each resource's metadata. Features add tools to `app.roomkeyTools`. */
export const resourceServer = fp<z.input<typeof resourceServerSettings>>(
  async (app, options) => {
    const settings = parseSettings(resourceServerSettings, options)
    const core = app.roomkey
    const { publicUrl, tools } = core.settings
    await checkPooler(core.settings.databaseUrl)
    app.decorate('roomkeyTools', toolRegistry(core.settings))
    app.roomkeyTools.provide('definedTools', settings.definedTools, tools.allow)

    await app.register(async (scope) => {
      speakJson(scope)
      const methods = scope.supportedMethods.filter((method) => method !== 'OPTIONS')
      const route = { ...mcpRoute(scope, settings), method: methods, errorHandler: sendMcpError }
      for (const url of [MCP_PATH, `${MCP_PATH}/*`]) scope.route({ ...route, url }).options(url, sendPreflight)

      // RFC 9728 §3. It is served whether or not the project exists, and never for the bare origin.
      scope.options(`${METADATA_PATH}*`, sendPreflight)
      scope.get(`${METADATA_PATH}*`, { errorHandler: sendJsonError }, async (request, reply) => {
        reply.headers(CORS_HEADERS)
        const resource = resourceAt(request.url.slice(METADATA_PATH.length), core.settings)
        return {
          resource: resourceUrl(publicUrl, resource),
          authorization_servers: [publicUrl],
          scopes_supported: defaultScopes(resource, core.settings),
          bearer_methods_supported: ['header'],
        }
      })
    })
  },
  { name: '@roomkey/resource-server', dependencies: ['@roomkey/grants'] },
)
