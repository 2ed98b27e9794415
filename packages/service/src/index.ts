import { randomUUID } from 'node:crypto'
import { Unavailable } from '@roomkey/db'
import { sendJsonError } from '@roomkey/grants'
import { parseSettings, readSettings, SettingsError, word } from '@roomkey/settings'
import closeWithGrace from 'close-with-grace'
import Fastify, { type FastifyInstance } from 'fastify'
import fp from 'fastify-plugin'
import { z } from 'zod'

export const serviceSettings = z.object({
  host: z.string().default('127.0.0.1').describe('The address to listen on.'),
  port: z.coerce
    .number({ error: 'give a port number' })
    .int()
    .min(0)
    .max(65535)
    .optional()
    .describe('The port to listen on.'),
  logLevel: word(['error', 'warn', 'info', 'debug'])
    .default('info')
    .describe('Audit lines are written at every level.'),
  trustedProxies: z
    .array(z.string().trim())
    .default([])
    .describe('The addresses or ranges whose `X-Forwarded-For` counts.'),
})

/** The options of several plugins, taken together. */
export type OptionsOf<Plugins> = Plugins extends [infer First extends (...args: never[]) => unknown, ...infer Rest]
  ? (Parameters<First>[1] extends object ? Parameters<First>[1] : object) & OptionsOf<Rest>
  : object

/** Liveness, readiness and metrics. Register it after `grants`. */
export const operations = fp(
  async (app) => {
    const { run, metrics } = app.roomkey
    app.get('/health/live', async () => ({ status: 'live' }))
    app.get('/health/ready', async () => {
      await run({ name: 'ready', text: 'select from roomkey.grants limit 0' }, [])
      return { status: 'ready' }
    })
    app.get('/metrics', async (_, reply) => reply.type(metrics.contentType).send(await metrics.metrics()))
  },
  { name: '@roomkey/service', dependencies: ['@roomkey/grants'] },
)

/** Runs one service as a process of its own. A start that fails says why in a line, and exits. */
export async function runService(
  defaultPort: number,
  overrides: object,
  register: (app: FastifyInstance, settings: Record<string, unknown>) => Promise<unknown>,
): Promise<void> {
  try {
    const raw = { ...readSettings(), ...overrides }
    const { host, port = defaultPort, logLevel, trustedProxies } = parseSettings(serviceSettings, raw)
    const app = Fastify({
      logger: { level: logLevel },
      // A URL may hold a code or a misplaced token.
      disableRequestLogging: true,
      genReqId: () => randomUUID(),
      trustProxy: trustedProxies.length > 0 && trustedProxies,
      requestTimeout: 30_000,
      pluginTimeout: 0,
      routerOptions: { maxParamLength: 2000 },
      frameworkErrors: sendJsonError,
    })
    app.setErrorHandler(sendJsonError)
    app.setNotFoundHandler((_, reply) =>
      reply.code(404).send({ error: 'not_found', error_description: 'There is nothing at this URL.' }),
    )
    await register(app, raw)
    await app.listen({ host, port })
    closeWithGrace({ delay: 30_000, logger: app.log }, () => app.close())
  } catch (error) {
    const expected =
      error instanceof SettingsError || error instanceof Unavailable || Object(error).syscall === 'listen'
    console.error(expected ? `Roomkey cannot start.\n${(error as Error).message}` : error)
    process.exit(1)
  }
}
