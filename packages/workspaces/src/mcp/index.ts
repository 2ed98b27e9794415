import type {} from '@roomkey/resource-server'
import fp from 'fastify-plugin'
import { bundleFiles } from './bundle-files.js'
import { evidenceTools } from './evidence-tools.js'
import { setupTools } from './setup-tools.js'
import { workspaceTools } from './workspace-tools.js'

export { setupListing } from './setup-declarations.js'

/** The tools of workspace and setup connections. */
export const workspacesMcp = fp(
  async ({ roomkey: core, roomkeyTools }) => {
    roomkeyTools.provide('workspaces', [...workspaceTools, ...evidenceTools(core), ...setupTools(core)])
    roomkeyTools.provideDocuments('workspace', bundleFiles(core))
  },
  { name: '@roomkey/workspaces/mcp', dependencies: ['@roomkey/resource-server'] },
)
