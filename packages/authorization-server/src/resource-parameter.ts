import { type CoreSettings, isServed } from '@roomkey/grants'
import { defaultPath, type Resource, type ResourceUrls } from '@roomkey/resource'
import { z } from 'zod'

/** A form or JSON body may repeat `resource` (RFC 8707 §2). */
export const resourceParameter = z.union([z.string(), z.array(z.string())]).nullish()
export type ResourceParameter = z.output<typeof resourceParameter>

/** The one resource that all the values name, however each is spelt. The bare origin beside it adds nothing. */
export function namedResource(urls: ResourceUrls, given: ResourceParameter): Resource | 'unnamed' | undefined {
  let named: Resource | undefined
  for (const text of Array.isArray(given) ? given : [given ?? '']) {
    const resource = urls.parseUrl(text)
    if (resource === 'unnamed') continue
    if (!resource || (named && defaultPath(named) !== defaultPath(resource))) return undefined
    named = resource
  }
  return named ?? 'unnamed'
}

/** The same, for a new approval: a resource that is switched off is none. */
export function servedResource(settings: CoreSettings, given: ResourceParameter): Resource | 'unnamed' | undefined {
  const resource = namedResource(settings.urls, given)
  return typeof resource === 'object' && !isServed(resource, settings) ? undefined : resource
}

export const NOT_SERVED = 'resource must be exactly one of the MCP URLs of this server.'
