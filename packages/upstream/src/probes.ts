import type { ObjectSchema } from '@roomkey/tools'
import type { MarkedProject } from './check-settings.js'
import { choicesOf } from './json-schema.js'

export type Probe = Record<string, unknown>

const MOST_CHOICES = 20
/** Early record ids, and a roomy limit. A schema's own bounds are of no use: zod gives every integer ±2⁵³. */
const NUMBERS = [1, 2, 3, 100]

/** The values worth trying in one field, likeliest first, to reach a project's marker. */
function valuesFor(root: ObjectSchema, name: string, field: object, target: MarkedProject): unknown[] {
  if (Object.hasOwn(target.arguments, name)) return [target.arguments[name]]
  const choices = choicesOf(root, { ...field })
  if (choices) return choices.slice(0, MOST_CHOICES)
  const { type, items = {}, anyOf = [], minimum = -Infinity, maximum = Infinity } = Object(field)
  const types = [type, ...anyOf.map((branch: unknown) => Object(branch).type)].flat()
  const names = [target.project.id, ...Object.values(target.attributes)]
  if (types.includes('boolean')) return [true, false]
  if (types.includes('integer') || types.includes('number')) {
    const own = names.map(Number).filter(Number.isSafeInteger)
    return [...NUMBERS, ...own].map((number) => Math.min(Math.max(number, minimum), maximum))
  }
  if (types.includes('array')) return valuesFor(root, name, items, target).map((value) => [value])
  if (types.includes('object')) return [{}]
  // All but the marker's last character: a search finds it, and a reply that only repeats the query does not hold it.
  return [target.marker.slice(0, -1), ...names, '', '*']
}

/** Arguments that try for a project's marker: the required fields alone, and then each value of each field in turn. */
export function probesFor(schema: ObjectSchema, target: MarkedProject): Probe[] {
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => ({
    name,
    values: valuesFor(schema, name, field, target),
  }))
  const required = fields.filter(({ name }) => schema.required?.includes(name))
  const base = Object.fromEntries(required.map(({ name, values }) => [name, values[0]]))
  const known = Object.entries(target.arguments).filter(([name]) => fields.some((field) => field.name === name))
  const varied = [base, { ...base, ...Object.fromEntries(known) }].flatMap((start) => [
    start,
    ...fields.flatMap(({ name, values }) => values.map((value) => ({ ...start, [name]: value }))),
  ])
  return [...new Map(varied.map((probe) => [JSON.stringify(probe), probe])).values()]
}
