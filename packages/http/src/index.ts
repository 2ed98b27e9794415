export { bearerOf, boundTokenOf } from './bearer.js'
export { CORS_HEADERS, sendPreflight } from './cors.js'
export { inTime } from './deadline.js'
export {
  conflict,
  HttpError,
  invalidRequest,
  needsBearer,
  publicError,
  sendJsonError,
  tooManyRequests,
} from './errors.js'
export {
  exactNumber,
  holdsExactNumber,
  InexactNumber,
  isInexactNumber,
  LargeInteger,
  largeIntegerIn,
  largeIntegerProblem,
  parseJson,
  parseKeepingLarge,
  readJson,
  scalarText,
  writeJson,
} from './exact-json.js'
export { type BodyFacts, bodyFacts, heaviestBody, hideRoutes, nestsTooDeep, speakJson } from './json.js'
export { pauseBeforeRefusal, perMinute, type RateLimit, spend } from './rate-limit.js'
export { Unavailable } from './unavailable.js'
export { type Signing, webhookHeaders, webhookSecret } from './webhook.js'
export { nestsDeeper, weightOf } from './weight.js'
