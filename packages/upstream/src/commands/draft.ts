import { randomBytes } from 'node:crypto'
import picomatch from 'picomatch'
import { Document, isCollection, isMap, isScalar, visit as walk } from 'yaml'
import type { Definition } from '../backends/backend.js'
import { detailOf } from '../errors.js'
import { lastStep } from '../field-names.js'
import type { Upstream } from '../settings/upstream.js'
import { choose } from './choose.js'
import { argumentPaths, type Binding, bindOf, draftTool } from './draft-tool.js'
import { likelyBind } from './guesses.js'
import { visit } from './visit.js'

const NAMES_SHOWN = 12
const LISTS: readonly unknown[] = ['tools', 'prompts', 'resources']

export interface Drafting {
  readonly name: string
  readonly url: string
  readonly openapi?: string | undefined
  /** Used to read the tool list, and never printed. */
  readonly headers?: Readonly<Record<string, string>> | undefined
  /** Guessed unless set. */
  readonly bind?: Binding | undefined
  /** Patterns with `*`, for the names of the tools to take and to leave out. */
  readonly only?: readonly string[] | undefined
  readonly skip?: readonly string[] | undefined
  readonly reads?: boolean | undefined
}

function namesIn(definition: Definition): string[] {
  try {
    return argumentPaths(definition).map(lastStep)
  } catch {
    return []
  }
}

function matching({ only, skip = [] }: Drafting, definitions: readonly Definition[]): Definition[] {
  const matcher = (patterns: readonly string[]): picomatch.Matcher =>
    picomatch([...patterns], { nocase: true, bash: true })
  const [wanted, unwanted] = [matcher(only ?? ['*']), matcher(skip)]
  const chosen = definitions.filter(({ name }) => wanted(name) && !unwanted(name))
  const count = definitions.filter(({ form }) => !form).length
  if (chosen.every(({ form }) => form === 'instructions'))
    throw new Error(`None of the server’s ${count} tools passes the filters.`)
  return chosen
}

/** Each plain tool and each action on one line. */
function compact(document: Document): void {
  walk(document, {
    Pair(_, { key, value }, path) {
      if (!isCollection(value) || !isScalar(key)) return
      // The document, and then a map and a pair for each level above this one.
      const level = (path.length - 2) / 2
      const hasActions = key.value === 'actions' || (isMap(value) && value.has('actions'))
      if (level > 2 ? !hasActions : level > 0 && !value.has('url') && !LISTS.includes(key.value)) value.flow = true
    },
  })
}

function toYaml({ denied }: Upstream, drafting: Drafting, kind: string, definitions: readonly Definition[]): string {
  const { name, url, openapi, headers = {}, reads = false } = drafting
  const binding = drafting.bind ?? likelyBind(definitions.map(namesIn))
  const drafted = {
    tool: new Map<string, object>(),
    prompt: new Map<string, object>(),
    resource: new Map<string, object>(),
  }
  const text = new Set<string>()
  const leftOut = new Map<string, string[]>()
  const leave = (tool: string, why: string): unknown => leftOut.set(why, [...(leftOut.get(why) ?? []), tool])
  for (const definition of definitions) {
    const { form = 'tool' } = definition
    const target = form === 'tool' ? definition.name : String(definition.target)
    // An App comes with its tool.
    if (form === 'instructions' || target.startsWith('ui://')) continue
    try {
      if (denied(target)) throw new Error('on the denylist, unless `tools.except` names it')
      const tool = draftTool(definition, binding, reads)
      if (tool) drafted[form].set(target, tool.settings)
      for (const field of tool?.text ?? []) text.add(field)
    } catch (error) {
      leave(definition.name, detailOf(error))
    }
  }

  const variable = (header: string): string => `\${${`${name}_${header}`.toUpperCase().replace(/\W/g, '_')}}`
  const secrets = Object.keys(headers).map((header) => [header, variable(header)])
  const scope = { view: `${name}:read`, use: `${name}:write` }
  const upstream = {
    url,
    openapi,
    kinds: [kind],
    ...(secrets[0] && { headers: Object.fromEntries(secrets) }),
    access: 'view',
    scope: reads ? scope.view : scope,
    bind: bindOf(binding),
    ...(text.size > 0 && { text: [...text].sort() }),
    ...(definitions.some(({ form, description }) => form === 'instructions' && description) && { instructions: true }),
    tools: drafted.tool,
    ...(drafted.prompt.size > 0 && { prompts: drafted.prompt }),
    ...(drafted.resource.size > 0 && { resources: drafted.resource }),
  }
  const scopes = {
    [scope.view]: { access: 'view', text: `Read its ${name}` },
    ...(!reads && { [scope.use]: { access: 'use', text: `Change its ${name}` } }),
  }
  const document = new Document({ scopes, upstreams: { [name]: upstream } }, { aliasDuplicateObjects: false })
  compact(document)
  document.commentBefore = [
    ' A draft. Remove what customers should not have, and add a `check` with two sibling projects.',
    ' Make sure that each action without `access: use` only reads: the check will call it.',
    ...(upstream.bind
      ? []
      : [' No argument seems to name the project. Every action is withheld until it has a `bind`.']),
  ].join('\n')
  const notes = [...leftOut].map(([why, names]) => {
    const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : ''
    return ` Left out (${why}): ${names.slice(0, NAMES_SHOWN).join(', ')}${more}`.replace(/\s/g, ' ')
  })
  document.comment = notes.join('\n') || null
  return document.toString({ lineWidth: 0 })
}

/** Settings for a running server's tools, or a document's operations, as YAML for the host to cut down. */
export async function draftSettings(options: Readonly<Record<string, unknown>>, drafting: Drafting): Promise<string> {
  const { name, url, openapi, headers, bind } = drafting
  // A server that does not verify assertions can be drafted before Roomkey has any settings.
  const standIns = { publicUrl: 'http://localhost', outboundSecret: randomBytes(32).toString('base64url') }
  const upstream = { url, openapi, listHeaders: headers, bind: bind && bindOf(bind), tools: {} }
  const { upstreams } = choose({ ...standIns, ...options, upstreams: { [name]: upstream } }, [])
  const [kind = 'work'] = Object.keys(Object(options.kinds))
  const drafts = upstreams.map((each) =>
    visit(each, (definitions) => toYaml(each, drafting, kind, matching(drafting, definitions)), true),
  )
  return (await Promise.all(drafts)).join('')
}
