import type { Core } from '@roomkey/grants'
import type { FastifyRequest } from 'fastify'
import { formOf, queryOf } from '../forms.js'
import { PageError } from '../page-errors.js'

/** Node and the shipped proxies take 16 KiB, which the address shares with cookies and other headers. */
const LONGEST_ADDRESS = 12_000

/** Where to go on to after signing in or out: only ever one of Roomkey's own pages. */
export function wayBack(request: FastifyRequest): string {
  const home = request.server.roomkey.url('/')
  const next = URL.parse(formOf(request).get('next') ?? queryOf(request).get('next') ?? '', home)
  return next?.href.startsWith(home) ? next.href : home
}

export function withNext(core: Core, path: string, next: string, more: Record<string, string> = {}): string {
  return followable(core.url(`${path}?${new URLSearchParams({ next, ...more })}`))
}

/** Refuses, with a page, an address that the browser would be sent to only to meet a bare error. */
export function followable(address: string): string {
  if (address.length <= LONGEST_ADDRESS) return address
  const advice = `With the way back to it, the sign-in’s address would pass the limit of ${LONGEST_ADDRESS} characters. If an AI client sent you here, update it or tell its maker.`
  throw new PageError(414, 'This address is too long', advice)
}
