import type { Arguments } from '../backends/backend.js'
import { isRecord } from '../loose-json.js'

/** The value at a path such as `ticket.project_id`. A member whose own name has a dot comes first. */
export function valueAt(data: unknown, path: string): unknown {
  if (isRecord(data) && Object.hasOwn(data, path)) return data[path]
  return path
    .split('.')
    .reduce((value, step) => (isRecord(value) && Object.hasOwn(value, step) ? value[step] : undefined), data)
}

/** A copy with the value at these steps, and with any object that is missing on the way. */
export function withValue(target: unknown, [step = '', ...deeper]: readonly string[], value: unknown): Arguments {
  const own = isRecord(target) ? target : {}
  return { ...own, [step]: deeper.length > 0 ? withValue(own[step], deeper, value) : value }
}
