import { resolve } from 'node:path'
import { FEATURES } from '@roomkey/all'
import { chooseFeatures, coreSettings, isHostsDirectory } from '@roomkey/grants'
import { type ResourceUrls, resourceUrls } from '@roomkey/resource'
import { parseSettings, readSettings, VARIABLES, variablesOf } from '@roomkey/settings'
import { DEMO_CONFIG, startDemo } from '../demo/index.js'
import { warn } from '../terminal.js'
import { startCluster } from './cluster.js'
import { openDataFolder } from './data-folder.js'
import { type Front, startFront } from './front.js'
import { LOOPBACK } from './ports.js'
import type { Stack } from './running-stack.js'
import { type RunningService, startService } from './service.js'
import { type Running, supervise } from './supervise.js'

export const DEFAULT_PORT = 7666

export interface StackOptions {
  readonly port?: number
  readonly dataDir: string
  readonly config?: string
}

/** What the front is told, as it becomes known. */
interface Routing {
  port: number
  auth?: string | undefined
  mcp?: string | undefined
  urls?: ResourceUrls
}

/**
 * Starts the front, Postgres and both services, and runs `use`. However that ends, and if the start fails or `signal`
 * interrupts it, whatever is running is stopped in reverse order.
 */
export async function withStack(
  options: StackOptions,
  signal: AbortSignal,
  use: (stack: Stack) => Promise<void>,
): Promise<void> {
  const undo: (() => Promise<void>)[] = []
  try {
    await use(await start(options, signal, undo))
  } catch (error) {
    if (!signal.aborted) throw error
  } finally {
    for (const step of undo.reverse()) await step()
  }
}

async function start(options: StackOptions, signal: AbortSignal, undo: (() => Promise<void>)[]): Promise<Stack> {
  async function keepRunning<T extends Running>(name: string, launch: () => Promise<T>, relaunch = launch): Promise<T> {
    signal.throwIfAborted()
    const running = await launch()
    undo.push(supervise(name, running, relaunch))
    return running
  }

  const config = options.config ? resolve(options.config) : DEMO_CONFIG
  const inherited = { ...withoutSettings(process.env), ROOMKEY_CONFIG: config }
  const settings = await readSettings(FEATURES, inherited)
  const shape = coreSettings.pick({ kinds: true, paths: true, prefix: true, features: true })
  const { kinds, paths, prefix, features: named } = parseSettings(shape, settings)
  const features = chooseFeatures(named, Object(settings.directory), FEATURES).map(({ name }) => name)
  const folder = await openDataFolder(options.dataDir)
  undo.push(folder.release)
  const { path: dir, secrets } = folder
  const routing: Routing = { port: 0 }
  const { port, close } = await openFront(routing, options.port, folder.state.port)
  undo.push(close)
  const url = origin(port)
  const urls = resourceUrls(url, paths.project, [...kinds.keys()][0])
  routing.urls = urls

  async function serve(name: 'auth' | 'mcp', env: NodeJS.ProcessEnv): Promise<RunningService> {
    const service = await startService({ name, env, dir })
    routing[name] = origin(service.port)
    // Its port may now go to another program, which must be sent no token.
    void service.ended.then(() => {
      routing[name] = undefined
    })
    return service
  }

  const { url: databaseUrl } = await keepRunning(
    'Postgres',
    () => startCluster(dir),
    () => startCluster(dir, { samePort: true }),
  )
  const shared = {
    ...inherited,
    PUBLIC_URL: url,
    DATABASE_URL: databaseUrl,
    ROOMKEY_DEV: '1',
    ...(features.includes('files') && { ROOMKEY_FILES_ROOT: folder.filesRoot }),
    ROOMKEY_OUTBOUND_SECRET: secrets.outboundSecret,
  }
  const authEnv = { ...shared, ROOMKEY_SECRET: secrets.secret, ROOMKEY_ADMIN_TOKEN: secrets.adminToken }
  const auth = await keepRunning('auth', () => serve('auth', authEnv))
  const mcp = await keepRunning('mcp', () => serve('mcp', shared))

  if (folder.state.port && folder.state.port !== port) {
    warn(`Connections that were made on port ${folder.state.port} work only on that port.`)
  }
  await folder.remember({ port })

  const stack = { url, prefix, urls, databaseUrl, pids: { auth: auth.pid, mcp: mcp.pid }, folder, kinds, features }
  // A host's own directory has nowhere to put demo accounts.
  if (!isHostsDirectory(Object(settings.directory))) await startDemo(stack, undo)
  signal.throwIfAborted()
  return stack
}

/** A port that was asked for, or that earlier connections name, is never swapped for another in silence. */
async function openFront(routing: Routing, asked: number | undefined, last: number | undefined): Promise<Front> {
  const mayMove = asked === 0 || (asked ?? last) === undefined
  routing.port = asked === 0 ? (last ?? 0) : (asked ?? last ?? DEFAULT_PORT)
  try {
    return await startFront(routing)
  } catch (error) {
    if (Object(error).syscall !== 'listen') throw error
    if (!mayMove) {
      throw new Error(
        `Port ${routing.port} is in use or not permitted. Stop what listens there, or pass another --port.`,
      )
    }
    routing.port = 0
    return startFront(routing)
  }
}

/** The person's shell may be set up for a real deployment. Its database and secrets must reach neither service. */
function withoutSettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const settings = Object.values(variablesOf(FEATURES)).filter((name) => name !== VARIABLES.logLevel)
  return Object.fromEntries(Object.entries(env).filter(([name]) => !settings.includes(name)))
}

function origin(port: number): string {
  return `http://${LOOPBACK}:${port}`
}
