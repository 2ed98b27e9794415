/** SQL for a time as whole milliseconds, cut just as `Date` cuts Postgres's microseconds: bindings depend on it. */
export const epochMs = (column: string): string => `floor(extract(epoch from ${column}) * 1000)`

export const dateOrNull = (ms: number | null): Date | null => (ms === null ? null : new Date(ms))
