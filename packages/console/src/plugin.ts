import fp from 'fastify-plugin'
import { revokeRoute } from './revoke.js'

/** The pages that belong to no one feature: a person's connections, and a workspace's activity. */
export const consolePages = fp(
  async (app) => {
    revokeRoute(app.roomkeyWeb)
  },
  { name: '@roomkey/console', dependencies: ['@roomkey/web'] },
)
