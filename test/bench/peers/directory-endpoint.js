// A host's directory endpoint: it verifies each request, and answers it from the host's views with one query.
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { directorySecret, viewsAt } from 'roomkey/directory'
import { Webhook } from 'standardwebhooks'

const views = viewsAt(process.env.DATABASE_URL)
const webhook = new Webhook(directorySecret(process.env.ROOMKEY_OUTBOUND_SECRET))

createServer(async (request, response) => {
  if (request.method === 'GET') return response.end()
  const { method, params } = webhook.verify(await text(request), request.headers)
  response.end(JSON.stringify({ result: await views[method](params) }))
}).listen(Number(process.env.PORT), '127.0.0.1')
