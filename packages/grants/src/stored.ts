import { dateOrNull, epochMs } from '@roomkey/db'
import { type InlineAnswer, inlineFacts, inlineQuestion } from '@roomkey/directory'
import type { LiveGrant } from './grant.js'
import type { Facts } from './policy.js'

export interface StoredGrant extends LiveGrant {
  /** The ids of the signing keys that have not been withdrawn, read in the same snapshot. */
  readonly usableKeys: readonly string[]
  /** What the directory said, if it was asked along with the grant. */
  readonly facts: Facts | undefined
}

/** What {@link grantRow} gives. It is an array, since writing and parsing the columns' names would slow every call. */
export type GrantRow = [
  id: string,
  accountId: string,
  clientId: string | null,
  resource: string,
  targetId: string | null,
  selection: LiveGrant['selection'],
  scopes: string[],
  binding: string | null,
  accountSince: string | null,
  memberSince: string | null,
  createdAt: number,
  rotatedAt: number | null,
  expiresAt: number | null,
  endedAt: number | null,
  answer: InlineAnswer | null,
  useScopes: string[] | null,
  identityProvider: string | null,
]

/** When a grant ended, as SQL. A mass ending counts before it has reached the row. There is rarely one, which is asked once. */
export const endedAt = (grant: string): string =>
  `coalesce(${grant}.ended_at, case when exists (select from roomkey.mass_endings) then roomkey.mass_ended_at(${grant}) end)`

/** The row of `roomkey.grants g` as JSON. `withFacts` adds the built-in directory's answer to a project's grant. */
export function grantRow(withFacts: boolean): string {
  const question = inlineQuestion({ account: 'g.account_id', kind: 'g.kind', id: 'g.target_id' })
  return `json_build_array(
    id, account_id, client_id, resource, target_id, selection, scopes, binding, account_since, member_since,
    ${['created_at', 'rotated_at', 'expires_at', endedAt('g')].map(epochMs).join(', ')},
    ${withFacts ? `case when type = 'project' then ${question} end` : 'null'}, use_scopes, identity_provider)`
}

export function storedGrant(row: GrantRow, usableKeys: readonly string[]): StoredGrant {
  return {
    id: row[0],
    accountId: row[1],
    clientId: row[2],
    resource: row[3],
    targetId: row[4],
    selection: row[5],
    scopes: row[6],
    useScopes: row[15],
    identityProvider: row[16],
    binding: row[7],
    accountSince: row[8],
    memberSince: row[9],
    createdAt: new Date(row[10]),
    rotatedAt: dateOrNull(row[11]),
    expiresAt: dateOrNull(row[12]),
    endedAt: dateOrNull(row[13]),
    facts: row[14] ? inlineFacts(row[14]) : undefined,
    usableKeys,
  }
}
