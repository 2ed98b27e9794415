import type { FastifyInstance, FastifyRequest, RouteHandlerMethod } from 'fastify'
import { z } from 'zod'
import { authenticateClient } from './authenticate.js'
import { registerHandler } from './register.js'
import { type Client, clientReader } from './store.js'

export { AUTH_METHODS, GRANT_TYPES } from './register.js'
export { type Client, keepClient } from './store.js'

export const clientsSettings = z.object({
  clients: z
    .strictObject({
      appSchemes: z
        .array(
          z
            .string()
            .trim()
            .toLowerCase()
            .regex(
              /^(?!(https?|javascript|data|file|blob|vbscript)$)[a-z][a-z0-9.+-]*$/,
              'name an app’s own scheme, such as cursor',
            ),
        )
        .default(['cursor'])
        .describe('The apps’ own URL schemes that a redirect may use.'),
    })
    .prefault({}),
})

export interface Clients {
  /** What the server's metadata says about how a client makes itself known. */
  readonly metadata: object
  readonly register: RouteHandlerMethod
  /** The client that an authorization request names, if it may connect. */
  resolve(id: string): Promise<Client | undefined>
  /** The client behind a request to `/token` or `/revoke`. It never fetches anything. */
  authenticate(request: FastifyRequest): Promise<Client>
}

export async function openClients(
  app: FastifyInstance,
  { clients }: z.output<typeof clientsSettings>,
): Promise<Clients> {
  const core = app.roomkey
  const find = clientReader(core)
  return {
    metadata: { registration_endpoint: core.url('/register') },
    register: registerHandler(core, clients.appSchemes),
    resolve: find,
    authenticate: (request) => authenticateClient(request, find),
  }
}
