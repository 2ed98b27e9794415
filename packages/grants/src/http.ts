import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { invalidRequest, sendJsonError } from './faults.js'

/** Any origin and no credentials: these endpoints take no cookie, so a page learns nothing that it did not bring. */
export const CORS_HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'WWW-Authenticate, Retry-After',
} as const

export function sendPreflight(request: FastifyRequest, reply: FastifyReply): void {
  reply.code(204).headers(CORS_HEADERS)
  reply.header('access-control-allow-methods', 'GET, POST, DELETE')
  reply.header('access-control-allow-headers', request.headers['access-control-request-headers'] ?? 'authorization')
  reply.header('access-control-max-age', 7200).send()
}

export function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1))
}

/** A host's own @fastify/swagger sees a scope's routes too, and can read no zod schema. It skips those marked hidden. */
export function hideRoutes(scope: FastifyInstance): void {
  scope.addHook('onRoute', (route) => void Object.assign(route, { schema: { ...route.schema, hide: true } }))
}

/** Makes a plugin's own scope take bounded JSON and answer errors as JSON, whatever the host's app does around it. */
export function speakJson(scope: FastifyInstance): void {
  const { bodyBytes, nesting } = scope.roomkey.settings.limits
  const parse = scope.getDefaultJsonParser('error', 'error')
  scope.setErrorHandler(sendJsonError)
  scope.addHook('onRoute', (route) => {
    route.bodyLimit ??= bodyBytes
  })
  hideRoutes(scope)
  scope.removeAllContentTypeParsers()
  scope.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') return done(null, undefined)
    parse(request, text, (error, body) => {
      if (error) done(invalidRequest('The body is not valid JSON, or has a key __proto__ or constructor.prototype.'))
      else if (!nestsDeeper(body, nesting)) done(null, body)
      else done(invalidRequest(`The body nests deeper than the limit of ${nesting} levels.`))
    })
  })
}
