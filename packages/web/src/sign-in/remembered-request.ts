import { digest } from '@roomkey/db'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { BrowserState } from './browser.js'
import { cancelUrl } from './way-back.js'

/** Characters, once encoded. A browser drops a cookie of over 4,096, and this one shares the headers' room with others. */
const LONGEST = 3000

/**
 * A trip's row says which client's request it interrupts. A cookie says so too, for when that row cannot be read or is
 * spent. It signs nobody in, and only lets the error page lead back to the client.
 */
export function rememberRequest(browser: BrowserState, reply: FastifyReply, state: string, next: string): void {
  const value = `${digest(state)} ${next}`
  const isWorthKeeping = cancelUrl(reply.server.roomkey, next) && encodeURIComponent(value).length <= LONGEST
  if (isWorthKeeping) browser.write(reply, 'request', value)
}

/** The address of the client's request, if the cookie is for this trip. */
export function rememberedRequest(browser: BrowserState, request: FastifyRequest, state: string): string | undefined {
  const [trip, next] = browser.read(request, 'request')?.split(' ') ?? []
  return trip === digest(state) ? next : undefined
}
