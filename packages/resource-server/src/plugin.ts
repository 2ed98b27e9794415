import { checkPooler } from '@roomkey/db'
import { type CoreSettings, defaultScopes, SIGNING_ALGORITHMS, strayDenials } from '@roomkey/grants'
import { CORS_HEADERS, sendJsonError, sendPreflight, speakJson } from '@roomkey/http'
import { MCP_PATH, METADATA_PATH } from '@roomkey/resource'
import { parseSettings, SettingsError } from '@roomkey/settings'
import type { FastifyInstance } from 'fastify'
import fp from 'fastify-plugin'
import type { z } from 'zod'
import { authenticator } from './authenticate.js'
import { sendMcpError } from './errors.js'
import { type Gate, openGate } from './gate.js'
import { idleNotes, misspeltDenials, unknownAllowed } from './gate-checks.js'
import { jobRunner, type RunJob } from './jobs.js'
import { offerKeeper } from './offer-keeper.js'
import { mcpRoute } from './route.js'
import { Sealer } from './seal.js'
import { resourceServerSettings } from './settings.js'
import { resourceAt } from './url.js'
import { type Verify, verifier } from './verify.js'

declare module 'fastify' {
  interface FastifyInstance {
    readonly roomkeyTools: Gate
    readonly roomkeyMcp: { readonly verify: Verify; readonly runJob: RunJob; ready(): Promise<void> }
  }
}

/** A host's own template takes only the paths that fit it, since the host may have routes beside them. */
function routesOf({ paths }: CoreSettings): string[] {
  const own = paths.project.replace('{access}', ':access(^view$|^use$)').replace(/\{(\w+)\}/g, ':$1')
  return [MCP_PATH, `${MCP_PATH}/*`, ...(paths.project.startsWith(`${MCP_PATH}/`) ? [] : [own, `${own}/`])]
}

/** RFC 9728 §3. It is served whether or not the project exists, and never for the bare origin. */
function metadataRoute(scope: FastifyInstance): void {
  const { settings } = scope.roomkey
  scope.options(`${METADATA_PATH}*`, sendPreflight)
  scope.get(`${METADATA_PATH}*`, { errorHandler: sendJsonError }, async (request, reply) => {
    reply.headers(CORS_HEADERS)
    const resource = resourceAt(request.url.slice(METADATA_PATH.length), settings)
    return {
      resource: settings.urls.urlOf(resource),
      authorization_servers: [settings.publicUrl],
      scopes_supported: defaultScopes(resource, settings),
      bearer_methods_supported: ['header'],
      dpop_signing_alg_values_supported: SIGNING_ALGORITHMS,
    }
  })
}

/** The MCP endpoint of every type of connection, and each resource's metadata. Tools go to `app.roomkeyTools`. */
export const resourceServer = fp<z.input<typeof resourceServerSettings>>(
  async (app, options) => {
    const settings = parseSettings(resourceServerSettings, options)
    const core = app.roomkey
    await checkPooler(core.settings.databaseUrl)
    // Embedded, apps/mcp is given the options of apps/auth too, which has checked them.
    const secret = core.settings.outboundSecret ?? (options as { secret?: string }).secret
    const sealer = secret ? new Sealer(secret, core.now) : undefined
    const gate = openGate(core, sealer !== undefined, () => offers.changed())
    // By now every source has provided.
    app.addHook('onReady', async () => {
      const offer = gate.offer()
      const mistakes = [
        ...unknownAllowed(core.settings, offer),
        ...misspeltDenials(core.settings, offer),
        ...strayDenials(app),
        ...gate.lastMistakes(),
      ]
      if (mistakes.length > 0) throw new SettingsError(mistakes.join('\n'))
      for (const note of idleNotes(core.settings, offer)) core.log.warn(note)
    })
    const offers = offerKeeper(app, gate.offer)
    const tokens = authenticator(app, settings.jwksUrl)
    app.decorate('roomkeyTools', gate)
    app.decorate('roomkeyMcp', {
      verify: verifier(core, tokens.checks),
      runJob: jobRunner(core, gate),
      ready: offers.saved,
    })
    const { definedTools, definedPrompts, definedResources } = settings
    gate.provide('definedTools', [...definedTools, ...definedPrompts, ...definedResources], core.settings.tools.allow)

    await app.register(async (scope) => {
      speakJson(scope, core.settings.limits)
      const methods = scope.supportedMethods.filter((method) => method !== 'OPTIONS')
      const route = {
        ...mcpRoute(scope, tokens, settings, sealer),
        method: methods,
        errorHandler: sendMcpError,
        config: { largeIntegers: 'keep' as const },
      }
      for (const url of routesOf(core.settings)) scope.route({ ...route, url }).options(url, sendPreflight)
      metadataRoute(scope)
    })
  },
  { name: '@roomkey/resource-server', dependencies: ['@roomkey/grants'] },
)
