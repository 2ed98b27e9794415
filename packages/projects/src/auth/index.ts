import fp from 'fastify-plugin'
import { projectPages } from '../pages/index.js'
import { memberRoutes } from './member-routes.js'
import { projectRoutes } from './project-routes.js'

/** The admin routes and pages of projects. */
export const projectsAuth = fp(
  async (app) => {
    projectRoutes(app.roomkeyAdmin)
    memberRoutes(app.roomkeyAdmin)
    projectPages(app)
  },
  { name: '@roomkey/projects/auth', dependencies: ['@roomkey/admin-api', '@roomkey/web'] },
)
