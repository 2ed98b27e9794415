export { emailSpellings } from './emails.js'
export { type Limits, limitsSchema } from './limits.js'
export {
  checkNames,
  checkOptionNames,
  didYouMean,
  nearest,
  type SettingsOwner,
  sectionsOf,
  VARIABLES,
  variablesOf,
} from './names.js'
export { parseSettings } from './parse.js'
export { readSettings } from './read.js'
export { SettingsError } from './settings-error.js'
export {
  deriveKey,
  httpUrl,
  instant,
  isLoopback,
  isSecure,
  nonBlank,
  publicUrlSchema,
  secretSchema,
  secureUrl,
  word,
} from './values.js'
export { VERSION } from './version.js'
