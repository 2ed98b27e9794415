import { arrayParameter, batched, type Db, type Statement, type Tables } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import type { Selectable } from 'kysely'

export interface Client {
  readonly id: string
  readonly name: string | null
  readonly redirectUris: readonly string[]
  readonly secretHash: string | null
  readonly source: Selectable<Tables['clients']>['source']
  /** Whether its document offers `private_key_jwt` and not `none`. */
  readonly needsAssertion: boolean
  /** Who stands behind the name. Without one, the client chose its name and nobody checked it. */
  readonly vouchedBy?: string | undefined
}

export type FindClient = (id: string) => Promise<Client | undefined>

const CLIENTS: Statement = {
  name: 'clients',
  lookUp: true,
  text: `select id, name, to_json(redirect_uris) as "redirectUris", secret_hash as "secretHash",
           source, needs_assertion as "needsAssertion"
         from roomkey.clients where id = any(${arrayParameter(1, 'text')}) and blocked_at is null`,
}

export function clientReader({ run }: Core): FindClient {
  const read = batched(async (ids: readonly string[]) => {
    const clients = new Map((await run<Client>(CLIENTS, [[...new Set(ids)]])).map((client) => [client.id, client]))
    return ids.map((id) => clients.get(id))
  })
  // An id that Postgres cannot take would fail the whole batch.
  return async (id) => (/^[!-~]{1,2000}$/.test(id) ? read(id) : undefined)
}

/** Saves a client from eviction, in the transaction of an approval. Says whether it may still connect. */
export async function keepClient(db: Db, id: string, now: Date): Promise<boolean> {
  const client = await db
    .updateTable('clients')
    .set((row) => ({ firstGrantAt: row.fn.coalesce('firstGrantAt', row.val(now)) }))
    .where('id', '=', id)
    .where('blockedAt', 'is', null)
    .executeTakeFirst()
  return client.numUpdatedRows > 0
}
