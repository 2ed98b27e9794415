import { openDatabase } from '@roomkey/db'
import { openDirectory } from '@roomkey/directory'
import { checkOptionNames, SettingsError } from '@roomkey/settings'
import type { FastifyInstance } from 'fastify'
import fp from 'fastify-plugin'
import { Registry } from 'prom-client'
import { disagreements, idleSettings } from './agreement.js'
import { createAudit } from './audit.js'
import type { Core } from './core.js'
import type { Feature } from './feature.js'
import { grantReader } from './read.js'
import { type CoreSettings, readCoreSettings } from './settings.js'
import { noteSettings } from './siblings.js'
import { tenantReader } from './tenants/read.js'
import { usageCounter } from './usage.js'

declare module 'fastify' {
  interface FastifyInstance {
    readonly roomkey: Core
  }
}

/** Only where `features` is unset: a host that has listed them has chosen. */
function warnOfFeaturesOff({ log }: FastifyInstance, settings: CoreSettings, options: object): void {
  for (const feature of Object(options).features ? [] : settings.featuresOff) {
    const idle = idleSettings(feature, options, settings)
    if (idle.length > 0) {
      log.warn(`The feature ${feature.name} is off, so ${idle.join(' and ')} does nothing for it. Set \`features\`.`)
    }
  }
}

/**
 * Opens the database and the directory as `app.roomkey`. Register it before the other Roomkey plugins. `features` are
 * all that there are: the options say which are on.
 */
export const grants = fp<{ options: object; features: readonly Feature[] }>(
  async (app, { options, features }) => {
    checkOptionNames(options, features)
    const settings = readCoreSettings(options, features)
    const problems = disagreements(settings)
    if (problems.length > 0) throw new SettingsError(problems.join('\n'))
    warnOfFeaturesOff(app, settings, options)
    noteSettings(app, settings)

    const database = openDatabase(settings.databaseUrl, settings.limits)
    const directory = openDirectory(settings, database.run, settings.features.find((each) => each.directory)?.directory)
    const base = { ...database, log: app.log, metrics: new Registry(), now: () => new Date() }
    const usage = usageCounter(base)

    app.decorate('roomkey', {
      ...base,
      settings,
      directory,
      grants: grantReader(database.run, directory.writable.projects),
      tenants: tenantReader(database.run),
      usage,
      audit: createAudit(base),
      url: (path) => settings.publicUrl + settings.prefix + path,
    } satisfies Core)
    // Not before: a command that never serves, such as `end-all`, must work while the directory is broken.
    app.addHook('onReady', () => directory.checkSettings((message) => app.log.warn(message)))
    app.addHook('onClose', async () => {
      await usage.close()
      await Promise.all([directory.close(), database.pool.end()])
    })
  },
  { name: '@roomkey/grants', fastify: '5.x' },
)
