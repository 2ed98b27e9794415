import { bodyFacts, CORS_HEADERS, pauseBeforeRefusal } from '@roomkey/http'
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { Authenticator } from './authenticate.js'
import { asMeant } from './envelope.js'
import { unauthorized } from './errors.js'
import type { Flight } from './flight.js'
import { watchFlights } from './flights.js'
import { serve } from './generations.js'
import { askToStepUp, checkMethod, checkOrigin, countBatch, expectedBytes, scopeToAskFor } from './guards.js'
import type { Sealer } from './seal.js'
import type { ResourceServerSettings } from './settings.js'
import { traceCheck } from './tracing.js'
import { leadsTo, resourceAt } from './url.js'

const FLIGHT = Symbol('flight')
type McpRequest = FastifyRequest & { [FLIGHT]?: Flight }
type Step = (request: McpRequest, reply: FastifyReply) => Promise<unknown>

/** The whole path of an MCP request: verify, check live, choose the catalog, serve. */
export function mcpRoute(
  app: FastifyInstance,
  { authenticate, overLimit }: Authenticator,
  { server, origins: allowed }: ResourceServerSettings,
  sealer?: Sealer,
): { onRequest: Step; handler: Step; onError: (...args: [McpRequest, FastifyReply, FastifyError]) => Promise<void> } {
  const { roomkey: core, roomkeyTools: gate } = app
  const { settings } = core
  const origins = [settings.publicUrl, ...allowed]
  const takeOff = watchFlights(app)

  return {
    // Before the body is read, so that any probe gets the challenge.
    async onRequest(request, reply) {
      const askedAt = performance.now()
      const passed = traceCheck(request, reply)
      // Only a browser needs them, and it always says where it comes from.
      if (request.headers.origin) reply.headers(CORS_HEADERS)
      reply.header('cache-control', 'no-store')
      const admission = await authenticate(request, resourceAt(request.url, settings))
      checkOrigin(request, origins)
      checkMethod(request)
      passed?.()
      request[FLIGHT] = takeOff(admission, askedAt, reply)
      return request[FLIGHT].makeRoomFor(expectedBytes(request, settings.limits))
    },

    async handler(request, reply) {
      const flight = request[FLIGHT]
      // The handler does not take it on trust that the hook ran, or ran for this URL.
      if (!flight || !leadsTo(request.url, settings.urls.pathOf(flight.admission.terms.resource)))
        throw unauthorized(settings, resourceAt(request.url, settings))
      flight.bodyRead(bodyFacts(request))
      // A body that was held back must not carry its check past a revocation.
      if (!flight.isFresh) await flight.check()
      if (flight.ended) throw unauthorized(settings, flight.admission.terms.resource, 'invalid_token')

      const exchange = { core, gate, server, sealer, flight, request, reply }
      const messages = (Array.isArray(request.body) ? request.body : [request.body]).map(asMeant)
      countBatch(exchange, messages.length, overLimit)
      const missing = scopeToAskFor(exchange, messages)
      if (missing) return askToStepUp(exchange, missing)
      await serve(exchange, messages)
      return reply
    },

    async onError(request, _, error) {
      const flight = request[FLIGHT]
      // A body that cannot be parsed never reaches the handler.
      flight?.bodyRefused(bodyFacts(request))
      if (flight && error.statusCode === 429) {
        // It may have been refused for want of memory.
        request.body = null
        await pauseBeforeRefusal()
      }
    },
  }
}
