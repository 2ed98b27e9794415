import { randomBytes } from 'node:crypto'
import { Document, isScalar, visit as walk } from 'yaml'
import type { Definition } from './client.js'
import { choicesOf, shapesOf } from './json-schema.js'
import { acceptableName } from './tool-settings.js'
import { choose, visit } from './visit.js'

const PROJECT_ARGUMENT = /^(project|workspace|tenant)[_-]?(id|key|slug)?$/i
const ACTION_ARGUMENT = /^(action|operation|op|method|command)$/i
const ONE_LINE = ['bind', 'fields', 'kinds']

export interface Drafting {
  readonly name: string
  readonly url: string
  /** Used to read the tool list, and never printed. */
  readonly headers: Readonly<Record<string, string>>
}

/** Only the server's own word makes a tool View. */
function draftTool(upstream: string, { name, inputSchema, annotations }: Definition): object {
  const root = Object(inputSchema)
  const shapes = shapesOf(root)
  const fieldsOf = (some = shapes): string[] => [...new Set(some.flatMap(({ properties }) => Object.keys(properties)))]
  const argument = fieldsOf().find((field) => PROJECT_ARGUMENT.test(field))
  const selector = fieldsOf().find((field) => ACTION_ARGUMENT.test(field)) ?? ''
  const reads = Object(annotations).readOnlyHint === true
  const terms = reads ? { access: 'view', scope: `${upstream}:read` } : { access: 'use', scope: `${upstream}:write` }
  const actions = shapes.flatMap((shape) => {
    const fields = fieldsOf([shape]).filter((field) => field !== argument && field !== selector)
    return (choicesOf(root, shape.properties[selector]) ?? []).map((action) => [action, { ...terms, fields }])
  })
  return {
    ...(acceptableName(name) !== name && { name: acceptableName(name) }),
    ...(argument && { bind: { argument } }),
    ...(actions.length > 0 ? { actionArgument: selector, actions: Object.fromEntries(actions) } : terms),
  }
}

function toYaml({ name, url, headers }: Drafting, kind: string, definitions: readonly Definition[]): string {
  const tools = new Map<string, object>()
  const notes = new Map<string, string>()
  for (const definition of definitions) {
    try {
      const tool = draftTool(name, definition)
      tools.set(definition.name, tool)
      if (!('bind' in tool)) notes.set(definition.name, ' Withheld until it has a `bind`.')
    } catch {
      tools.set(definition.name, { access: 'use', scope: `${name}:write` })
      notes.set(definition.name, ' Its schema cannot be read.')
    }
  }
  const variable = (header: string): string => `\${${`${name}_${header}`.toUpperCase().replace(/\W/g, '_')}}`
  const secrets = Object.keys(headers).map((header) => [header, variable(header)])
  const document = new Document(
    {
      scopes: {
        [`${name}:read`]: { access: 'view', text: `Read its ${name}` },
        [`${name}:write`]: { access: 'use', text: `Change its ${name}` },
      },
      upstreams: { [name]: { url, kinds: [kind], ...(secrets[0] && { headers: Object.fromEntries(secrets) }), tools } },
    },
    { aliasDuplicateObjects: false },
  )
  document.commentBefore = ' A draft. Remove what customers should not have, and check each access, bind and kind.'
  walk(document, {
    Pair(_, { key, value }, path) {
      if (!isScalar(key)) return
      // A tool's own entry lies under the document and three maps, each with its pair, in a fourth map.
      if (path.length === 8) key.commentBefore = notes.get(String(key.value))
      else if (ONE_LINE.includes(String(key.value))) Object(value).flow = true
    },
  })
  return document.toString()
}

/** Settings for all of a running server's tools, as YAML for the host to cut down. */
export async function draftSettings(options: Readonly<Record<string, unknown>>, drafting: Drafting): Promise<string> {
  const { name, url, headers } = drafting
  // A server that does not verify assertions can be drafted before Roomkey has any settings.
  const standIns = { publicUrl: 'http://localhost', outboundSecret: randomBytes(32).toString('base64url') }
  const { upstreams } = choose(
    { ...standIns, ...options, upstreams: { [name]: { url, listHeaders: headers, tools: {} } } },
    [],
  )
  const [kind = 'work'] = Object.keys(Object(options.kinds))
  const drafts = upstreams.map((upstream) => visit(upstream, (definitions) => toYaml(drafting, kind, definitions)))
  return (await Promise.all(drafts)).join('')
}
