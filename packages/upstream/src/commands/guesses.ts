import { isIdName, lastStep, wordsOf } from '../field-names.js'
import { choicesOf, type Fields, membersOf, typesOf } from '../json-schema.js'

const READING = /^(get|list|search|find|read|retrieve|fetch|show|describe|count|view|lookup)$/
const WRITING = /^(create|add|update|set|edit|delete|remove|mark|replace|put|post|send|run|and|or)$/
const FREE_TEXT =
  /^(q|query|search|keyword|title|subject|summary|description|body|text|content|message|comment|note|html|markdown|prompt)s?$/
const ACTION_ARGUMENT = /^(action|operation|op|method|command)$/i
const PROJECT_ARGUMENTS = [/^project[_-]?(id|key|slug)?$/i, /^(workspace|tenant)[_-]?(id|key|slug)?$/i]

/** Whether a name such as `listIssues` or `issue_get` says that it only reads. */
export function soundsLikeRead(name: string): boolean {
  const words = wordsOf(name)
  const verbs = [words[0], words[1], words.at(-1)]
  return verbs.some((word) => READING.test(word ?? '')) && !words.some((word) => WRITING.test(word))
}

/** Each argument's path, and those of the members of an object among them. */
export function pathsIn(root: object, { properties }: Fields): [path: string, schema: object][] {
  return Object.entries(properties).flatMap(([name, schema]) => [
    [name, schema] as [string, object],
    ...Object.entries(membersOf(root, schema).properties).map(([inner, own]): [string, object] => [
      `${name}.${inner}`,
      own,
    ]),
  ])
}

export function freeTextIn(root: object, shape: Fields): string[] {
  return pathsIn(root, shape)
    .filter(([, schema]) => typesOf(root, schema).includes('string') && !choicesOf(root, { ...schema }))
    .map(([path]) => lastStep(path))
    .filter((name) => !isIdName(name) && wordsOf(name).some((word) => FREE_TEXT.test(word)))
}

/** The likeliest arguments to bind, from the argument names of every tool. */
export function likelyBind(tools: readonly (readonly string[])[]): Record<string, string> {
  const uses = (name: string): number => tools.filter((names) => names.includes(name)).length
  const byUse = [...new Set(tools.flat())].sort((one, other) => uses(other) - uses(one))
  const [project, tenant] = PROJECT_ARGUMENTS.map((pattern) => byUse.find((name) => pattern.test(name)))
  const repositories = tools.filter((names) => names.includes('owner') && names.includes('repo')).length
  const argument = project ?? tenant
  if (repositories > uses(argument ?? '')) return { owner: '{attributes.owner}', repo: '{attributes.repo}' }
  return argument ? { [argument]: '{project.id}' } : {}
}

export function selectorIn(root: object, shapes: readonly Fields[]): string | undefined {
  const candidates = shapes.flatMap(({ properties }) => Object.entries(properties))
  return candidates.find(([name, schema]) => ACTION_ARGUMENT.test(name) && choicesOf(root, schema))?.[0]
}

const mentions = (text: string, word: string): boolean => text.split(/[^\w-]+/).includes(word)

/** The part of a tool's description that is about one action: from where it leads a line or clause, to the next one. */
function passageOn(description: string, action: string, actions: readonly string[]): string | undefined {
  const leads = [...description.matchAll(/(?:^|[\n.;:,|])[\s*•`'"-]*([\w-]+)[`'"*]*\s*[:(–—-]/g)].filter(
    ([, word = '']) => actions.includes(word),
  )
  const at = leads.findIndex(([, word]) => word === action)
  return at < 0 ? undefined : description.slice(leads[at]?.index, leads[at + 1]?.index)
}

/** The fields of one action of a flat schema, by what the descriptions say. With no word on it, all of them. */
export function fieldsFor(
  action: string,
  actions: readonly string[],
  description: string,
  { properties, required }: Fields,
): string[] {
  const passage = passageOn(description, action, actions)
  return Object.keys(properties).filter((field) => {
    const own = String(properties[field]?.description ?? '')
    const named = actions.filter((each) => mentions(own, each))
    if (required.includes(field) || named.includes(action)) return true
    return passage === undefined ? named.length === 0 : mentions(passage, field)
  })
}
