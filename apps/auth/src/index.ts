import { adminApi } from '@roomkey/admin-api'
import { authorizationServer } from '@roomkey/authorization-server'
import { consolePages } from '@roomkey/console'
import { migrate } from '@roomkey/db'
import { coreSettings, grants } from '@roomkey/grants'
import { projectsAuth } from '@roomkey/projects/auth'
import { cleanUp, type OptionsOf, operations, runService } from '@roomkey/service'
import { parseSettings } from '@roomkey/settings'
import { notFoundPage, web } from '@roomkey/web'
import { workspacesAuth } from '@roomkey/workspaces/auth'
import type { FastifyInstance } from 'fastify'
import fp from 'fastify-plugin'

export { cleanUp }

export type AuthOptions = OptionsOf<
  [
    typeof grants,
    typeof web,
    typeof authorizationServer,
    typeof adminApi,
    typeof consolePages,
    typeof projectsAuth,
    typeof workspacesAuth,
    typeof cleanUp,
  ]
>

async function register(app: FastifyInstance, options: AuthOptions): Promise<void> {
  await migrate(parseSettings(coreSettings, options).databaseUrl)
  await app.register(grants, options)
  await app.register(web, options)
  await app.register(authorizationServer, options)
  await app.register(adminApi, options)
  await app.register(consolePages, options)
  await app.register(projectsAuth, options)
  await app.register(workspacesAuth, options)
  await app.register(cleanUp, options)
}

/**
 * All of apps/auth as one plugin, in a scope of its own: OAuth, sign-in, pages and the admin API. It migrates first.
 *
 * @example await app.register(roomkeyAuth, { publicUrl, databaseUrl, secret, prefix: '/roomkey' })
 */
export const roomkeyAuth = fp<AuthOptions>(
  async (app, options) => void (await app.register((scope) => register(scope, options))),
  {
    name: 'roomkey/auth',
  },
)

/** Runs apps/auth as this process, from the environment and the config file. `overrides` go on top. */
export function startAuth(overrides: Partial<AuthOptions> = {}): Promise<void> {
  return runService(4001, overrides, async (app, settings) => {
    await register(app, settings as AuthOptions)
    await app.register(operations)
    await app.register(notFoundPage)
  })
}
