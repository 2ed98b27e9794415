import { grants } from '@roomkey/grants'
import { projectsMcp } from '@roomkey/projects/mcp'
import { resourceServer } from '@roomkey/resource-server'
import { type OptionsOf, operations, runService } from '@roomkey/service'
import { upstreams } from '@roomkey/upstream'
import { workspacesMcp } from '@roomkey/workspaces/mcp'
import type { FastifyInstance } from 'fastify'
import fp from 'fastify-plugin'

export type McpOptions = OptionsOf<
  [typeof grants, typeof resourceServer, typeof projectsMcp, typeof workspacesMcp, typeof upstreams]
>

async function register(app: FastifyInstance, options: McpOptions): Promise<void> {
  await app.register(grants, options)
  await app.register(resourceServer, options)
  await app.register(projectsMcp, options)
  await app.register(workspacesMcp, options)
  await app.register(upstreams, options)
}

/**
 * All of apps/mcp as one plugin, in a scope of its own: the MCP endpoints, their tools and the queue's worker.
 *
 * @example await app.register(roomkeyMcp, { publicUrl, databaseUrl, definedTools: [tickets], tools: { allow: ['tickets'] } })
 */
export const roomkeyMcp = fp<McpOptions>(
  async (app, options) => void (await app.register((scope) => register(scope, options))),
  {
    name: 'roomkey/mcp',
  },
)

/** Runs apps/mcp as this process, from the environment and the config file. `overrides` go on top. */
export function startMcp(overrides: Partial<McpOptions> = {}): Promise<void> {
  return runService(4002, overrides, async (app, settings) => {
    await register(app, settings as McpOptions)
    await app.register(operations)
  })
}
