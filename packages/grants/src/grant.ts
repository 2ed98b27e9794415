import type { Selection, Tables } from '@roomkey/db'
import { parseDefaultPath, type Resource } from '@roomkey/resource'
import type { Selectable } from 'kysely'
import { DAY_MS } from './time.js'

export const ACCESS_TOKEN_SECONDS = 15 * 60
export const IDLE_MS = 90 * DAY_MS

export type Grant = Selectable<Tables['grants']>

/** The columns that the live decision reads. */
export const LIVE_COLUMNS = [
  'id',
  'accountId',
  'clientId',
  'resource',
  'targetId',
  'selection',
  'scopes',
  'useScopes',
  'binding',
  'identityProvider',
  'accountSince',
  'memberSince',
  'createdAt',
  'rotatedAt',
  'expiresAt',
  'endedAt',
] as const
export type LiveGrant = Pick<Grant, (typeof LIVE_COLUMNS)[number]>

/** Who wants to reach what. */
export interface Terms<R extends Resource = Resource> {
  readonly accountId: string
  readonly resource: R
  /** The workspace, for the types of connection whose resource does not name their target. */
  readonly workspaceId?: string | undefined
  readonly selection?: Selection | undefined
}

/** Kind, id and access come from the stored resource alone. */
export function termsOf(grant: LiveGrant): Terms {
  const resource = parseDefaultPath(grant.resource)
  if (!resource) throw new Error(`Grant ${grant.id} has a malformed resource.`)
  const workspaceId = resource.type === 'project' ? undefined : (grant.targetId ?? undefined)
  return { accountId: grant.accountId, resource, workspaceId, selection: grant.selection ?? undefined }
}
