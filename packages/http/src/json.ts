import type { Limits } from '@roomkey/settings'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { HttpError, invalidRequest, sendJsonError } from './errors.js'
import { InexactNumber, largeIntegerIn, parseKeepingLarge } from './exact-json.js'
import { weightOf } from './weight.js'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** What becomes of an integer beyond 2⁵³. Unless set it is rounded, which suits a route that passes no number on. */
    largeIntegers?: 'refuse' | 'keep'
  }
}

const NOT_JSON = 'The body is not valid JSON, or has a key __proto__ or constructor.prototype.'
const TOO_HEAVY = 'The body has too many objects and arrays. Send fewer at a time.'
/** What a body may weigh, for each byte that it may have. A list of empty objects comes close. */
const WEIGHT_FOR_A_BYTE = 32
const FACTS = Symbol('facts about the body')
type Parsed = FastifyRequest & { [FACTS]?: BodyFacts }

export interface BodyFacts {
  readonly length: number
  /** What was parsed, by {@link weightOf}. */
  readonly weight: number
  /** Whether it holds a `LargeInteger`. */
  readonly hasLarge: boolean
}

export function bodyFacts(request: Parsed): BodyFacts {
  return request[FACTS] ?? { length: 0, weight: 0, hasLarge: false }
}

export function heaviestBody({ bodyBytes }: Limits): number {
  return bodyBytes * WEIGHT_FOR_A_BYTE
}

export function nestsTooDeep(limit: number): HttpError {
  return invalidRequest(`The body nests deeper than the limit of ${limit} levels.`)
}

/** A host's own @fastify/swagger sees a scope's routes too, and can read no zod schema. It skips those marked hidden. */
export function hideRoutes(scope: FastifyInstance): void {
  scope.addHook('onRoute', (route) => void Object.assign(route, { schema: { ...route.schema, hide: true } }))
}

/** Makes a plugin's own scope take bounded JSON and answer errors as JSON, whatever the host's app does around it. */
export function speakJson(scope: FastifyInstance, limits: Limits): void {
  const { bodyBytes, nesting } = limits
  const parse = scope.getDefaultJsonParser('error', 'error')
  const heaviest = heaviestBody(limits)
  scope.setErrorHandler(sendJsonError)
  scope.addHook('onRoute', (route) => {
    route.bodyLimit ??= bodyBytes
  })
  hideRoutes(scope)
  scope.removeAllContentTypeParsers()
  scope.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request: Parsed, text, done) => {
    if (text === '') return done(null, undefined)
    parse(request, text, (error, body) => {
      const weight = error ? Infinity : weightOf(body, nesting)
      const large = weight <= heaviest ? largeIntegerIn(text) : undefined
      const rule = large && request.routeOptions.config.largeIntegers
      // What was refused half-way counts as heavy as it could have been. With a large number, it is parsed again.
      const work = weight === Infinity ? text.length * WEIGHT_FOR_A_BYTE : weight * (rule === 'keep' ? 2 : 1)
      request[FACTS] = { length: text.length, weight: work, hasLarge: rule === 'keep' }
      if (weight === Infinity) done(error ? invalidRequest(NOT_JSON) : nestsTooDeep(nesting))
      else if (weight > heaviest) done(new HttpError(413, 'invalid_request', TOO_HEAVY))
      else if (large && rule === 'refuse') done(new InexactNumber(large))
      else done(null, rule === 'keep' ? parseKeepingLarge(text) : body)
    })
  })
}
