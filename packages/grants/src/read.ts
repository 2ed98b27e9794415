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

function readBy(run: Run, column: string, type: string): (key: string) => Promise<StoredGrant | undefined> {
  const statement: Statement = {
    name: `grants-by-${column}`,
    text: `
      select ${column} as key, id, account_id as "accountId", client_id as "clientId", resource, target_id as "targetId",
        selection, to_json(scopes) as scopes, binding, account_since as "accountSince", member_since as "memberSince",
        created_at as "createdAt", rotated_at as "rotatedAt", expires_at as "expiresAt", ended_at as "endedAt",
        (select coalesce(json_agg(kid), '[]') from roomkey.signing_keys where withdrawn_at is null) as "usableKeys"
      from roomkey.grants where ${column} = any(${arrayParameter(1, type)})`,
  }
  return batched(async (keys) => {
    const rows = new Map((await run<StoredGrant & { key: string }>(statement, [keys])).map((row) => [row.key, row]))
    return keys.map((key) => rows.get(key))
  })
}

export function grantReader(run: Run): GrantReader {
  return { byId: readBy(run, 'id', 'uuid'), byTokenHash: readBy(run, 'token_hash', 'text') }
}
