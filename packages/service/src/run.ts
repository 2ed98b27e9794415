import { Unavailable } from '@roomkey/db'
import { CORS_HEADERS, HttpError, sendJsonError } from '@roomkey/grants'
import { parseSettings, readSettings, SettingsError } from '@roomkey/settings'
import Fastify, { type FastifyInstance, type onRequestHookHandler } from 'fastify'
import { logging, RequestLines } from './logging.js'
import { measure } from './metrics.js'
import { notFound, OPERATIONS } from './operations.js'
import { watchEventLoop } from './overload.js'
import { serviceSettings } from './settings.js'
import { type Phase, stopOnSignal } from './shutdown.js'

/** The options of several plugins, taken together. */
export type OptionsOf<Plugins> = Plugins extends [infer First extends (...args: never[]) => unknown, ...infer Rest]
  ? (Parameters<First>[1] extends object ? Parameters<First>[1] : object) & OptionsOf<Rest>
  : object

const unavailable = (message: string): HttpError =>
  new HttpError(503, 'temporarily_unavailable', message, { ...CORS_HEADERS, 'retry-after': 2 })
const OVERLOADED = unavailable('The service is overloaded. Nothing was done; try again shortly.')
const STOPPING = unavailable('This replica is stopping.')
const NEVER_SHED = new Set<string | undefined>(Object.values(OPERATIONS))

/** The one hook that every request passes. It is synchronous, since a promise would be a fair part of a call's cost. */
function gate(phase: () => Phase, isOverloaded: () => boolean): onRequestHookHandler {
  return (request, reply, done) => {
    reply.header('x-request-id', request.id)
    if (phase() === 'closing') reply.raw.setHeader('connection', 'close')
    if (phase() !== 'serving' && request.routeOptions.url === OPERATIONS.ready) done(STOPPING)
    else if (isOverloaded() && !NEVER_SHED.has(request.routeOptions.url)) done(OVERLOADED)
    else done()
  }
}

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
