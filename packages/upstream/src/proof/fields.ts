import { REPLY_FROM } from '../confine/pages.js'
import { isId, isText } from '../confine/values.js'
import { choicesOf, facetsOf, itemsOf, membersOf, typesOf } from '../json-schema.js'
import type { MarkedProject } from '../settings/check.js'
import type { Subject } from './sides.js'

const MOST_DEPTH = 3

/** One value that a client can give, wherever in the arguments it is. */
export interface Field {
  /** Such as `filter.owner_id`. */
  readonly name: string
  readonly path: readonly string[]
  /** The paths, by their length, at which there is a list of what follows. */
  readonly lists: readonly number[]
  readonly required: boolean
  readonly types: readonly unknown[]
  readonly choices: readonly unknown[] | undefined
  /** Its schema's keywords, from whichever branch has them. */
  readonly keywords: Readonly<Record<string, unknown>>
  readonly isId: boolean
  readonly isText: boolean
  /** Whether it takes members that the check cannot know of, and so cannot try. */
  readonly isOpen: boolean
}

function takesUnlisted(root: object, schema: unknown): boolean {
  return facetsOf(root, schema).some(({ type, properties, additionalProperties, patternProperties, $ref, allOf }) => {
    const listsNone =
      [type].flat().includes('object') && Object.keys(Object(properties)).length === 0 && !$ref && !allOf
    return Boolean(patternProperties || (additionalProperties ?? listsNone))
  })
}

export const isOnlyObject = (types: readonly unknown[]): boolean =>
  types.includes('object') && types.every((type) => type === 'object' || type === 'null')

export function fieldsOf(subject: Subject): Field[] {
  const { schema: root } = subject
  function within(schema: unknown, parent: Pick<Field, 'path' | 'lists' | 'required'>): Field[] {
    const members = membersOf(root, schema)
    return Object.entries(members.properties).flatMap(([step, given]) => {
      const path = [...parent.path, step]
      const isList = typesOf(root, given).includes('array')
      const own = isList ? itemsOf(root, given) : given
      const lists = isList ? [...parent.lists, path.length] : parent.lists
      const place = { path, lists, required: parent.required && members.required.includes(step) }
      const inner = path.length < MOST_DEPTH ? within(own, place) : []
      const types = typesOf(root, own)
      const isTooDeep = !inner[0] && Object.keys(membersOf(root, own).properties).length > 0
      const isOpen = isTooDeep || types.includes('array') || takesUnlisted(root, own)
      const isOnlyParent = inner[0] && !isOpen && isOnlyObject(types)
      if (isOnlyParent && (!place.required || inner.some(({ required }) => required))) return inner
      const choices = choicesOf(root, { ...own })
      const keywords = Object.assign({}, ...facetsOf(root, own).reverse())
      const text = isText(subject, path)
      const names = !choices && !types.includes('boolean') && !text && isId(subject, path, own)
      return [{ ...place, name: path.join('.'), types, choices, keywords, isId: names, isText: text, isOpen }, ...inner]
    })
  }
  return within(root, { path: [], lists: [], required: true }).filter(({ name }) => name !== REPLY_FROM)
}

/** The keys under `arguments` that are about a field, nearest first. */
export function keysFor({ tool, settings }: Subject, { name, path }: Field): string[] {
  return [`${settings.label}.${name}`, `${tool}.${name}`, name, path.at(-1) ?? '']
}

/** The value that the settings give for a field in one project. */
export function knownValue(subject: Subject, field: Field, side: MarkedProject): unknown {
  const key = keysFor(subject, field).find((each) => Object.hasOwn(side.arguments, each))
  return key === undefined ? undefined : side.arguments[key]
}

export function valueIn(probe: unknown, { path }: Field): unknown {
  return path.reduce((value, step) => [Object(value)[step]].flat()[0], probe)
}

/** Sets one field in a probe, making the objects and lists on the way to it. */
export function withField(probe: unknown, field: Field, value: unknown, depth = 0): Record<string, unknown> {
  const step = field.path[depth] ?? ''
  const isList = field.lists.includes(depth + 1)
  const before = Object(probe)[step]
  const isText = field.types.includes('string') && !field.types.includes('integer') && typeof value === 'number'
  const inner =
    depth + 1 < field.path.length
      ? withField(isList ? before?.[0] : before, field, value, depth + 1)
      : isText
        ? String(value)
        : value
  return { ...Object(probe), [step]: isList && !Array.isArray(inner) ? [inner] : inner }
}
