import type { ObjectSchema } from '@roomkey/tools'
import { z } from 'zod'
import { Unfit } from './errors.js'
import { isRecord } from './loose-json.js'

const nothing = z.union([z.null(), z.tuple([])])
/** JSON Schema also allows `true` and `false` as schemas. MCP clients do not. */
const subschema = z.union([
  z.record(z.string(), z.unknown()),
  z.boolean().transform((anything) => (anything ? {} : { not: {} })),
  nothing.transform(() => ({})),
])
/** Other languages write an empty map or list as `null`, or as the other of the two. */
const list = z.array(z.unknown()).optional().catch(undefined)
const nodeSchema = z.object({
  $ref: z.string().nullish(),
  properties: z.union([z.record(z.string(), subschema), nothing.transform(() => ({}))]).default({}),
  required: z.array(z.string()).catch([]),
  allOf: list,
  oneOf: list,
  anyOf: list,
})

export interface Fields {
  readonly properties: Readonly<Record<string, Record<string, unknown>>>
  readonly required: readonly string[]
}

export function follow(root: object, ref: string): object {
  const steps = ref.split('/').slice(1)
  const target = steps.reduce<unknown>(
    (node, step) => Object(node)[decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~')],
    root,
  )
  if (/^#(\/|$)/.test(ref) && typeof target === 'object' && target) return target
  throw new Unfit(`its schema refers to ${ref}, which it does not hold`)
}

function merge(parts: readonly Fields[]): Fields {
  return {
    properties: Object.fromEntries(parts.flatMap(({ properties }) => Object.entries(properties))),
    required: parts.flatMap(({ required }) => required),
  }
}

/** The flat objects that a schema allows: one, or one for each branch of a union at its root. */
export function shapesOf(root: object, node: unknown = root): Fields[] {
  const parsed = nodeSchema.safeParse(node).data
  if (!parsed) throw new Unfit('its schema does not describe an object')
  const { $ref, allOf = [], oneOf, anyOf, ...own } = parsed
  const parts = [...allOf, ...($ref ? [follow(root, $ref)] : [])].flatMap((part) => shapesOf(root, part))
  const base = merge([own, ...parts])
  const branches = (oneOf ?? anyOf ?? []).flatMap((branch) => shapesOf(root, branch))
  const distinct = branches.some(({ properties }) => Object.keys(properties).length > 0)
  return distinct ? branches.map((branch) => merge([base, branch])) : [base]
}

/** The values that a field is limited to, if it is. */
export function choicesOf(root: object, field: Record<string, unknown> = {}): unknown[] | undefined {
  if (typeof field.$ref === 'string') return choicesOf(root, { ...follow(root, field.$ref) })
  if ('const' in field) return [field.const]
  if (Array.isArray(field.enum)) return field.enum
  const branches = field.oneOf ?? field.anyOf
  const choices = Array.isArray(branches) ? branches.flatMap((branch) => choicesOf(root, branch) ?? []) : []
  return choices.length > 0 ? choices : undefined
}

/** Some of a schema's fields as a schema of their own, with the definitions that they refer to and no others. */
export function extract(root: object, { properties, required }: Fields): ObjectSchema {
  const $defs = new Map<string, object>()
  function relink(key: string, ref: unknown): unknown {
    if (key !== '$ref' || typeof ref !== 'string') return ref
    const name = ref
      .replace(/^#\/(\$defs|definitions|components\/schemas)\//, '')
      .replace(/[^\w-]/g, (sign) => `.${sign.charCodeAt(0)}.`)
    if (!$defs.has(name)) $defs.set(name, {}).set(name, copy(follow(root, ref)))
    return `#/$defs/${name}`
  }
  const copy = <Part>(part: Part): Part => JSON.parse(JSON.stringify(part, relink))
  const fields = copy(properties)
  return {
    type: 'object',
    properties: fields,
    required: Object.keys(fields)
      .filter((field) => required.includes(field))
      .sort(),
    ...($defs.size > 0 && { $defs: Object.fromEntries($defs) }),
  }
}

/** A field's schema with all that it refers to or branches into, so that a keyword can be looked for in any of them. */
export function facetsOf(root: object, field: unknown, seen = new Set<unknown>()): Record<string, unknown>[] {
  if (!isRecord(field) || seen.has(field)) return []
  seen.add(field)
  const inner = [field.allOf, field.anyOf, field.oneOf, typeof field.$ref === 'string' && follow(root, field.$ref)]
  return [field, ...inner.flat().flatMap((each) => facetsOf(root, each, seen))]
}

export function typesOf(root: object, field: unknown): unknown[] {
  return facetsOf(root, field).flatMap(({ type, properties }) => type ?? (properties ? 'object' : []))
}

export const takesNumber = (types: readonly unknown[]): boolean => types.includes('integer') || types.includes('number')

/** The schema of an array's items. */
export function itemsOf(root: object, field: unknown): object {
  return { anyOf: facetsOf(root, field).flatMap(({ items, prefixItems = [] }) => [items ?? [], prefixItems].flat()) }
}

/** The members of an object, whichever branch they are in. */
export function membersOf(root: object, field: unknown): Fields {
  const parts = facetsOf(root, field).map(({ properties, required }) => ({
    properties: Object(properties),
    required: Array.isArray(required) ? required : [],
  }))
  return merge(parts)
}

/** The steps to an argument such as `params.project_id`. A name that has a dot of its own is one step. */
export function stepsTo({ properties = {} }: Pick<ObjectSchema, 'properties'>, argument: string): string[] {
  return Object.hasOwn(properties, argument) ? [argument] : argument.split('.')
}

export function schemaAt(root: object, steps: readonly string[]): object | undefined {
  return steps.reduce<object | undefined>((field, step) => {
    const { properties } = membersOf(root, field)
    return Object.hasOwn(properties, step) ? properties[step] : undefined
  }, root)
}
