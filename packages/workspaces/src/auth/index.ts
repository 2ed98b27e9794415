import fp from 'fastify-plugin'

export const workspacesAuth = fp(async () => {}, { name: '@roomkey/workspaces/auth' })
