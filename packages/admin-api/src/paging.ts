import { cutPage } from '@roomkey/grants'
import { z } from 'zod'

export const limitSchema = z.coerce.number().int().min(1).max(200).default(50).describe('Items on one page.')
export const nextSchema = z.string().nullable().describe('Send it as `after` for the next page. `null` on the last.')

/** A page of rows that were read with a limit one higher, and the id to go on after. */
export function pageById<Row extends { id: string }>(rows: Row[], limit: number): { page: Row[]; next: string | null } {
  const { page, last } = cutPage(rows, limit)
  return { page, next: last?.id ?? null }
}
