import type { ListToolsResult, ServerCapabilities } from '@modelcontextprotocol/sdk/types.js'
import { admit, denylist, type Powers } from '@roomkey/allowlist'
import { type Admission, type CoreSettings, policyOf } from '@roomkey/grants'
import type { Resource } from '@roomkey/resource'
import { type DocumentSource, listingOf, type Tool } from '@roomkey/tools'
import { takesProject, withProjectArgument } from './project-argument.js'

export interface Registered {
  readonly tool: Tool
  readonly allowed: ReadonlySet<string>
}

/** The tools that one request may see, each cut down to its admitted actions. */
export interface Catalog {
  readonly tools: ReadonlyMap<string, Tool>
  readonly listing: ListToolsResult
  /** Its tools as JSON, since writing it out would be a large part of answering `tools/list`. */
  readonly toolsJson: Buffer
  readonly capabilities: ServerCapabilities
  readonly documents: DocumentSource<never> | undefined
  /** The tools that lack only a scope which a client can go back and ask for, with that scope. */
  readonly oneScopeAway: ReadonlyMap<string, string>
}

/** The account connection has every project tool, unless it has one of its own by that name. */
function candidates(registered: readonly Registered[], resource: Resource): Registered[] {
  const own = registered.filter(({ tool }) => tool.type === resource.type)
  if (resource.type === 'project') return own.filter(({ tool }) => tool.kinds?.includes(resource.kind) ?? true)
  if (resource.type !== 'account') return own
  const borrowed = registered.filter(
    ({ tool }) => takesProject(tool) && !own.some((each) => each.tool.name === tool.name),
  )
  return [...own, ...borrowed]
}

function admitted(
  registered: readonly Registered[],
  resource: Resource,
  powers: Powers,
  settings: CoreSettings,
): Tool[] {
  const deniedByHost = denylist(settings.tools.deny)
  return candidates(registered, resource).flatMap(({ tool, allowed }) => {
    // A borrowed tool's permissions are checked once the call names its project.
    const permissions =
      tool.type === resource.type ? powers.permissions : tool.actions.flatMap(({ permission }) => permission ?? [])
    const denied = tool.type === 'project' ? settings.denied : deniedByHost
    const actions = admit<Tool['actions'][number]>(tool, { ...powers, permissions }, { allowed, denied })
    return actions.length > 0 ? [{ ...tool, actions } as Tool] : []
  })
}

export function buildCatalog(
  registered: readonly Registered[],
  documents: DocumentSource<never> | undefined,
  { terms: { resource }, access, scopes, permissions }: Admission,
  settings: CoreSettings,
): Catalog {
  const toolsWith = (scopes: readonly string[]): Tool[] =>
    admitted(registered, resource, { access, scopes, permissions }, settings)
  const tools = new Map(toolsWith(scopes).map((tool) => [tool.name, tool]))
  const oneScopeAway = policyOf(resource)
    .scopes(resource, settings)
    .filter(({ optIn }) => optIn)
    .flatMap((scope) => toolsWith([scope.name]).map(({ name }) => [name, scope.name] as const))

  const listing = {
    tools: [...tools.values()].map((tool) => listingOf(tool.type === resource.type ? tool : withProjectArgument(tool))),
  }

  return {
    tools,
    listing,
    toolsJson: Buffer.from(JSON.stringify(listing.tools)),
    capabilities: { tools: {}, ...(documents && { resources: {} }) },
    documents,
    oneScopeAway: new Map(oneScopeAway.filter(([name]) => !tools.has(name))),
  }
}
