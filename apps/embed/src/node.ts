import type { IncomingMessage, ServerResponse } from 'node:http'
import { type ParsedUrlQueryInput, stringify } from 'node:querystring'
import { Readable } from 'node:stream'
import { invalidRequest, nestsDeeper, nestsTooDeep } from '@roomkey/http'
import type { FastifyInstance, HTTPMethods, preParsingAsyncHookHandler } from 'fastify'

/** What Express and its body parsers add to a request. */
type HostRequest = IncomingMessage & { originalUrl?: string; body?: unknown }

export type NodeHandler = (request: IncomingMessage, response: ServerResponse, next?: () => void) => void

/** A double's last digits are where a longer number would have been rounded. */
const FULL_PRECISION = 16

/** Writes out what the host's parser has read. A tool must not act on a number that the client never sent. */
function jsonOf(body: unknown, sentBytes: number): string {
  let mayBeRounded = false
  const json = JSON.stringify(body, (_, value) => {
    if (typeof value !== 'number' || Number.isSafeInteger(value)) return value
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER)
      throw invalidRequest('The body has a number too large to be read exactly. Send it as a string.')
    mayBeRounded ||= value.toExponential().replace(/e.*|\D/g, '').length >= FULL_PRECISION
    return value
  })
  // If the text is as long as what was sent, it has lost no digit.
  if (!mayBeRounded || Buffer.byteLength(json) === sentBytes) return json
  throw invalidRequest('The body has a number with too many digits to be read exactly. Send 15 at most, or a string.')
}

function bytesOf({ body, headers }: HostRequest, nesting: number): Buffer {
  if (body === undefined) {
    throw new Error('Something read this request’s body and left no `request.body`. Mount Roomkey before it.')
  }
  if (Buffer.isBuffer(body) || typeof body === 'string') return Buffer.from(body)
  // Writing out a deep one would overflow the stack.
  if (nestsDeeper(body, nesting)) throw nestsTooDeep(nesting)
  const isForm = headers['content-type']?.toLowerCase().startsWith('application/x-www-form-urlencoded')
  return Buffer.from(isForm ? stringify(body as ParsedUrlQueryInput) : jsonOf(body, Number(headers['content-length'])))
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
