import type {} from '@roomkey/resource-server'
import { parseSettings } from '@roomkey/settings'
import { SchemaChecker } from '@roomkey/tools'
import fp from 'fastify-plugin'
import type { z } from 'zod'
import { dashboardsTool } from '../dashboards/tool.js'
import { filesSettings, filesTool } from '../files/index.js'
import { functionsTool } from '../functions/tool.js'
import { runEngine } from '../runs/engine.js'
import { reportRoutes } from '../runs/report-routes.js'
import { runsSettings } from '../runs/settings.js'
import { runsTool } from '../runs/tool.js'
import { accountTools } from './account-tools.js'
import { projectTools } from './project-tools.js'

export const projectsMcpSettings = filesSettings.extend(runsSettings.shape)

/** The tools of project and account connections, the queue's worker, and the routes where runs report. */
export const projectsMcp = fp<z.input<typeof projectsMcpSettings>>(
  async (app, options) => {
    const settings = parseSettings(projectsMcpSettings, options)
    const engine = runEngine(app, settings)
    const checker = new SchemaChecker()
    app.addHook('onClose', () => checker.close())

    app.roomkeyTools.provide('projects', [
      ...projectTools,
      filesTool(settings),
      dashboardsTool(app.roomkey),
      runsTool(engine),
      functionsTool(engine, checker),
      ...accountTools(app.roomkey),
    ])
    await app.register((scope) => reportRoutes(scope, engine))
  },
  { name: '@roomkey/projects/mcp', dependencies: ['@roomkey/resource-server'] },
)
