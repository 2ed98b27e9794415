export const ACCESS_LEVELS = ['view', 'use'] as const
export type Access = (typeof ACCESS_LEVELS)[number]

/** Names a project. The same id under another kind is another project. */
export interface ProjectRef {
  readonly kind: string
  readonly id: string
}

export interface ProjectResource extends ProjectRef {
  readonly type: 'project'
  readonly access: Access
}

/** What a grant is for. Each resource has exactly one canonical URL. */
export type Resource = ProjectResource | { readonly type: 'workspace' | 'setup' | 'account' }
export type ConnectionType = Resource['type']
export const CONNECTION_TYPES = ['project', 'workspace', 'setup', 'account'] as const satisfies ConnectionType[]

export const MCP_PATH = '/api/external/v1/mcp'
export const METADATA_PATH = '/.well-known/oauth-protected-resource'

const ID = '[A-Za-z0-9_-]{1,200}'
const KIND = '[a-z][a-z0-9_-]{0,39}'
export const ID_PATTERN = new RegExp(`^${ID}$`)
export const KIND_PATTERN = new RegExp(`^${KIND}$`)
const RESOURCE_PATH = new RegExp(`^${MCP_PATH}(?:/project/(${KIND})/(${ID})/(view|use)|/(workspace|setup))?/?$`)

export function resourcePath(resource: Resource): string {
  if (resource.type === 'project') return `${MCP_PATH}/project/${resource.kind}/${resource.id}/${resource.access}`
  return resource.type === 'account' ? MCP_PATH : `${MCP_PATH}/${resource.type}`
}

export function resourceUrl(origin: string, resource: Resource): string {
  return origin + resourcePath(resource)
}

/** Where a resource's metadata is served (RFC 9728 §3.1). */
export function metadataUrl(origin: string, resource: Resource): string {
  return origin + METADATA_PATH + resourcePath(resource)
}

/** Reads a resource from a URL's path. One trailing slash is forgiven; nothing else is. */
export function parseResourcePath(path: string): Resource | undefined {
  const parts = RESOURCE_PATH.exec(path)
  if (!parts) return undefined
  const [, kind, id, access, type = 'account'] = parts
  return (kind ? { type: 'project', kind, id, access } : { type }) as Resource
}

/**
 * Reads a client's `resource` parameter (RFC 8707), in any spelling of the canonical URL: the case of scheme and host,
 * a default port, outer spaces, a trailing slash. A missing one, or the bare origin, is `'unnamed'`.
 */
export function parseResourceUrl(origin: string, text: string | undefined): Resource | 'unnamed' | undefined {
  if (!text?.trim()) return 'unnamed'
  const url = URL.parse(text.trim())
  if (url?.origin !== origin || url.href !== origin + url.pathname) return undefined
  return url.pathname === '/' ? 'unnamed' : parseResourcePath(url.pathname)
}
