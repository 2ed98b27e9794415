import { type CoreSettings, HttpError, isServed } from '@roomkey/grants'
import { parseResourcePath, type Resource } from '@roomkey/resource'

/** The resource that a request's URL names. Its query counts for nothing, so a token there is never seen. */
export function resourceAt(url: string, settings: CoreSettings): Resource {
  const query = url.indexOf('?')
  const resource = parseResourcePath(query < 0 ? url : url.slice(0, query))
  if (resource && isServed(resource, settings)) return resource
  throw new HttpError(
    404,
    'not_found',
    'There is no MCP endpoint at this URL. Copy it again from the page that gave it.',
  )
}
