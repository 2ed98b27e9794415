import { Server } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import closeWithGrace from 'close-with-grace'
import type { FastifyInstance } from 'fastify'

/** `draining` fails readiness and still serves. `closing` takes no new connection. */
export type Phase = 'serving' | 'draining' | 'closing'

const LINGER_MS = 500
const FINISH_MS = 60_000

/** Stops on a signal without failing a request. Only SIGTERM drains: Ctrl-C has no load balancer to wait for. */
export function stopOnSignal(app: FastifyInstance, drainMs: number, enter: (phase: Phase) => void): void {
  closeWithGrace({ delay: drainMs + FINISH_MS, logger: app.log }, async ({ signal, err }) => {
    if (err) app.log.fatal({ stack: err.stack }, 'Stopping after an uncaught error.')
    else app.log.info(`Stopping on ${signal}.`)
    enter('draining')
    if (signal === 'SIGTERM') await sleep(drainMs)

    // http's own close also cuts idle connections, down which a proxy may be sending a POST that it cannot repeat. So
    // the listener goes first, and connections in use have a moment to be ended by `Connection: close`.
    enter('closing')
    await Promise.race([new Promise((closed) => Server.prototype.close.call(app.server, closed)), sleep(LINGER_MS)])

    // A connection whose last request began before all this would otherwise be kept alive.
    setInterval(() => app.server.closeIdleConnections(), 100).unref()
    await app.close()
  })
}
