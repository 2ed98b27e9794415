import fp from 'fastify-plugin'

export const workspacesMcp = fp(async () => {}, { name: '@roomkey/workspaces/mcp' })
