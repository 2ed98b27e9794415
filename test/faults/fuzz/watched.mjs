// Either service, with one more route, which lists all the others and how often each has said yes.
import { subscribe } from 'node:diagnostics_channel'

subscribe('fastify.initialization', ({ fastify }) => {
  const successes = {}
  fastify.get('/watched-routes', async () => successes)
  fastify.addHook('onRoute', ({ method, url }) => {
    for (const each of [method].flat()) successes[`${each} ${url}`] = 0
  })
  fastify.addHook('onResponse', async ({ method, routeOptions }, reply) => {
    const route = `${method} ${routeOptions.url}`
    const sentToSignIn = /\/sign-in\?/.test(reply.getHeader('location'))
    if (route in successes && reply.statusCode < 400 && !sentToSignIn) successes[route] += 1
  })
})

if (process.env.ROOMKEY_SECRET) {
  const { startAuth } = await import('../../../dist/apps/auth/src/index.js')
  // The fuzzer's own issuer is the only one, so nothing beyond this machine is ever dialled.
  await startAuth({ documentAddressRule: (address) => address === '127.0.0.1' })
} else await import('../../kit/sample-host.js')
