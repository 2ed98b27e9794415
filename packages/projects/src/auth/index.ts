import { parseSettings } from '@roomkey/settings'
import { SchemaChecker } from '@roomkey/tools'
import fp from 'fastify-plugin'
import type { z } from 'zod'
import { runsSettings } from '../runs/settings.js'
import { dashboardRoutes } from './admin/dashboards.js'
import { functionRoutes } from './admin/functions.js'
import { memberRoutes } from './admin/members.js'
import { projectRoutes } from './admin/projects.js'
import { runRoutes } from './admin/runs.js'
import { projectSetupRoutes } from './admin/setup.js'
import { myProjectsPage } from './pages/my-projects.js'
import { projectPanel } from './pages/panel.js'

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
    projectSetupRoutes(app.roomkeyAdmin)
    myProjectsPage(app.roomkeyWeb)
    projectPanel(app.roomkeyWeb)
  },
  { name: '@roomkey/projects/auth', dependencies: ['@roomkey/admin-api', '@roomkey/web'] },
)
