import fp from 'fastify-plugin'
import { Heading } from './structure.js'

/**
 * Answers a browser that asks for an unknown address with a page. Programs, and scopes with a not-found handler of
 * their own, keep their JSON. It is for a process that Roomkey runs: in a host's app, unknown addresses are the host's.
 */
export const notFoundPage = fp(
  async (app) => {
    const title = 'There is no page at this address'
    const body = [
      <Heading title={title}>Check the address, or start again from your projects.</Heading>,
      <a class="button" href={app.roomkey.url('/')}>
        My projects
      </a>,
    ]
    app.addHook('onRequest', (request, reply, done) => {
      if (!request.is404 || request.server !== app || !request.headers.accept?.includes('text/html')) done()
      else app.roomkeyWeb.send(reply.header('cache-control', 'no-store'), { status: 404, title, body })
    })
  },
  { name: '@roomkey/web/not-found-page', dependencies: ['@roomkey/web'] },
)
