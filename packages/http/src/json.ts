import type { Limits } from '@roomkey/settings'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { type HttpError, invalidRequest, sendJsonError } from './errors.js'
import { InexactNumber, largeIntegerIn, parseKeepingLarge } from './exact-json.js'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** What becomes of an integer beyond 2⁵³. Unless set it is rounded, which suits a route that passes no number on. */
    largeIntegers?: 'refuse' | 'keep'
  }
}

const NOT_JSON = 'The body is not valid JSON, or has a key __proto__ or constructor.prototype.'
const FACTS = Symbol('facts about the body')
type Parsed = FastifyRequest & { [FACTS]?: BodyFacts }

export interface BodyFacts {
  readonly length: number
  /** How many values were parsed. */
  readonly values: number
  /** Whether it holds a `LargeInteger`. */
  readonly hasLarge: boolean
}

export function bodyFacts(request: Parsed): BodyFacts {
  return request[FACTS] ?? { length: 0, values: 0, hasLarge: false }
}

/** How many values it is made of, itself included. It is infinite if they nest deeper than `levels`. */
function countValues(value: unknown, levels: number): number {
  if (typeof value !== 'object' || value === null) return 1
  if (levels === 0) return Infinity
  let count = 1
  for (const inner of Array.isArray(value) ? value : Object.values(value)) count += countValues(inner, levels - 1)
  return count
}

export function nestsDeeper(value: unknown, levels: number): boolean {
  return countValues(value, levels) === Infinity
}

export function nestsTooDeep(limit: number): HttpError {
  return invalidRequest(`The body nests deeper than the limit of ${limit} levels.`)
}

/** A host's own @fastify/swagger sees a scope's routes too, and can read no zod schema. It skips those marked hidden. */
export function hideRoutes(scope: FastifyInstance): void {
  scope.addHook('onRoute', (route) => void Object.assign(route, { schema: { ...route.schema, hide: true } }))
}

/** Makes a plugin's own scope take bounded JSON and answer errors as JSON, whatever the host's app does around it. */
export function speakJson(scope: FastifyInstance, { bodyBytes, nesting }: Limits): void {
  const parse = scope.getDefaultJsonParser('error', 'error')
  scope.setErrorHandler(sendJsonError)
  scope.addHook('onRoute', (route) => {
    route.bodyLimit ??= bodyBytes
  })
  hideRoutes(scope)
  scope.removeAllContentTypeParsers()
  scope.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request: Parsed, text, done) => {
    if (text === '') return done(null, undefined)
    parse(request, text, (error, body) => {
      const values = error ? Infinity : countValues(body, nesting)
      const large = values < Infinity ? largeIntegerIn(text) : undefined
      const rule = large && request.routeOptions.config.largeIntegers
      // What was refused half-way may have had a value for every two characters. With a large number, it is parsed again.
      const work = Math.min(values, text.length / 2) * (rule === 'keep' ? 3 : 1)
      request[FACTS] = { length: text.length, values: work, hasLarge: rule === 'keep' }
      if (values === Infinity) done(error ? invalidRequest(NOT_JSON) : nestsTooDeep(nesting))
      else if (large && rule === 'refuse') done(new InexactNumber(large))
      else done(null, rule === 'keep' ? parseKeepingLarge(text) : body)
    })
  })
}
