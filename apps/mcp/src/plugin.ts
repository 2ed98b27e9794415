import { FEATURES, type FeatureOptions } from '@roomkey/all'
import { type CoreOptions, grants } from '@roomkey/grants'
import { projectsMcp } from '@roomkey/projects/mcp'
import { resourceServer, type Verify } from '@roomkey/resource-server'
import { type OptionsOf, operations, runService, WITHOUT_URLS } from '@roomkey/service'
import type { upstreams } from '@roomkey/upstream'
import type { FastifyInstance } from 'fastify'
import fp from 'fastify-plugin'

declare module 'fastify' {
  interface FastifyInstance {
    /** The live decision, for the host's own routes on a project. */
    readonly roomkeyVerify: Verify
  }
}

export type McpOptions = CoreOptions & FeatureOptions & OptionsOf<[typeof resourceServer, typeof upstreams]>

/** Adds all of apps/mcp to an instance that has `app.roomkey`. */
export async function addMcp(app: FastifyInstance, options: McpOptions): Promise<void> {
  await app.register(resourceServer, options)
  await app.register(projectsMcp)
  for (const { mcp } of app.roomkey.settings.features) await (await mcp?.())?.default(app, options)
  if (options.upstreams) await app.register((await import('@roomkey/upstream')).upstreams, options)
}

async function register(app: FastifyInstance, options: McpOptions): Promise<void> {
  await app.register(grants, { options, features: FEATURES })
  await addMcp(app, options)
}

/**
 * All of apps/mcp as one plugin, in a scope of its own: the MCP endpoints and their tools.
 *
 * @example await app.register(roomkeyMcp, { publicUrl, databaseUrl, definedTools: [tickets], tools: { allow: ['tickets'] } })
 */
export const roomkeyMcp = fp<McpOptions>(
  async (app, options) => {
    await app.register(async (scope) => {
      await register(scope, options)
      app.decorate('roomkeyVerify', scope.roomkeyMcp.verify)
    }, WITHOUT_URLS)
  },
  { name: 'roomkey/mcp' },
)

/** Runs apps/mcp as this process, from the environment and the config file. `overrides` go on top. */
export function startMcp(overrides: Partial<McpOptions> = {}): Promise<void> {
  return runService(4002, FEATURES, overrides, async (app, settings) => {
    await register(app, settings as McpOptions)
    await app.register(operations, { ready: app.roomkeyMcp.ready })
  })
}
