import { dateOrNull, epochMs, jsonRow } from '@roomkey/db'
import { type InlineAnswer, inlineFacts, inlineQuestion } from '@roomkey/directory'
import type { LiveGrant } from './grant.js'
import type { Facts } from './policy.js'

export interface StoredGrant extends LiveGrant {
  /** The ids of the signing keys that have not been withdrawn, read in the same snapshot. */
  readonly usableKeys: readonly string[]
  /** What the directory said, if it was asked along with the grant. */
  readonly facts: Facts | undefined
}

type Time = 'createdAt' | 'rotatedAt' | 'expiresAt' | 'endedAt'

/** What {@link grantRow} gives. Its times are in milliseconds. */
export type GrantRow = Omit<LiveGrant, Time> & Record<Time, number | null> & { readonly facts: InlineAnswer | null }

/** When a grant ended, as SQL. A mass ending counts before it has reached the row. There is rarely one, which is asked once. */
export const endedAt = (grant: string): string =>
  `coalesce(${grant}.ended_at, case when exists (select from roomkey.mass_endings) then roomkey.mass_ended_at(${grant}) end)`

/** The grant that meets `condition`, as JSON. `withFacts` adds the built-in directory's answer to a project's grant. */
export function grantRow(condition: string, withFacts: boolean): string {
  const question = inlineQuestion({ account: 'g.account_id', kind: 'g.kind', id: 'g.target_id' })
  return jsonRow(`
    select id, account_id as "accountId", client_id as "clientId", resource, target_id as "targetId", selection, scopes,
      use_scopes as "useScopes", binding, identity_provider as "identityProvider",
      account_since as "accountSince", member_since as "memberSince",
      ${epochMs('created_at')} as "createdAt", ${epochMs('rotated_at')} as "rotatedAt",
      ${epochMs('expires_at')} as "expiresAt", ${epochMs(endedAt('g'))} as "endedAt",
      ${withFacts ? `case when type = 'project' then ${question} end` : 'null'} as facts
    from roomkey.grants g where ${condition}`)
}

export function storedGrant(row: GrantRow, usableKeys: readonly string[]): StoredGrant {
  return Object.assign(row, {
    usableKeys,
    createdAt: new Date(row.createdAt as number),
    rotatedAt: dateOrNull(row.rotatedAt),
    expiresAt: dateOrNull(row.expiresAt),
    endedAt: dateOrNull(row.endedAt),
    facts: row.facts ? inlineFacts(row.facts) : undefined,
  })
}
