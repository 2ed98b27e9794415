import { sameSecret } from '@roomkey/db'
import { bearerOf, HttpError, needsBearer, speakJson } from '@roomkey/http'
import { parseSettings, secretSchema } from '@roomkey/settings'
import fp from 'fastify-plugin'
import { serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod'
import { z } from 'zod'
import { accountRoutes } from './accounts.js'
import { auditRoutes } from './audit.js'
import { clientRoutes } from './clients.js'
import { connectionRoutes } from './connections.js'
import { identityRoutes } from './identities.js'
import { describeRoutes } from './openapi.js'
import type { AdminRoutes } from './routes.js'
import { setupRoutes } from './setup.js'
import { signOutRoute } from './sign-out.js'
import { tenantRoutes } from './tenants.js'
import { usageRoutes } from './usage.js'

export const adminApiSettings = z.object({
  adminToken: secretSchema
    .optional()
    .describe('The admin API’s bearer token. Without one, the API refuses everything.'),
})

declare module 'fastify' {
  interface FastifyInstance {
    readonly roomkeyAdmin: AdminRoutes
  }
}

/** The admin API, with its routes for accounts, connections and the audit trail. Features add theirs to `app.roomkeyAdmin`. */
export const adminApi = fp<z.input<typeof adminApiSettings>>(
  async (app, options) => {
    const { adminToken } = parseSettings(adminApiSettings, options)
    await app.register(
      async (scope) => {
        speakJson(scope, scope.roomkey.settings.limits)
        scope.setSerializerCompiler(serializerCompiler)
        scope.setValidatorCompiler<z.ZodType>(({ schema, httpPart = 'body' }) => (data) => {
          const parsed = schema.safeParse(data ?? {})
          if (parsed.success) return { value: parsed.data }
          // A problem with no field of its own, such as an unknown one, is named by its part of the request.
          for (const { path } of parsed.error.issues) if (path.length === 0) path.push(httpPart)
          return { error: parsed.error }
        })
        scope.setNotFoundHandler(() => {
          throw new HttpError(404, 'not_found', 'The admin API has no such path or method.')
        })
        scope.addHook('onRequest', async (request, reply) => {
          reply.header('cache-control', 'no-store')
          if (adminToken && sameSecret(bearerOf(request.headers.authorization) ?? '', adminToken)) return
          throw needsBearer('Send ROOMKEY_ADMIN_TOKEN as a bearer token.')
        })

        const admin = scope.withTypeProvider<ZodTypeProvider>()
        await describeRoutes(admin)
        accountRoutes(admin)
        identityRoutes(admin)
        signOutRoute(admin)
        clientRoutes(admin)
        connectionRoutes(admin)
        auditRoutes(admin)
        setupRoutes(admin)
        tenantRoutes(admin)
        usageRoutes(admin)
        app.decorate('roomkeyAdmin', admin)
      },
      { prefix: `${app.roomkey.settings.prefix}/admin/v1` },
    )
  },
  { name: '@roomkey/admin-api', dependencies: ['@roomkey/grants', '@roomkey/web'] },
)
