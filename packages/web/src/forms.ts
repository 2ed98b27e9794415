import type { FastifyRequest } from 'fastify'

/** The fields of a posted form; none on a GET. */
export function formOf(request: FastifyRequest): URLSearchParams {
  return request.body instanceof URLSearchParams ? request.body : new URLSearchParams()
}

/** The query, read the same way whatever parser the host's app has set. */
export function queryOf(request: FastifyRequest): URLSearchParams {
  const start = request.url.indexOf('?')
  return new URLSearchParams(start < 0 ? '' : request.url.slice(start))
}

/** These tell of one action, so no link carries them on. */
export const SAID_ONCE = { done: undefined, interrupted: undefined, refused: undefined, confirm: undefined }

/** This page's URL, with some parameters set or, as `undefined`, removed. */
export function linkHere(request: FastifyRequest, changes: Record<string, string | undefined> = {}): string {
  const url = new URL(request.server.roomkey.settings.publicUrl)
  url.pathname = request.url.split('?', 1)[0] ?? ''
  url.search = String(queryOf(request))
  for (const [name, value] of Object.entries({ ...SAID_ONCE, ...changes })) {
    if (value === undefined) url.searchParams.delete(name)
    else url.searchParams.set(name, value)
  }
  return url.href
}
