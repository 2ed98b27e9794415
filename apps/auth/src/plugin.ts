import { adminApi } from '@roomkey/admin-api'
import { FEATURES, type FeatureOptions } from '@roomkey/all'
import { approvals } from '@roomkey/approvals'
import { authorizationServer } from '@roomkey/authorization-server'
import { consolePages } from '@roomkey/console'
import { migrate } from '@roomkey/db'
import { type CoreOptions, grants, hasRows } from '@roomkey/grants'
import { projectsAuth } from '@roomkey/projects/auth'
import { cleanUp, type OptionsOf, operations, runService, WITHOUT_URLS } from '@roomkey/service'
import { notFoundPage, web } from '@roomkey/web'
import type { FastifyInstance } from 'fastify'
import fp from 'fastify-plugin'

export type AuthOptions = CoreOptions &
  FeatureOptions &
  OptionsOf<[typeof web, typeof authorizationServer, typeof adminApi, typeof cleanUp]>

/** Migrates, and adds all of apps/auth to an instance that has `app.roomkey`. */
export async function addAuth(app: FastifyInstance, options: AuthOptions): Promise<void> {
  const { databaseUrl, features, featuresOff } = app.roomkey.settings
  await migrate(databaseUrl, features, (message) => app.log.warn(message))
  for (const feature of options.features ? [] : featuresOff) {
    if (await hasRows(app.roomkey.db, feature))
      app.log.warn(`The feature ${feature.name} has stored data, but is off. Set \`features\`.`)
  }
  await app.register(web, options)
  await app.register(authorizationServer, options)
  await app.register(adminApi, options)
  await app.register(approvals)
  await app.register(consolePages)
  await app.register(projectsAuth)
  for (const { auth } of features) await (await auth?.())?.default(app, options)
  await app.register(cleanUp, options)
}

async function register(app: FastifyInstance, options: AuthOptions): Promise<void> {
  await app.register(grants, { options, features: FEATURES })
  await addAuth(app, options)
}

/**
 * All of apps/auth as one plugin, in a scope of its own: OAuth, sign-in, pages and the admin API. It migrates first.
 *
 * @example await app.register(roomkeyAuth, { publicUrl, databaseUrl, secret, prefix: '/roomkey' })
 */
export const roomkeyAuth = fp<AuthOptions>(
  async (app, options) => void (await app.register((scope) => register(scope, options), WITHOUT_URLS)),
  { name: 'roomkey/auth' },
)

/** Runs apps/auth as this process, from the environment and the config file. `overrides` go on top. */
export function startAuth(overrides: Partial<AuthOptions> = {}): Promise<void> {
  return runService(4001, FEATURES, overrides, async (app, settings) => {
    await register(app, settings as AuthOptions)
    await app.register(operations)
    await app.register(notFoundPage)
  })
}
