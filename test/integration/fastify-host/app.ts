import cookie from '@fastify/cookie'
import formbody from '@fastify/formbody'
import Fastify from 'fastify'

/** The app of docs/guides/fastify.md, with its own way of doing all that Roomkey also does. */
export async function buildApp() {
  const app = Fastify()
  await app.register(cookie)
  await app.register(formbody)
  app.addContentTypeParser('text/csv', { parseAs: 'string' }, (_, text, done) => done(null, String(text).split(',')))
  app.removeContentTypeParser('application/json')
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_, raw, done) => done(null, { raw }))
  app.decorate('db', 'the host’s own').decorateRequest('account', 'the host’s own')
  app.setErrorHandler((error: Error, _, reply) => reply.code(418).send({ hostError: error.message }))
  app.setNotFoundHandler((request, reply) => reply.code(404).send({ hostHasNo: request.url }))

  app.get('/', async (request) => ({ cookies: request.cookies }))
  app.post('/echo', async (request) => ({ body: request.body }))
  app.post('/token', async () => 'the host’s own token route')
  app.get('/count', { schema: { querystring: { type: 'object', required: ['n'] } } }, async () => 'counted')
  app.get('/fail', () => Promise.reject(new Error('Failed on purpose.')))

  app.get('/login', (_, reply) => reply.type('text/html').send('<form method="post"><input name="user"></form>'))
  app.post<{ Body: { user: string }; Querystring: { return_to?: string } }>('/login', (request, reply) =>
    reply.setCookie('session', request.body.user, { path: '/' }).redirect(request.query.return_to ?? '/', 303),
  )
  return app
}
