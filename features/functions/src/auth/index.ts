import { parseSettings } from '@roomkey/settings'
import { SchemaChecker } from '@roomkey/tools'
import type { FastifyInstance } from 'fastify'
import { runsSettings } from '../settings.js'
import { functionRoutes } from './functions.js'
import { runRoutes } from './runs.js'

/** The admin routes by which the host registers functions and records runs of its own. */
export default async function functions(app: FastifyInstance, options: unknown): Promise<void> {
  const { runs } = parseSettings(runsSettings.pick({ runs: true }), options)
  const checker = new SchemaChecker()
  app.addHook('onClose', () => checker.close())
  functionRoutes(app.roomkeyAdmin, checker)
  runRoutes(app.roomkeyAdmin, runs)
}
