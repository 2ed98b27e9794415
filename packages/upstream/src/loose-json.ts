import { readJson, scalarText, writeJson } from '@roomkey/http'

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Reads JSON that may be none. */
export function tryJson(text: string): unknown {
  try {
    return readJson(text)
  } catch {
    return undefined
  }
}

/** Any JSON value as text. */
export const textOf = (value: unknown): string => (typeof value === 'object' ? writeJson(value) : scalarText(value))

/** For what is passed on without `writeJson`: each number that a double would change becomes its digits, as text. */
export function digitsAsText(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(digitsAsText)
  if (!isRecord(value)) return typeof value === 'string' ? scalarText(value) : value
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, digitsAsText(inner)]))
}

/** A part of a server's message, as a client may be sent it. Only structured content goes another way. */
export const forClient = (value: unknown): unknown => digitsAsText(withoutNulls(value))

/** Other languages write `null` for a member that is absent. */
export function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls)
  if (!isRecord(value)) return value
  const present = Object.entries(value).filter(([, inner]) => inner !== null)
  return Object.fromEntries(present.map(([key, inner]) => [key, withoutNulls(inner)]))
}
