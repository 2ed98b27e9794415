import { parseSettings } from '@roomkey/settings'
import { SchemaChecker } from '@roomkey/tools'
import fp from 'fastify-plugin'
import type { z } from 'zod'
import { projectPages } from '../pages/index.js'
import { runsSettings } from '../runs/settings.js'
import { dashboardRoutes } from './dashboard-routes.js'
import { functionRoutes } from './function-routes.js'
import { memberRoutes } from './member-routes.js'
import { projectRoutes } from './project-routes.js'
import { runRoutes } from './run-routes.js'

export const projectsAuthSettings = runsSettings.pick({ runs: true })

/** The admin routes and pages of projects. */
export const projectsAuth = fp<z.input<typeof projectsAuthSettings>>(
  async (app, options) => {
    const { runs } = parseSettings(projectsAuthSettings, options)
    const checker = new SchemaChecker()
    app.addHook('onClose', () => checker.close())

    projectRoutes(app.roomkeyAdmin)
    memberRoutes(app.roomkeyAdmin)
    dashboardRoutes(app.roomkeyAdmin)
    functionRoutes(app.roomkeyAdmin, checker)
    runRoutes(app.roomkeyAdmin, runs)
    projectPages(app)
  },
  { name: '@roomkey/projects/auth', dependencies: ['@roomkey/admin-api', '@roomkey/web'] },
)
