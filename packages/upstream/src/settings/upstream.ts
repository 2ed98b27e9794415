import { dirname, resolve } from 'node:path'
import { defaultDenylist, denylist, toolListsSchema } from '@roomkey/allowlist'
import { nonBlank, publicUrlSchema, secretSchema } from '@roomkey/settings'
import type { ProjectContext } from '@roomkey/tools'
import { z } from 'zod'
import { type HeaderValues, headerName } from '../backends/header-values.js'
import { type Caller, namesProject, placeholders, templateSchema } from '../template.js'
import { endpointSchema, urlTemplateSchema } from '../url-template.js'
import { type Bind, valuesOf } from './bind.js'
import { checkSchema } from './check.js'
import { instructionsOf, readableOf, readableSchema } from './prompts-and-resources.js'
import { actionsIn, findAction, placeOf, type Refuse, terms, toolOf, toolSchema, type UpstreamTool } from './tool.js'

/** Gives the headers for one person in one project, or `null` if they have no business at the upstream. */
export type HeadersHook = (caller: Caller) => HeaderValues | null | Promise<HeaderValues | null>

/** An `McpServer` or `Server` of either SDK line. */
interface Connectable {
  connect(transport: never): Promise<void>
}

/**
 * Makes the host's own MCP server for one call. To read the tool list, Roomkey calls it with a context whose ids are empty.
 *
 * @example server: ({ project }) => ticketServer(project.id)
 */
export type ServerFactory = (context: ProjectContext) => Connectable | Promise<Connectable>

const BY_CONTEXT: Bind = { upstream: true, filled: [], replies: [], lookups: [] }
const isFunction = (value: unknown): boolean => typeof value === 'function'

const givenSchema = z.strictObject({
  url: urlTemplateSchema
    .optional()
    .describe('The Streamable HTTP endpoint, or the REST API’s base. May hold placeholders.'),
  openapi: nonBlank
    .optional()
    .describe('The file or URL of a REST API’s document. A file is relative to the config file.'),
  server: z
    .custom<ServerFactory>(isFunction, 'give a function that makes an McpServer, in a config module')
    .optional()
    .describe('In code: a function from a call’s context to the host’s own `McpServer`.'),
  kinds: z.array(nonBlank).min(1).optional().describe('The project kinds that it serves. All unless set.'),
  uniqueIds: z.boolean().default(false).describe('Whether no project id can occur under two of those kinds.'),
  headers: z.record(headerName, templateSchema).default({}).describe('Sent with each call. May hold placeholders.'),
  headersFrom: z
    .union([endpointSchema, z.custom<HeadersHook>(isFunction)], { error: 'give an http(s) URL' })
    .optional()
    .describe('The host’s endpoint, or in code a function, that gives headers for each person and project.'),
  listHeaders: z
    .record(headerName, nonBlank)
    .default({})
    .describe('Added when Roomkey reads the tool list or the document, which it does for no person or project.'),
  listUrl: endpointSchema.optional().describe('Where to read an MCP server’s tool list, if `url` holds placeholders.'),
  verifiesAssertion: z.boolean().default(false).describe('Whether the server confines itself by the assertion.'),
  timeoutMs: z.int().min(1).max(3_600_000).default(60_000).describe('How long one call may take.'),
  replyBytes: z
    .int()
    .min(1024)
    .default(4 * 1024 * 1024)
    .describe('The size of one reply, progress included.'),
  pageCharacters: z.int().min(1000).default(50_000).describe('How much of a REST API’s reply one read gives a client.'),
  pollSeconds: z.number().min(0.1).max(86_400).default(60).describe('How often tools are compared with their pins.'),
  staleSeconds: z.number().min(0).default(3600).describe('How long calls go on while the tool list cannot be read.'),
  sessions: z.int().min(1).max(100_000).default(1000).describe('Open sessions at a stateful server, per replica.'),
  idleSeconds: z.number().min(0.1).max(86_400).default(300).describe('How long an unused session stays open.'),
  ...terms,
  tools: z
    .record(z.string(), toolSchema.nullable())
    .describe('The tools to offer, by their own names or operation ids.'),
  prompts: z
    .record(z.string(), readableSchema.nullable())
    .default({})
    .describe('The prompts to offer, by their own names.'),
  resources: z
    .record(z.string(), readableSchema.nullable())
    .default({})
    .describe('The resources to offer, by URI or template.'),
  instructions: z
    .union([z.boolean(), nonBlank])
    .optional()
    .describe(
      '`true` passes on the server’s instructions, as pinned, and text replaces them. On for a `server` unless set.',
    ),
  check: checkSchema.optional().describe('The test projects, with which `roomkey upstream accept` proves each action.'),
})
type Given = z.output<typeof givenSchema>

function checkPlace({ url, listUrl, openapi, server, headers, headersFrom }: Given, refuse: Refuse): void {
  if (server && (url || openapi || headersFrom || Object.keys(headers).length > 0)) {
    refuse(['server'], 'a server in this process takes no `url`, `openapi`, `headers` or `headersFrom`')
  }
  if (!server && !url) refuse(['url'], 'give the server’s URL, or in code a `server`')
  if (url && !openapi && !listUrl && placeholders(url).length > 0) {
    refuse(['listUrl'], '`url` holds placeholders, so give a URL at which the tool list can be read')
  }
}

function checkBinds(given: Given, tools: readonly UpstreamTool[], refuse: Refuse): void {
  const { url = '', server, headers, headersFrom, verifiesAssertion } = given
  const told = server || verifiesAssertion || headersFrom || [url, ...Object.values(headers)].some(namesProject)
  for (const { tool, action } of actionsIn(tools)) {
    const path = [...placeOf(tool), 'bind']
    if (action.bind?.upstream && !told) {
      refuse(
        path,
        'nothing tells the server which project is meant, so every project would see the same data. Put ' +
          '{project.id} or {attributes.NAME} in `url` or `headers`, set `headersFrom`, or, if the server confines ' +
          'itself by the assertion, set `verifiesAssertion: true`',
      )
    }
    for (const { lookup } of action.bind?.lookups ?? []) {
      const other = findAction(tools, lookup)?.action
      if (other?.access !== 'view' || other.bind?.lookups[0]) {
        refuse(path, `list ${lookup} under \`tools\` as a View action with no \`lookup\` of its own`)
      }
    }
  }
}

const upstreamSchema = givenSchema.transform((given, context) => {
  const refuse: Refuse = (path, message) => context.addIssue({ code: 'custom', path, message })
  const defaults = { ...given, bind: given.bind ?? (given.server && BY_CONTEXT) }
  const tools = Object.entries(given.tools).map(([ownName, tool]) =>
    toolOf(ownName, tool, defaults, (path, message) => refuse(['tools', ownName, ...path], message)),
  )
  for (const form of ['prompt', 'resource'] as const) {
    for (const [target, own] of Object.entries(given[`${form}s`])) {
      if (given.openapi) refuse([`${form}s`], 'a REST API has none')
      tools.push(
        readableOf(form, target, own, defaults, (path, message) => refuse([`${form}s`, target, ...path], message)),
      )
    }
  }
  const { instructions = Boolean(given.server) } = given
  if (instructions === true && given.openapi) refuse(['instructions'], 'a REST API has none, so give the text')
  if (instructions) tools.push(instructionsOf(instructions))
  checkPlace(given, refuse)
  checkBinds(given, tools, refuse)
  return { ...given, url: given.url ?? '', tools }
})

export const upstreamSettings = z
  .object({
    publicUrl: publicUrlSchema,
    outboundSecret: secretSchema.optional().describe('What each upstream’s assertion key is derived from.'),
    configFile: z.string().optional().describe('The config file, beside which the lock file lies.'),
    tools: toolListsSchema,
    upstreams: z
      .record(z.string().regex(/^[a-z][a-z0-9_-]*$/, 'name an upstream with a-z, 0-9, - and _'), upstreamSchema)
      .default({})
      .describe('The host’s existing MCP servers and REST APIs, by name.'),
    upstreamLock: nonBlank
      .default('roomkey.lock.yaml')
      .describe('The file of pins and proofs, relative to the config file.'),
  })
  .transform(({ publicUrl, outboundSecret = '', configFile = '', tools, upstreams, upstreamLock }, context) => {
    if (!outboundSecret && Object.values(upstreams).some(({ server }) => !server)) {
      context.addIssue({ code: 'custom', path: ['outboundSecret'], message: 'upstreams need it, to sign assertions' })
    }
    const beside = (file: string): string => resolve(dirname(configFile), file)
    const denylists = [denylist(tools.deny), defaultDenylist(tools.except)]
    return {
      lockFile: beside(upstreamLock),
      upstreams: Object.entries(upstreams).map(([name, { openapi, ...rest }]) => ({
        ...rest,
        openapi: openapi && !isUrl(openapi) ? beside(openapi) : openapi,
        name,
        publicUrl,
        outboundSecret,
        denied: (tool: string): boolean => denylists.some((has) => has(tool)),
      })),
    }
  })

export type Upstream = z.output<typeof upstreamSettings>['upstreams'][number]

export const isUrl = (source: string): boolean => /^https?:\/\//i.test(source)

/** Every template by which an action's project is told to the upstream, or compared with its answers. */
export function templatesOf({ url, headers }: Upstream, bind: Bind): string[] {
  return [url, ...Object.values(headers), ...valuesOf(bind)]
}
