import type { ProjectRef } from '@roomkey/resource'

/** Cuts a page from rows that were read with a limit one higher. `last` is given only if another page follows. */
export function cutPage<Row>(rows: readonly Row[], limit: number): { page: Row[]; last: Row | undefined } {
  return { page: rows.slice(0, limit), last: rows.length > limit ? rows[limit - 1] : undefined }
}

/** A list of projects goes on after `kind/id`. */
export const PROJECT_CURSOR = /^([\w-]+)\/([\w-]+)$/

/** The project that a cursor names. Anything else means the first page. */
export function projectAfter(cursor: string | null | undefined): ProjectRef | undefined {
  const [, kind, id] = cursor?.match(PROJECT_CURSOR) ?? []
  return kind && id ? { kind, id } : undefined
}

export function projectCursor({ kind, id }: ProjectRef): string {
  return `${kind}/${id}`
}
