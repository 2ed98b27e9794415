import type { FastifyInstance } from 'fastify'
import { myProjectsPage } from './my-projects.js'
import { projectPanel } from './panel.js'
import { projectSetupRoutes } from './setup-routes.js'

export function projectPages(app: FastifyInstance): void {
  myProjectsPage(app.roomkeyWeb)
  projectPanel(app.roomkeyWeb)
  projectSetupRoutes(app.roomkeyAdmin)
}
