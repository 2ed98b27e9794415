import { readFileSync } from 'node:fs'
import { parse } from 'yaml'

export class SettingsError extends Error {}

/** The settings that come from the environment, and only from there. */
export const VARIABLES: Readonly<Record<string, string>> = {
  publicUrl: 'PUBLIC_URL',
  databaseUrl: 'DATABASE_URL',
  listenUrl: 'DATABASE_LISTEN_URL',
  secret: 'ROOMKEY_SECRET',
  previousSecret: 'ROOMKEY_PREVIOUS_SECRET',
  outboundSecret: 'ROOMKEY_OUTBOUND_SECRET',
  adminToken: 'ROOMKEY_ADMIN_TOKEN',
  filesRoot: 'ROOMKEY_FILES_ROOT',
  jwksUrl: 'ROOMKEY_JWKS_URL',
  configFile: 'ROOMKEY_CONFIG',
  dev: 'ROOMKEY_DEV',
  logLevel: 'LOG_LEVEL',
  host: 'HOST',
  port: 'PORT',
  drainMs: 'ROOMKEY_DRAIN_MS',
}

/** The config file's sections. Both services read one file, and each checks the sections that it uses. */
export const SECTIONS: readonly string[] = [
  ...['kinds', 'connections', 'scopes', 'tools', 'files', 'runs', 'workspaces', 'upstreams', 'upstreamLock'],
  ...['signIn', 'directory', 'clients', 'tokens', 'keys', 'branding'],
  ...['origins', 'trustedProxies', 'limits', 'retention', 'prefix'],
]

/** Stands for a `${NAME}` that is not set, which is an error only for a service that uses the setting. */
export class UnsetVariable {
  constructor(readonly name: string) {}
}

function expand(text: string, env: NodeJS.ProcessEnv): string | UnsetVariable {
  const reference = /\$\{([A-Z_][A-Z0-9_]*)\}/g
  const unset = [...text.matchAll(reference)].find(([, name = '']) => !env[name]?.trim())
  return unset ? new UnsetVariable(unset[1] ?? '') : text.replace(reference, (_, name) => env[name]?.trim() ?? '')
}

function readConfig(file: string, env: NodeJS.ProcessEnv): object {
  let config: unknown
  try {
    const revive = (_key: unknown, value: unknown): unknown => (typeof value === 'string' ? expand(value, env) : value)
    config = parse(readFileSync(file, 'utf8').replace(/\r\n?/g, '\n'), revive, { merge: true }) ?? {}
  } catch (error) {
    throw new SettingsError(
      `ROOMKEY_CONFIG: cannot read ${file} as UTF-8 YAML: ${(error as Error).message.split('\n')[0]}`,
    )
  }
  if (typeof config !== 'object' || config === null || Array.isArray(config)) {
    throw new SettingsError(`ROOMKEY_CONFIG: ${file} must be UTF-8 YAML that holds sections such as "kinds:".`)
  }
  const unknown = Object.keys(config).filter((name) => !SECTIONS.includes(name))
  if (unknown.length > 0) {
    const names = unknown.map((name) => JSON.stringify(name)).join(', ')
    throw new SettingsError(`ROOMKEY_CONFIG: ${file} has no section ${names}. The sections are ${SECTIONS.join(', ')}.`)
  }
  // A heading with nothing under it, as when its lines are commented out, means the defaults.
  return Object.fromEntries(Object.entries(config).filter(([, section]) => section !== null))
}

/** Gathers the environment and the config file into one object, for each plugin to parse its own part of. */
export function readSettings(env: NodeJS.ProcessEnv = process.env): Record<string, unknown> {
  const given = Object.entries(VARIABLES).map(([name, variable]) => [name, env[variable]?.trim()])
  const variables: Record<string, string> = Object.fromEntries(given.filter(([, value]) => value))
  return { ...(variables.configFile && readConfig(variables.configFile, env)), ...variables }
}
