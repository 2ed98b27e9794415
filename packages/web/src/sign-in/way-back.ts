import type { Core } from '@roomkey/grants'
import type { FastifyRequest } from 'fastify'
import { formOf, queryOf } from '../forms.js'

/** Where to go on to after signing in or out: only ever one of Roomkey's own pages. */
export function wayBack(request: FastifyRequest): string {
  const home = request.server.roomkey.url('/')
  const next = URL.parse(formOf(request).get('next') ?? queryOf(request).get('next') ?? '', home)
  return next?.href.startsWith(home) ? next.href : home
}

export function withNext(core: Core, path: string, next: string, more: Record<string, string> = {}): string {
  return core.url(`${path}?${new URLSearchParams({ next, ...more })}`)
}
