import type { IncomingMessage, ServerResponse } from 'node:http'
import { type ParsedUrlQueryInput, stringify } from 'node:querystring'
import { Readable } from 'node:stream'
import { invalidRequest, nestsDeeper, nestsTooDeep } from '@roomkey/http'
import type { FastifyInstance, HTTPMethods, preParsingAsyncHookHandler } from 'fastify'

/** What Express and its body parsers add to a request. */
type HostRequest = IncomingMessage & { originalUrl?: string; body?: unknown }

export type NodeHandler = (request: IncomingMessage, response: ServerResponse, next?: () => void) => void

/** The host's parser has rounded such a number already, and a tool must not act on one that the client never sent. */
function exact(_key: string, value: unknown): unknown {
  if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value
  throw invalidRequest('The body has a number too large to be read exactly. Send it as a string.')
}

function bytesOf({ body, headers }: HostRequest, nesting: number): Buffer {
  if (body === undefined) {
    throw new Error('Something read this request’s body and left no `request.body`. Mount Roomkey before it.')
  }
  if (Buffer.isBuffer(body) || typeof body === 'string') return Buffer.from(body)
  // Writing out a deep one would overflow the stack.
  if (nestsDeeper(body, nesting)) throw nestsTooDeep(nesting)
  const isForm = headers['content-type']?.toLowerCase().startsWith('application/x-www-form-urlencoded')
  return Buffer.from(isForm ? stringify(body as ParsedUrlQueryInput) : JSON.stringify(body, exact))
}

/** A parser of the host's may have read the body already. It is written out again, so that all Roomkey's limits apply. */
export const restoreBody: preParsingAsyncHookHandler = async (request, _reply, payload) => {
  const raw: HostRequest = request.raw
  if (!raw.readableEnded) return payload
  const sent = Number(raw.headers['content-length'])
  const isEmpty = sent === 0 || (Number.isNaN(sent) && !raw.headers['transfer-encoding'])
  const bytes = isEmpty ? Buffer.alloc(0) : bytesOf(raw, request.server.roomkey.settings.limits.nesting)
  if (sent) raw.headers['content-length'] = String(bytes.length)
  return Readable.from([bytes], { objectMode: false })
}

/** The router answers for a path that cannot be decoded, too. That one is the host's to refuse. */
function serves(app: FastifyInstance, method: string, url: string): boolean {
  try {
    decodeURI(url.split('?', 1)[0] ?? '')
  } catch {
    return false
  }
  return app.findRoute({ method: method as HTTPMethods, url }) !== null
}

export function nodeHandler(app: FastifyInstance): NodeHandler {
  return (request: HostRequest, response, next) => {
    // Under `app.use('/somewhere', …)`, Express cuts that part off `url`.
    const url = request.originalUrl ?? request.url ?? '/'
    if (next && !serves(app, request.method ?? 'GET', url)) return next()
    request.url = url
    app.routing(request, response)
  }
}
