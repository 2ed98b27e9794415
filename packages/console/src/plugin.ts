import fp from 'fastify-plugin'
import { connectionsPage } from './connections-page.js'
import { revokeRoute } from './revoke.js'
import { tokenPage } from './token-page.js'

/** The pages that belong to no one feature: a person's connections and personal access tokens. */
export const consolePages = fp(
  async (app) => {
    connectionsPage(app.roomkeyWeb)
    revokeRoute(app.roomkeyWeb)
    tokenPage(app.roomkeyWeb)
  },
  { name: '@roomkey/console', dependencies: ['@roomkey/web'] },
)
