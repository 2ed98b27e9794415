import { Stalled } from '@roomkey/db'
import { Unavailable } from '@roomkey/http'
import { parseSettings, readSettings, SettingsError, type SettingsOwner } from '@roomkey/settings'
import type { FastifyInstance } from 'fastify'
import { createApp } from './app.js'
import { frontDoor } from './front-door.js'
import { measure } from './metrics.js'
import { watchEventLoop } from './overload.js'
import { serviceSettings } from './settings.js'
import { type Phase, stopOnSignal } from './shutdown.js'

/** The options of several plugins, taken together. */
export type OptionsOf<Plugins> = Plugins extends [infer First extends (...args: never[]) => unknown, ...infer Rest]
  ? (Parameters<First>[1] extends object ? Parameters<First>[1] : object) & OptionsOf<Rest>
  : object

type Register = (app: FastifyInstance, settings: Record<string, unknown>) => Promise<unknown>

/** How long a start goes on trying while Postgres stalls. A refusal, as of a wrong password, ends it at once. */
const START_MS = 120_000

/** Says whether the service is up. It is not if Postgres stalled, and `mayRetry` allows another try. */
async function start(
  defaultPort: number,
  raw: Record<string, unknown>,
  register: Register,
  mayRetry: boolean,
): Promise<boolean> {
  const { host, port = defaultPort, logLevel, drainMs, trustedProxies, limits } = parseSettings(serviceSettings, raw)
  const { app, lines } = createApp({ logLevel, trustedProxies })
  let phase: Phase = 'serving'
  app.addHook(
    'onRequest',
    frontDoor(() => phase, watchEventLoop(limits.eventLoopDelayMs)),
  )
  try {
    await register(app, raw)
    lines.onAnswer = measure(app.roomkey)
    await app.listen({ host, port })
  } catch (error) {
    if (!isStall(error) || !mayRetry) throw error
    app.log.warn(`The start will be tried again: ${error.message}`)
    await app.close()
    return false
  }

  if (trustedProxies.length === 0 && app.roomkey.settings.publicUrl.startsWith('https:')) {
    app.log.warn(
      'trustedProxies is empty, so everybody counts as the proxy’s address. Name the proxy in ROOMKEY_CONFIG.',
    )
  }
  // A parent that left the choice of port to the system is told which it is.
  if (port === 0) process.send?.(app.server.address())
  stopOnSignal(app, drainMs, (next) => (phase = next))
  return true
}

function isStall(error: unknown): error is Error {
  return error instanceof Stalled || (error instanceof Unavailable && isStall(error.cause))
}

/** Runs one service as a process of its own. A start that fails says why in a line, and exits. */
export async function runService(
  defaultPort: number,
  features: readonly SettingsOwner[],
  overrides: object,
  register: Register,
): Promise<void> {
  try {
    const raw = { ...(await readSettings(features)), ...overrides }
    const deadline = performance.now() + START_MS
    for (let isUp = false; !isUp; ) isUp = await start(defaultPort, raw, register, performance.now() < deadline)
  } catch (error) {
    const expected =
      error instanceof SettingsError || error instanceof Unavailable || Object(error).syscall === 'listen'
    console.error(expected ? `Roomkey cannot start.\n${(error as Error).message}` : error)
    process.exit(1)
  }
}
