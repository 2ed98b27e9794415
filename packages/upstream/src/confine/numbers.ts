import { isInexactNumber } from '@roomkey/http'
import type { Arguments } from '../backends/backend.js'
import { facetsOf, itemsOf, membersOf, takesNumber, typesOf } from '../json-schema.js'
import { isRecord } from '../loose-json.js'

function memberOf(root: object, field: unknown, key: string): unknown {
  const others = facetsOf(root, field).map(({ additionalProperties }) => additionalProperties)
  return membersOf(root, field).properties[key] ?? { anyOf: others }
}

/** A number that a double would change arrives as its digits, in text. This reads each one that stands for a number. */
export function withNumbers(root: object, given: Arguments, read: (digits: string) => unknown): Arguments {
  /** The schema is looked up only for the rare value that needs it. */
  function visit(value: unknown, field: () => unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => visit(item, () => itemsOf(root, field())))
    if (isRecord(value)) {
      const members = Object.entries(value)
      return Object.fromEntries(members.map(([key, own]) => [key, visit(own, () => memberOf(root, field(), key))]))
    }
    if (typeof value !== 'string' || !isInexactNumber(value)) return value
    const types = typesOf(root, field())
    return takesNumber(types) && !types.includes('string') ? read(value) : value
  }
  return visit(given, () => root) as Arguments
}
