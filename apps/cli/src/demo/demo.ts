import type { Kind } from '@roomkey/resource'
import type { Secrets } from '../dev/data-folder.js'
import type { Host } from './host/server.js'

/** What a part of the demo is given. It adds its data as a host would: through the public API. */
export interface Demo {
  readonly url: string
  readonly filesRoot: string
  readonly secrets: Secrets
  readonly kinds: ReadonlyMap<string, Kind>
  readonly host: Host
  /** Calls the admin API, at a path under /admin/v1. Throws if it refuses. */
  admin(method: 'GET' | 'PUT' | 'POST', path: string, body?: object): Promise<unknown>
}
