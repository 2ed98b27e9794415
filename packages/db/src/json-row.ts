/** SQL for the one row of a `select` as a JSON object, or null if there is none. */
export const jsonRow = (select: string): string => `(select to_json(r) from (${select}) r)`

/** SQL for a time as whole milliseconds, cut just as `Date` cuts Postgres's microseconds: bindings depend on it. */
export const epochMs = (column: string): string => `floor(extract(epoch from ${column}) * 1000)`

export const dateOrNull = (ms: number | null): Date | null => (ms === null ? null : new Date(ms))
