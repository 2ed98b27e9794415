import { invalidRequest } from '@roomkey/http'
import type { FastifyRequest } from 'fastify'
import type { z } from 'zod'

/** The fields of a posted form; none on a GET. */
export function formOf(request: FastifyRequest): URLSearchParams {
  return request.body instanceof URLSearchParams ? request.body : new URLSearchParams()
}

/** Checks what a person typed. The schema's messages must be sentences for them to read. */
export function parseFields<Schema extends z.ZodType>(schema: Schema, fields: object): z.output<Schema> {
  const { success, data, error } = schema.safeParse(fields)
  if (success) return data
  throw invalidRequest(error.issues.map(({ message }) => message).join(' '))
}

/** The query, read the same way whatever parser the host's app has set. */
export function queryOf(request: FastifyRequest): URLSearchParams {
  const start = request.url.indexOf('?')
  return new URLSearchParams(start < 0 ? '' : request.url.slice(start))
}

/** These parameters bring up a notice about the last action, so links drop them. */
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
