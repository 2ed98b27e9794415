import { z } from 'zod'
import { invalidArguments } from './results.js'

/** The arguments and result field that every paged action shares. */
export const pagingInput = {
  cursor: z.string().max(8000).optional().describe('The `next_cursor` of the page before.'),
  limit: z.int().min(1).max(200).default(50).describe('The most entries to return.'),
}
export const pagingOutput = { next_cursor: z.string().optional().describe('Present when there is more.') }

/** A cursor only says where to go on. It is not signed, so it must never say what may be seen. */
export function writeCursor(position: unknown): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url')
}

export function readCursor<Position>(cursor: string | undefined, schema: z.ZodType<Position>): Position | undefined {
  if (!cursor) return undefined
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()))
  } catch {
    throw invalidArguments(['cursor: pass the `next_cursor` of the page before unchanged, or leave it out'])
  }
}

/** Cuts rows that were read with `limit + 1` down to a page, with a cursor if that left one over. */
export function pageOf<Row>(
  rows: readonly Row[],
  limit: number,
  position: (last: Row) => unknown,
): { rows: Row[]; next_cursor?: string } {
  const last = rows.length > limit ? rows[limit - 1] : undefined
  return { rows: rows.slice(0, limit), ...(last !== undefined && { next_cursor: writeCursor(position(last)) }) }
}
