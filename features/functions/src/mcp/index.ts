import { parseSettings } from '@roomkey/settings'
import { SchemaChecker } from '@roomkey/tools'
import type { FastifyInstance } from 'fastify'
import { runTasks } from '../functions/as-task.js'
import { functionsTool } from '../functions/tool.js'
import { reportRoutes } from '../runs/report-routes.js'
import { runsTool } from '../runs/tool.js'
import { runsSettings } from '../settings.js'
import { taskQueue } from '../tasks/source.js'
import { VARIABLES } from '../variables.js'
import { runEngine } from './engine.js'

/** The two tools, the queue's worker, and the routes where runs report. */
export default async function functions(app: FastifyInstance, options: unknown): Promise<void> {
  const engine = runEngine(app, parseSettings(runsSettings, options, VARIABLES))
  const checker = new SchemaChecker()
  app.addHook('onClose', () => checker.close())
  app.roomkeyTools.provide('functions', [runsTool(engine), functionsTool(engine, checker), runTasks(engine)])
  app.roomkeyTools.provide('queue', [taskQueue(engine)])
  await app.register((scope) => reportRoutes(scope, engine))
}
