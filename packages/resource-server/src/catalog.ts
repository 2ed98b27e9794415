import type { ListPromptsResult, ListToolsResult, ServerCapabilities } from '@modelcontextprotocol/sdk/types.js'
import { type Demands, type Powers, satisfies } from '@roomkey/allowlist'
import { type Admission, type CoreSettings, policyOf } from '@roomkey/grants'
import type { Resource as Connection } from '@roomkey/resource'
import { appOf, type HeaderParameter, listedHeading, type Prompt, type Resource, type Tool } from '@roomkey/tools'
import { takesProject, withProjectArgument } from './project-argument.js'
import { type ListedTool, listTool } from './tool-listings.js'

export type Named = (Tool & { readonly form?: undefined }) | Prompt | Resource

/** A tool, prompt or resource that has been given to the gate. The gate sees each as a tool. */
export interface Entry<Offering extends Named = Named> {
  readonly source: string
  readonly offering: Offering
  readonly given: Tool
  /** With only the actions that the allowlist names and no denylist does. */
  readonly tool: Tool
}

/** All that the sources have given. */
export interface Stock {
  readonly entries: readonly Entry[]
  /** They have no demands of their own, so they are kept apart. */
  readonly apps: readonly Entry<Resource>[]
  readonly instructions: readonly { readonly source: string; readonly text: string }[]
  /** The extensions that every connection is told of. */
  readonly extensions: Readonly<Record<string, object>>
}

/** What one request may see. Each tool is cut down to its admitted actions. */
export interface Catalog {
  readonly tools: ReadonlyMap<string, Tool>
  readonly listing: ListToolsResult
  readonly listed: readonly ListedTool[]
  /** Of the tools that have any. */
  readonly headerParameters: ReadonlyMap<string, readonly HeaderParameter[]>
  readonly prompts: ReadonlyMap<string, Entry<Prompt>>
  readonly promptListing: ListPromptsResult
  /** Fixed URIs come before templates. */
  readonly resources: readonly Entry<Resource>[]
  /** Of each source that has something here. */
  readonly instructions: readonly string[]
  readonly capabilities: ServerCapabilities
  /** What lacks only a scope which a client can go back and ask for, with that scope. */
  readonly oneScopeAway: readonly (Entry & { readonly scope: string })[]
}

const APPS = { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } }

const isTool = ({ offering }: Entry): boolean => !offering.form
const isPrompt = (entry: Entry): entry is Entry<Prompt> => entry.offering.form === 'prompt'
export const isResource = (entry: Entry): entry is Entry<Resource> => entry.offering.form === 'resource'

export const isNamesake = (one: Entry, other: Entry): boolean =>
  one.offering.form === other.offering.form && one.tool.name === other.tool.name

/** The account connection has every project tool and prompt, unless it has its own by that name. A URI names no project. */
export function isBorrowedByAccount(entry: Entry, entries: readonly Entry[]): boolean {
  const isOwn = (other: Entry): boolean => other.tool.type === 'account' && isNamesake(entry, other)
  return !isResource(entry) && takesProject(entry.tool) && !entries.some(isOwn)
}

function reaches(entry: Entry, entries: readonly Entry[], connection: Connection): boolean {
  const { type, kinds } = entry.tool
  if (type !== connection.type) return connection.type === 'account' && isBorrowedByAccount(entry, entries)
  return connection.type !== 'project' || (kinds?.includes(connection.kind) ?? true)
}

/** A borrowed tool's role and permission are checked once the call names its project. */
function demandsOf({ type }: Tool, action: Demands, connection: Connection): Omit<Demands, 'name'> {
  const { scope, writes, role, permission } = action
  return type === connection.type ? { scope, writes, role, permission } : { scope, writes }
}

function admitted(entries: readonly Entry[], connection: Connection, powers: Powers): Entry[] {
  return entries.flatMap((entry) => {
    const actions = entry.tool.actions.filter((action) => satisfies(powers, demandsOf(entry.tool, action, connection)))
    if (actions.length === 0 || !reaches(entry, entries, connection)) return []
    return actions.length === entry.tool.actions.length ? entry : { ...entry, tool: { ...entry.tool, actions } as Tool }
  })
}

export const namesApp = (entry: Entry, app: Entry<Resource>): boolean =>
  isTool(entry) && entry.source === app.source && appOf(entry.tool) === app.offering.template.text

/** An App takes on the demands of an admitted tool that names it. */
function admittedApps(apps: Stock['apps'], held: readonly Entry[], connection: Connection): Entry<Resource>[] {
  return apps.flatMap((app) => {
    const owner = held.find((entry) => namesApp(entry, app))?.tool
    if (!owner?.actions[0]) return []
    const action = { ...app.given.actions[0], ...demandsOf(owner, owner.actions[0], connection) }
    return { ...app, tool: { ...app.given, type: connection.type, actions: [action] } as Tool }
  })
}

function listedPrompt(prompt: Tool, borrowed: boolean): ListPromptsResult['prompts'][number] {
  const { properties = {}, required = [] } =
    (borrowed ? withProjectArgument(prompt) : prompt).actions[0]?.inputSchema ?? {}
  const fields = Object.entries<{ title?: string; description?: string }>(properties)
  const args = fields.map(([name, { title, description }]) => ({
    name,
    title,
    description,
    required: required.includes(name),
  }))
  return { ...listedHeading(prompt), arguments: args }
}

function capabilitiesOf(shown: readonly Entry[], extensions: Stock['extensions']): ServerCapabilities {
  const [prompts, resources] = [shown.filter(isPrompt), shown.filter(isResource)]
  const hasTemplate = resources.some(({ offering }) => offering.template.variables.length > 0)
  return {
    tools: {},
    ...(prompts.length > 0 && { prompts: {} }),
    ...(resources.length > 0 && { resources: {} }),
    ...((prompts.length > 0 || hasTemplate) && { completions: {} }),
    ...(Object.keys(extensions).length > 0 && { extensions }),
  }
}

export function buildCatalog(stock: Stock, admission: Admission, settings: CoreSettings): Catalog {
  const { resource: connection } = admission.terms
  const held = admitted(stock.entries, connection, admission)
  const apps = admittedApps(stock.apps, held, connection)
  const oneScopeAway = policyOf(connection)
    .scopes(connection, settings)
    .filter(({ name, optIn }) => optIn && !admission.scopes.includes(name))
    .flatMap(({ name: scope }) =>
      admitted(stock.entries, connection, { ...admission, scopes: [scope] }).map((entry) => ({ ...entry, scope })),
    )
    .filter((entry) => !held.some((other) => isNamesake(entry, other)))

  // A client can ask for a scope only by calling what needs it, so that is listed too.
  const shown = [...held, ...oneScopeAway]
  const listed = shown.filter(isTool).map(({ tool }) => listTool(tool, tool.type !== connection.type))
  const prompts = shown.filter(isPrompt).map(({ tool }) => listedPrompt(tool, tool.type !== connection.type))
  const mirrored = listed.map(({ listing, headerParameters }) => [listing.name, headerParameters] as const)
  const variablesOf = ({ offering }: Entry<Resource>): number => Math.min(offering.template.variables.length, 1)

  return {
    tools: new Map(held.filter(isTool).map(({ tool }) => [tool.name, tool])),
    listing: { tools: listed.map(({ listing }) => listing) },
    listed,
    headerParameters: new Map(mirrored.filter(([, parameters]) => parameters.length > 0)),
    prompts: new Map(held.filter(isPrompt).map((entry) => [entry.tool.name, entry])),
    promptListing: { prompts },
    resources: [...held.filter(isResource), ...apps].sort((one, other) => variablesOf(one) - variablesOf(other)),
    instructions: stock.instructions.flatMap(({ source, text }) =>
      held.some((each) => each.source === source) ? text : [],
    ),
    capabilities: capabilitiesOf([...shown, ...apps], { ...stock.extensions, ...(apps.length > 0 && APPS) }),
    oneScopeAway,
  }
}

/** Roughly the memory that a catalog takes beyond what it shares with others. A listing is held as JSON and as objects. */
export function bytesOf({ listed, prompts, resources }: Catalog): number {
  const own = listed.reduce((sum, { json, isShared }) => sum + (isShared ? 0 : 3 * json.length), 0)
  return own + 1000 + 200 * (listed.length + resources.length) + 1000 * prompts.size
}
