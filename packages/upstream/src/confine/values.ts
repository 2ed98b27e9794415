import { holdsExactNumber } from '@roomkey/http'
import { asPublished, hasDotSegment, hasQuerySign, hasSeparator, type ObjectSchema } from '@roomkey/tools'
import type { Arguments } from '../backends/backend.js'
import type { Route } from '../backends/openapi/route.js'
import { isIdName, stemOf } from '../field-names.js'
import { facetsOf, itemsOf, membersOf } from '../json-schema.js'

/** What the rules for one action's values go by. */
export interface ValueRules {
  /** As a client sees it, with the host's own patterns in place. */
  readonly schema: ObjectSchema
  readonly text: readonly string[]
  readonly route: Route | undefined
  /** The arguments that Roomkey fills in, each by the last step of its path. */
  readonly bound: readonly string[]
  /** Whether an object may hold only the members that its schema lists, since the check tries no others. */
  readonly closed: boolean
}

/** `text` names a field by its own name or by its path, and covers all that is inside it. */
export function isText({ text }: ValueRules, path: readonly string[]): boolean {
  return path.some((step, at) => text.includes(step) || text.includes(path.slice(0, at + 1).join('.')))
}

export function isId({ schema, route }: ValueRules, path: readonly string[], field: unknown): boolean {
  const [first = ''] = path
  if (isIdName(path.at(-1) ?? '') || route?.parameters[first]?.in === 'path') return true
  return facetsOf(schema, field).some(({ format }) => format === 'uuid')
}

/** Whether the schema itself vouches for this text. It has been checked against the schema by now. */
function isForeseen(root: object, field: unknown, text: string): boolean {
  const facets = facetsOf(root, field)
  if (facets.some((facet) => facet.const === text || (Array.isArray(facet.enum) && facet.enum.includes(text))))
    return true
  const strings = facets.filter(({ type, pattern }) => pattern || [type].flat().includes('string'))
  const vouches = (pattern: string): boolean =>
    /^\^.*\$$/s.test(asPublished(pattern)) && (pattern === asPublished(pattern) || /^\p{ASCII}*$/u.test(text))
  return strings.length > 0 && strings.every(({ pattern }) => typeof pattern === 'string' && vouches(pattern))
}

/** What is wrong with a member that its object's schema does not list. */
function keyProblem(rules: ValueRules, path: readonly string[], key: string): string | undefined {
  if (rules.closed) return 'there is no such argument'
  if (rules.bound.some((name) => stemOf(name) === stemOf(key)))
    return 'leave it out, since this connection is for one project'
  const steers = !isText(rules, path) && (hasDotSegment(key) || hasQuerySign(key))
  return steers ? 'a key may hold no . or .. segment, and none of ? # &' : undefined
}

function textProblem(
  rules: ValueRules,
  path: readonly string[],
  field: () => unknown,
  text: string,
): string | undefined {
  if (hasDotSegment(text)) return 'this may hold no . or .. segment, however it is spelt'
  if (!hasSeparator(text) || isForeseen(rules.schema, field(), text)) return undefined
  if (isId(rules, path, field())) return 'an id may hold none of / \\ ? # &'
  return hasQuerySign(text) ? 'this is not free text, so it may hold none of ? # &' : undefined
}

/** What is wrong with arguments that fit their schema: text that could steer a URL, and members that nobody listed. */
export function valueProblems(rules: ValueRules, given: Arguments): string[] {
  if (holdsExactNumber(given)) return ['arguments: they hold a text that Roomkey keeps for its own use']
  const { schema } = rules
  const problems: string[] = []
  function refuse(path: readonly string[], why: string | undefined): void {
    if (why) problems.push(`${path.join('.').slice(0, 100)}: ${why}`)
  }
  /** The schema is looked up only for the values that need it. */
  function visit(value: unknown, path: readonly string[], field: () => unknown): void {
    if (Array.isArray(value)) {
      for (const item of value) visit(item, path, () => itemsOf(schema, field()))
    } else if (typeof value === 'object' && value !== null) {
      const listed = path.length > 0 ? membersOf(schema, field()).properties : (schema.properties ?? {})
      for (const [key, inner] of Object.entries(value)) {
        if (!Object.hasOwn(listed, key)) refuse([...path, key], keyProblem(rules, path, key))
        visit(inner, [...path, key], () => listed[key])
      }
    } else if (typeof value === 'string' && !isText(rules, path)) {
      refuse(path, textProblem(rules, path, field, value))
    }
  }
  visit(given, [], () => schema)
  return problems.slice(0, 100)
}
