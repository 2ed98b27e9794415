import type { Admission, Core } from '@roomkey/grants'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Catalog } from './catalog.js'

/** One admitted HTTP request, on its way to an answer. */
export interface Exchange {
  readonly core: Core
  readonly admission: Admission
  readonly catalog: Catalog
  readonly request: FastifyRequest
  readonly reply: FastifyReply
}

export const SERVER_INFO = { name: 'roomkey', version: '0.1.0' }

export function acceptsEvents({ request }: Exchange): boolean {
  return request.headers.accept?.includes('text/event-stream') === true
}
