import type { ProjectRef } from '@roomkey/resource'

/** A list of projects goes on after `kind/id`. */
export const PROJECT_CURSOR = /^([\w-]+)\/([\w-]+)$/

/** The project that a cursor names. Anything else means the first page. */
export function projectAfter(cursor: string | null | undefined): ProjectRef | undefined {
  const [, kind, id] = cursor?.match(PROJECT_CURSOR) ?? []
  return kind && id ? { kind, id } : undefined
}
