import type { Core } from '@roomkey/grants'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Catalog } from './catalog.js'
import type { Flight } from './flight.js'
import type { Gate } from './gate.js'
import type { Sealer } from './seal.js'
import type { ServerIdentity } from './settings.js'

/** One admitted HTTP request, on its way to an answer. */
export interface Exchange {
  readonly core: Core
  readonly gate: Gate
  readonly server: ServerIdentity
  /** Absent where the server has no secret to derive a key from. */
  readonly sealer: Sealer | undefined
  /** It holds the admission, which is made anew for as long as the request lasts. */
  readonly flight: Flight
  readonly request: FastifyRequest
  readonly reply: FastifyReply
}

export function catalogOf({ gate, flight }: Exchange): Catalog {
  return gate.catalogFor(flight.admission, flight.share)
}

/** The host's own words come first. */
export function instructionsOf(exchange: Exchange): string | undefined {
  return [exchange.server.instructions ?? [], catalogOf(exchange).instructions].flat().join('\n\n') || undefined
}

export function acceptsEvents({ request }: Exchange): boolean {
  return request.headers.accept?.includes('text/event-stream') === true
}
