import type { Core } from '@roomkey/grants'
import { conflict, HttpError, invalidRequest } from '@roomkey/http'

/** Gives the row, or throws a 404. */
export function found<Row>(row: Row | null | undefined, what: string): Row {
  if (row === undefined || row === null) throw new HttpError(404, 'not_found', `There is no such ${what}.`)
  return row
}

/** For a field that a later `PUT` may leave out, but the first may not. */
export function needed<Value>(value: Value | undefined, field: string): Value {
  if (value === undefined) throw invalidRequest(`${field}: this field is needed to create the record`)
  return value
}

export function checkKind({ settings }: Core, kind: string): void {
  if (settings.kinds.has(kind)) return
  throw invalidRequest(`kind: give one of ${[...settings.kinds.keys()].join(', ')}`)
}

/** A write that the live check would never see must not look as if it had worked. */
export function checkWritable({ directory }: Core, part: keyof Core['directory']['writable']): void {
  if (!directory.writable[part]) throw conflict('This is kept in the host’s own directory. Change it there.')
}
