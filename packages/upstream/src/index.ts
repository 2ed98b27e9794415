import fp from 'fastify-plugin'

export const upstreams = fp(async () => {}, { name: '@roomkey/upstream' })
