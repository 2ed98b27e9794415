import { Unavailable } from '@roomkey/db'
import { sendJsonError } from '@roomkey/grants'
import { parseSettings, readSettings, SettingsError } from '@roomkey/settings'
import Fastify, { type FastifyInstance } from 'fastify'
import { gate } from './gate.js'
import { logging, RequestLines } from './logging.js'
import { measure } from './metrics.js'
import { notFound } from './operations.js'
import { watchEventLoop } from './overload.js'
import { serviceSettings } from './settings.js'
import { type Phase, stopOnSignal } from './shutdown.js'

/** The options of several plugins, taken together. */
export type OptionsOf<Plugins> = Plugins extends [infer First extends (...args: never[]) => unknown, ...infer Rest]
  ? (Parameters<First>[1] extends object ? Parameters<First>[1] : object) & OptionsOf<Rest>
  : object

/** Runs one service as a process of its own. A start that fails says why in a line, and exits. */
export async function runService(
  defaultPort: number,
  overrides: object,
  register: (app: FastifyInstance, settings: Record<string, unknown>) => Promise<unknown>,
): Promise<void> {
  try {
    const raw = { ...readSettings(), ...overrides }
    const { host, port = defaultPort, logLevel, drainMs, trustedProxies, limits } = parseSettings(serviceSettings, raw)
    const lines = new RequestLines(logLevel === 'debug')
    const app = Fastify({
      ...logging(logLevel, lines),
      trustProxy: trustedProxies.length > 0 && trustedProxies,
      requestTimeout: 30_000,
      pluginTimeout: 0,
      return503OnClosing: false,
      routerOptions: { maxParamLength: 2000 },
      frameworkErrors: sendJsonError,
    })
    let phase: Phase = 'serving'
    app.addHook(
      'onRequest',
      gate(() => phase, watchEventLoop(limits.eventLoopDelayMs)),
    )
    app.setErrorHandler(sendJsonError)
    app.setNotFoundHandler((request, reply) => sendJsonError(notFound(), request, reply))
    await register(app, raw)
    lines.onAnswer = measure(app.roomkey)

    if (trustedProxies.length === 0 && app.roomkey.settings.publicUrl.startsWith('https:')) {
      app.log.warn(
        'trustedProxies is empty, so everybody counts as the proxy’s address. Name the proxy in ROOMKEY_CONFIG.',
      )
    }
    await app.listen({ host, port })
    stopOnSignal(app, drainMs, (next) => (phase = next))
  } catch (error) {
    const expected =
      error instanceof SettingsError || error instanceof Unavailable || Object(error).syscall === 'listen'
    console.error(expected ? `Roomkey cannot start.\n${(error as Error).message}` : error)
    process.exit(1)
  }
}
