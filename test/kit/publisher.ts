import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import type { RequestListener } from 'node:http'
import { createServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { temporaryFolder } from './database.js'
import type { Owner } from './http.js'
import { uniqueId } from './records.js'

/** A client vendor's https site, on loopback. A service trusts it when `NODE_EXTRA_CA_CERTS` is its `certificate`. */
export async function startPublisher(t: Owner) {
  const folder = await temporaryFolder(t)
  const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')]
  const options =
    'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost -addext subjectAltName=DNS:localhost'
  await promisify(execFile)('openssl', [...options.split(' '), '-keyout', key, '-out', certificate])

  const pages = new Map<string | undefined, RequestListener>()
  const server = createServer({ key: await readFile(key), cert: await readFile(certificate) }, (request, response) =>
    (pages.get(request.url) ?? (() => response.writeHead(404).end()))(request, response),
  )
  const seen = { connections: 0 }
  await once(server.on('connection', () => seen.connections++).listen(0, '127.0.0.1'), 'listening')
  t.teardown(() => server.close().closeAllConnections())
  const origin = `https://localhost:${(server.address() as AddressInfo).port}`

  /** A new URL, which counts its fetches. */
  function page() {
    const path = `/${uniqueId('client')}.json`
    const page = {
      url: origin + path,
      fetches: 0,
      handle: (listener: RequestListener) =>
        void pages.set(path, (request, response) => {
          page.fetches++
          listener(request, response)
        }),
      answer: (status: number, body: unknown, headers = {}) =>
        page.handle((_, response) =>
          response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body)),
        ),
    }
    return page
  }

  /** A client's metadata document. `client` is what the kit's flows take. */
  function document(fields: object = {}, headers = {}) {
    const own = page()
    const client = { client_id: own.url, redirect_uris: ['https://notes.example.com/back'] }
    const publish = (changes = {}) =>
      own.answer(200, { ...client, client_name: 'Notes', ...fields, ...changes }, headers)
    publish()
    return Object.assign(own, { client, publish })
  }

  return { origin, certificate, seen, page, document }
}
