import { randomBytes } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { startFront } from '../../apps/cli/src/dev/front.js'
import { type Database, startDatabase, temporaryFolder } from './database.js'
import type { Owner } from './http.js'
import { freePort } from './ports.js'
import { type Environment, Service } from './service.js'

export type ServiceName = 'auth' | 'mcp'

export interface StackOptions {
  /** What ROOMKEY_CONFIG's file holds. A function is told the stack's URL. */
  config?: object | ((url: string) => object | Promise<object>)
  /** Added to both services' settings. */
  env?: Environment
  /** A host's own program in place of a service: a .js or .ts path, from the repository's root. */
  entries?: Partial<Record<ServiceName, string>>
  /** A Postgres cluster that no other test uses, for tests that stop or freeze it. */
  ownCluster?: boolean
  /** Runs before the services start, for a host's own tables and views. */
  prepare?(database: Database): unknown
  /** Gives settings for one service alone, such as a DATABASE_URL of its own. */
  envOf?(database: Database): Promise<Partial<Record<ServiceName, Environment>>>
  /** How many processes of each service stand behind the front. */
  replicas?: number
  /** Starts a front that serves https at `port`, in place of the one of `roomkey dev`. */
  proxy?(ports: { port: number } & Record<ServiceName, number[]>): Promise<unknown>
}

const originOf = (port: number) => `http://127.0.0.1:${port}`
const secret = () => randomBytes(32).toString('base64url')

/** The moving parts: a database, a files root, both services, and one URL in front of them. */
export async function deploy(t: Owner, options: StackOptions) {
  const { config = {}, env, entries, ownCluster, prepare, envOf, replicas = 1, proxy } = options
  const folder = await temporaryFolder(t)
  const database = await startDatabase(t, { ownCluster })
  await prepare?.(database)
  const own = await envOf?.(database)
  const freePorts = () => Promise.all(Array.from({ length: replicas }, freePort)) as Promise<[number, ...number[]]>
  const ports = { port: await freePort(), auth: await freePorts(), mcp: await freePorts() }
  const url = proxy ? `https://127.0.0.1:${ports.port}` : originOf(ports.port)
  const inside = { auth: originOf(ports.auth[0]), mcp: originOf(ports.mcp[0]) }
  const filesRoot = join(folder, 'files')
  const configFile = join(folder, 'roomkey.yaml')
  await mkdir(filesRoot)
  await writeFile(configFile, stringify(typeof config === 'function' ? await config(url) : config))

  const secrets = { ROOMKEY_SECRET: secret(), ROOMKEY_ADMIN_TOKEN: secret(), ROOMKEY_OUTBOUND_SECRET: secret() }
  const shared = {
    PUBLIC_URL: url,
    DATABASE_URL: database.url,
    ROOMKEY_CONFIG: configFile,
    ROOMKEY_FILES_ROOT: filesRoot,
    ROOMKEY_OUTBOUND_SECRET: secrets.ROOMKEY_OUTBOUND_SECRET,
  }
  const settings = {
    auth: { ...shared, ...secrets, ...env, ...own?.auth },
    mcp: {
      ...shared,
      ROOMKEY_JWKS_URL: `${proxy ? url : inside.auth}/.well-known/jwks.json`,
      ...env,
      ...own?.mcp,
      ROOMKEY_SECRET: undefined,
      ROOMKEY_ADMIN_TOKEN: undefined,
    },
  }

  const services: Service[] = []
  let shift = 0
  t.teardown(() => Promise.all(services.map((service) => service.kill())))
  function start(name: ServiceName, port: number, changes?: Environment, entry = entries?.[name]): Promise<Service> {
    const service = new Service(entry ?? `dist/apps/${name}/src/main.js`, port, { ...settings[name], ...changes })
    services.push(service)
    return service.start({ TEST_CLOCK_SHIFT: String(shift) })
  }

  if (proxy) await proxy(ports)
  else {
    const front = await startFront({ port: ports.port, ...inside })
    t.teardown(() => front.close())
  }
  await Promise.all((['auth', 'mcp'] as const).flatMap((name) => ports[name].map((port) => start(name, port))))
  const behind = { auth: services.slice(0, replicas), mcp: services.slice(replicas) }
  const [auth, mcp] = [behind.auth[0], behind.mcp[0]] as [Service, Service]

  return {
    url,
    filesRoot,
    configFile,
    secrets,
    database,
    auth,
    mcp,
    behind,
    services,
    adminToken: String(settings.auth.ROOMKEY_ADMIN_TOKEN),
    sql: database.sql,
    dump: database.dump,

    /** One more process on the same database. The front does not know it: use its own `url`. */
    replica: async (name: ServiceName, changes?: Environment, entry?: string) =>
      start(name, await freePort(), changes, entry),

    /** The JSON log lines of every service. They arrive a moment after the reply: see `eventually`. */
    logs: () => services.flatMap((service) => service.logs),

    /** The services' time, in epoch milliseconds. */
    now: () => Date.now() + shift,

    /** Moves every service's clock on, for the rest of the stack's life. */
    async passTime(ms: number): Promise<void> {
      shift += ms
      await Promise.all(services.map((service) => service.shiftClock(shift)))
    },
  }
}
