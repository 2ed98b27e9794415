import fp from 'fastify-plugin'
import { connectionsPage } from './connections-page.js'
import { revokeRoute } from './revoke.js'
import { tokenPage } from './token-page.js'
import { workspaceActivityPage } from './workspace-activity.js'

/** The pages that belong to no one feature: a person's connections, and a workspace's activity. */
export const consolePages = fp(
  async (app) => {
    connectionsPage(app.roomkeyWeb)
    revokeRoute(app.roomkeyWeb)
    tokenPage(app.roomkeyWeb)
    workspaceActivityPage(app.roomkeyWeb)
  },
  { name: '@roomkey/console', dependencies: ['@roomkey/web'] },
)
