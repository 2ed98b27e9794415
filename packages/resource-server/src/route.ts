import { bearerOf } from '@roomkey/db'
import { type Admission, CORS_HEADERS, perMinute } from '@roomkey/grants'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { authenticator } from './authenticate.js'
import { unauthorized } from './errors.js'
import { askToStepUp, checkMethod, checkOrigin, countBatch, scopeToAskFor } from './guards.js'
import { keySet } from './key-set.js'
import { lastUsedWriter } from './last-used.js'
import { serve2025 } from './serve-2025.js'
import { claims2026, serve2026 } from './serve-2026.js'
import type { ResourceServerSettings } from './settings.js'
import { leadsTo, resourceAt } from './url.js'
import { tokenVerifier } from './verify-token.js'

const ADMISSION = Symbol('admission')
const CHECKED_AT = Symbol('checked at')
const FRESH_MS = 1000
type McpRequest = FastifyRequest & { [ADMISSION]?: Admission; [CHECKED_AT]?: number }
type Step = (request: McpRequest, reply: FastifyReply) => Promise<unknown>

/** The whole path of an MCP request: verify, check live, choose the catalog, serve. */
export function mcpRoute(
  app: FastifyInstance,
  options: Pick<ResourceServerSettings, 'jwksUrl' | 'origins'>,
): { onRequest: Step; handler: Step } {
  const core = app.roomkey
  const { settings } = core
  const origins = [settings.publicUrl, ...options.origins]
  const overLimit = perMinute(settings.limits.callsPerMinute, core.now)
  const verify = tokenVerifier(core, keySet(app, options.jwksUrl ?? settings.publicUrl))
  const authenticate = authenticator(core, verify, overLimit)
  const noteUse = lastUsedWriter(app)

  async function admit(request: McpRequest): Promise<void> {
    const token = bearerOf(request.headers.authorization)
    request[ADMISSION] = await authenticate(token, resourceAt(request.url, settings))
    request[CHECKED_AT] = performance.now()
  }

  return {
    // Before the body is read, so that any probe gets the challenge.
    async onRequest(request, reply) {
      // Only a browser needs them, and it always says where it comes from.
      if (request.headers.origin) reply.headers(CORS_HEADERS)
      reply.header('cache-control', 'no-store')
      await admit(request)
      checkOrigin(request, origins)
      checkMethod(request)
    },

    async handler(request, reply) {
      // A body that was held back must not carry its check past a revocation.
      if (performance.now() - (request[CHECKED_AT] ?? Number.POSITIVE_INFINITY) > FRESH_MS) await admit(request)
      // The handler does not take it on trust that the hook ran, or ran for this URL.
      const admission = request[ADMISSION]
      if (!admission || !leadsTo(request.url, admission.grant.resource))
        throw unauthorized(settings, resourceAt(request.url, settings))

      const exchange = { core, admission, catalog: app.roomkeyTools.catalogFor(admission), request, reply }
      const messages = Array.isArray(request.body) ? request.body : [request.body]
      countBatch(exchange, messages.length, overLimit)
      const missing = scopeToAskFor(exchange, messages)
      if (missing) return askToStepUp(exchange, missing)
      noteUse(admission.grant.id)
      await (claims2026(exchange) ? serve2026(exchange) : serve2025(exchange, messages))
      return reply
    },
  }
}
