import fp from 'fastify-plugin'

export const consolePages = fp(async () => {}, { name: '@roomkey/console' })
