import { distance } from 'fastest-levenshtein'
import { SettingsError } from './settings-error.js'

/** A feature, as far as it has settings. */
export interface SettingsOwner {
  /** Its sections in the config file. */
  readonly sections?: readonly string[] | undefined
  /** Its environment variables, by their names as options. */
  readonly variables?: Readonly<Record<string, string>> | undefined
}

/** The core's settings that come from the environment, and never from YAML. */
export const VARIABLES: Readonly<Record<string, string>> = {
  publicUrl: 'PUBLIC_URL',
  databaseUrl: 'DATABASE_URL',
  secret: 'ROOMKEY_SECRET',
  previousSecret: 'ROOMKEY_PREVIOUS_SECRET',
  outboundSecret: 'ROOMKEY_OUTBOUND_SECRET',
  adminToken: 'ROOMKEY_ADMIN_TOKEN',
  jwksUrl: 'ROOMKEY_JWKS_URL',
  configFile: 'ROOMKEY_CONFIG',
  dev: 'ROOMKEY_DEV',
  logLevel: 'LOG_LEVEL',
  host: 'HOST',
  port: 'PORT',
  drainMs: 'ROOMKEY_DRAIN_MS',
}

/** The core's sections in the config file. Both services read one file, and each checks the sections that it uses. */
const SECTIONS = [
  'features',
  'kinds',
  'paths',
  'connections',
  'scopes',
  'tools',
  'server',
  'upstreams',
  'upstreamLock',
  'signIn',
  'directory',
  'clients',
  'tokens',
  'keys',
  'branding',
  'origins',
  'trustedProxies',
  'limits',
  'retention',
  'prefix',
]

/** The last is Fastify's own, for `register`. */
const IN_CODE = ['definedTools', 'definedPrompts', 'definedResources', 'documentAddressRule', 'logSerializers']

export function variablesOf(features: readonly SettingsOwner[]): Record<string, string> {
  return Object.assign({ ...VARIABLES }, ...features.map(({ variables }) => variables))
}

export function sectionsOf(features: readonly SettingsOwner[]): string[] {
  return [...SECTIONS, ...features.flatMap(({ sections = [] }) => sections)]
}

/** The known name that this one is most likely a slip for, if any is near. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '')
  const slips = (other: string): number => distance(plain(name), plain(other))
  const near = [...known].filter((other) => slips(other) <= Math.min(2, plain(other).length / 3))
  return near.sort((one, other) => slips(one) - slips(other))[0]
}

/** The fix for a name that is not known, as a sentence. */
export function didYouMean(name: string, known: readonly string[]): string {
  const near = nearest(name, known)
  if (near) return `Did you mean ${near}?`
  return known.length > 0 ? `Choose from ${known.join(', ')}.` : 'There is none to choose from.'
}

export function checkNames(given: object, known: readonly string[], problem: (name: string) => string): void {
  const unknown = Object.keys(given).filter((name) => !known.includes(name))
  if (unknown.length > 0)
    throw new SettingsError(unknown.map((name) => `${problem(name)} ${didYouMean(name, known)}`).join('\n'))
}

/** Each plugin picks its own options out of one object, so none of them would notice one that belongs to nobody. */
export function checkOptionNames(options: object, features: readonly SettingsOwner[]): void {
  const known = [...sectionsOf(features), ...Object.keys(variablesOf(features)), ...IN_CODE]
  checkNames(options, known, (name) => `${name}: there is no such option.`)
}
