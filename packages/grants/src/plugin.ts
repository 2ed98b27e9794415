import { openDatabase } from '@roomkey/db'
import { openDirectory } from '@roomkey/directory'
import { parseSettings } from '@roomkey/settings'
import fp from 'fastify-plugin'
import { Registry } from 'prom-client'
import { createAudit } from './audit.js'
import type { Core } from './core.js'
import { grantReader } from './read.js'
import { type CoreOptions, coreSettings } from './settings.js'

declare module 'fastify' {
  interface FastifyInstance {
    readonly roomkey: Core
  }
}

/** Opens the database and the directory as `app.roomkey`. Register it before the other Roomkey plugins. */
export const grants = fp<CoreOptions>(
  async (app, options) => {
    const settings = parseSettings(coreSettings, options)
    const database = openDatabase(settings.databaseUrl, settings.limits)
    const directory = openDirectory(settings, database.run)
    const base = { ...database, log: app.log, metrics: new Registry(), now: () => new Date() }

    app.decorate('roomkey', {
      ...base,
      settings,
      directory,
      grants: grantReader(database.run, directory.writable.projects),
      audit: createAudit(base),
      url: (path) => settings.publicUrl + settings.prefix + path,
    } satisfies Core)
    // Not before: a command that never serves, such as `end-all`, must work while the directory is broken.
    app.addHook('onReady', () => directory.checkSettings((message) => app.log.warn(message)))
    app.addHook('onClose', () => Promise.all([directory.close(), database.pool.end()]))
  },
  { name: '@roomkey/grants', fastify: '5.x' },
)
