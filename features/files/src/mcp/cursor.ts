import { writeCursor } from '@roomkey/tools'
import { z } from 'zod'

/** Where a walk goes on: the names that lead to that entry. */
export const namesInCursor = z.array(z.string())

/** The `next_cursor` of a reply, if the thread said where to go on. */
export function nextCursor(position: unknown): { next_cursor?: string } {
  return position === undefined ? {} : { next_cursor: writeCursor(position) }
}
