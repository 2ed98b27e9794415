import { nestsDeeper, writeJson } from '@roomkey/http'
import { appOf, UriTemplate } from '@roomkey/tools'
import { detailOf, isDenial, malformed } from '../../errors.js'
import { isRecord } from '../../loose-json.js'
import type { UpstreamTool } from '../../settings/tool.js'
import { type Arguments, type Definition, keyOf, MOST_NESTING } from '../backend.js'
import { BRIEF_MS } from '../http.js'
import type { Channel } from './channel.js'
import { contentsIn, listOf } from './replies.js'

const MOST_PAGES = 100

const ask = (channel: Channel, method: string, params: Arguments): Promise<unknown> =>
  channel.request(null, { method, params, timeoutMs: BRIEF_MS })

/** Reads every page of a list. */
async function readList(channel: Channel, method: string, member: string): Promise<Definition[]> {
  const found = new Map<string, Definition>()
  const cursors = new Set<string>()
  for (let cursor: string | undefined; cursors.size < MOST_PAGES; ) {
    const result = await ask(channel, method, { cursor })
    const items = isRecord(result) && !nestsDeeper(result, MOST_NESTING) ? listOf(result[member]) : undefined
    if (!items) throw malformed(`${method} gave no list of ${member}`)
    // Keyed by JSON, so that a repeated page adds nothing. Parsing rounds a schema's huge `maximum`, which does no harm.
    for (const json of items.filter((item) => typeof Object(item).name === 'string').map(writeJson)) {
      found.set(json, JSON.parse(json))
    }
    cursor = Object(result).nextCursor
    if (!cursor || cursors.has(cursor)) return [...found.values()]
    cursors.add(cursor)
  }
  throw malformed(`${method} has more than ${MOST_PAGES} pages`)
}

/** A server that has none of these refuses the method. Whatever the settings name is then reported as not listed. */
function readOptional(channel: Channel, method: string, member: string): Promise<Definition[]> {
  return readList(channel, method, member).catch((error: unknown) => (isDenial(error) ? [] : Promise.reject(error)))
}

function schemaOf(fields: readonly Arguments[]): object {
  const properties = fields.map(({ name, title, description }) => [
    name,
    { type: 'string', title: title ?? undefined, description: description ?? undefined },
  ])
  const required = fields.filter((field) => field.required).map(({ name }) => name)
  return { type: 'object', properties: Object.fromEntries(properties), required }
}

function fromPrompt({ name, title, description, icons, arguments: fields }: Definition): Definition {
  const inputSchema = schemaOf(listOf(fields)?.filter(isRecord) ?? [])
  return { form: 'prompt', name: keyOf('prompt', name), target: name, title, description, icons, inputSchema }
}

function fromResource({ uri, uriTemplate = uri, name, title, description, icons, mimeType }: Definition): Definition {
  const target = String(uriTemplate)
  const heading = { form: 'resource', name: keyOf('resource', target), target } as const
  try {
    const { variables, optional } = new UriTemplate(target)
    const inputSchema = schemaOf(variables.map((each) => ({ name: each, required: !optional.includes(each) })))
    return { ...heading, title: title ?? name, description, icons, mimeType, inputSchema }
  } catch (error) {
    return { ...heading, unfit: detailOf(error) }
  }
}

/** An App's page is read for nobody, so it holds no project's data. Its `_meta` may stand in the list or on the page. */
async function readApp(channel: Channel, uri: unknown, resources: readonly Definition[]): Promise<Arguments> {
  if (typeof uri !== 'string' || !/^ui:\/\/[^\s{}]+$/.test(uri)) return { unfit: 'its App is not at a ui:// URI' }
  try {
    const [page] = contentsIn(await ask(channel, 'resources/read', { uri }))
    if (!page) return { unfit: `its App ${uri} is empty` }
    const ui = page._meta?.ui ?? Object(resources.find((each) => each.uri === uri)?._meta).ui
    return { app: { ...page, uri, _meta: ui ? { ui } : undefined } }
  } catch (error) {
    if (!isDenial(error)) throw error
    return { unfit: `its App ${uri} cannot be read: ${detailOf(error)}` }
  }
}

/** What a server offers, each thing described as a tool. Only the lists that `listed` needs are read, or else all. */
export async function readDefinitions(channel: Channel, listed?: readonly UpstreamTool[]): Promise<Definition[]> {
  const wants = (form: string, isIt = (_target: string): boolean => true): boolean =>
    listed?.some((each) => each.form === form && isIt(each.target)) ?? true
  const isTemplate = (uri: string): boolean => uri.includes('{')

  const tools = await (listed?.[0] && !wants('tool') ? readOptional : readList)(channel, 'tools/list', 'tools')
  const appIn = (tool: Definition): unknown =>
    listed && wants('tool', (name) => name === tool.name) && appOf({ _meta: Object(tool._meta) })
  const uris = new Set(tools.map(appIn).filter(Boolean))
  const [prompts, resources, templates] = await Promise.all([
    wants('prompt') ? readOptional(channel, 'prompts/list', 'prompts') : [],
    uris.size > 0 || wants('resource', (uri) => !isTemplate(uri))
      ? readOptional(channel, 'resources/list', 'resources')
      : [],
    wants('resource', isTemplate) ? readOptional(channel, 'resources/templates/list', 'resourceTemplates') : [],
  ])
  const apps = new Map<unknown, Arguments>()
  for (const uri of uris) apps.set(uri, await readApp(channel, uri, resources))
  const description = wants('instructions') ? await channel.instructions() : undefined
  return [
    ...tools.map((tool) => ({ ...tool, form: undefined, app: undefined, ...apps.get(appIn(tool)) })),
    ...prompts.map(fromPrompt),
    ...[...resources, ...templates].map(fromResource),
    { form: 'instructions', name: keyOf('instructions', 'text'), description },
  ]
}
