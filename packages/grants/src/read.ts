import { arrayParameter, batched, type Run, type Statement } from '@roomkey/db'
import type { LiveGrant } from './grant.js'

export interface StoredGrant extends LiveGrant {
  /** The ids of the signing keys that have not been withdrawn, read in the same snapshot. */
  readonly usableKeys: readonly string[]
}

export interface GrantReader {
  byId(id: string): Promise<StoredGrant | undefined>
  byTokenHash(hash: string): Promise<StoredGrant | undefined>
}

type Times = 'createdAt' | 'rotatedAt' | 'expiresAt' | 'endedAt'
type Row = Omit<LiveGrant, Times> & Record<Times, string | null> & { n: number }
const dateOf = (text: string | null): Date | null => (text === null ? null : new Date(text))

/** A batch comes back as one JSON value, which Node reads in half the time that it takes over rows of columns. */
function readBy(run: Run, column: string, type: string): (key: string) => Promise<StoredGrant | undefined> {
  const statement: Statement = {
    name: `grants-by-${column}`,
    lookUp: true,
    text: `
      select coalesce(json_agg(found), '[]') as found,
        (select coalesce(json_agg(kid), '[]') from roomkey.signing_keys where withdrawn_at is null) as "usableKeys"
      from unnest(${arrayParameter(1, type)}) with ordinality asked(key, n), lateral (
        select n, id, account_id as "accountId", client_id as "clientId", resource, target_id as "targetId",
          selection, scopes, binding, account_since as "accountSince", member_since as "memberSince",
          created_at as "createdAt", rotated_at as "rotatedAt", expires_at as "expiresAt", ended_at as "endedAt"
        from roomkey.grants where ${column} = key limit 1) found`,
  }
  return batched(async (keys) => {
    const [{ found = [], usableKeys = [] } = {}] = await run<{ found: Row[]; usableKeys: string[] }>(statement, [keys])
    const grants = keys.map((): StoredGrant | undefined => undefined)
    for (const row of found) {
      grants[row.n - 1] = Object.assign(row, {
        createdAt: new Date(row.createdAt ?? 0),
        rotatedAt: dateOf(row.rotatedAt),
        expiresAt: dateOf(row.expiresAt),
        endedAt: dateOf(row.endedAt),
        usableKeys,
      })
    }
    return grants
  })
}

export function grantReader(run: Run): GrantReader {
  return { byId: readBy(run, 'id', 'uuid'), byTokenHash: readBy(run, 'token_hash', 'text') }
}
