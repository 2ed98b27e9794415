import { arrayParameter, batched, type Db, type Statement, type Tables } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import type { Selectable } from 'kysely'

/** What makes a client a service connection. */
export interface Service {
  readonly grantId: string | null
  /** The secret that was replaced, until its overlap ends. */
  readonly oldSecretHash: string | null
  readonly issuer: string | null
  readonly subject: string | null
}

export interface Client {
  readonly id: string
  readonly name: string | null
  readonly redirectUris: readonly string[]
  readonly secretHash: string | null
  readonly source: Selectable<Tables['clients']>['source']
  /** Whether its document offers `private_key_jwt` and not `none`. */
  readonly needsAssertion: boolean
  readonly service: Service | null
  /** Who stands behind the name. Without one, the client chose its name and nobody checked it. */
  readonly vouchedBy?: string | undefined
}

/** RFC 6749 §2.1: it cannot have authenticated without a credential. */
export const isConfidential = ({ secretHash, needsAssertion }: Client): boolean => Boolean(secretHash) || needsAssertion

export type FindClient = (id: string) => Promise<Client | undefined>

/** A batch comes back as one JSON value, which Node reads faster than rows of columns. */
const CLIENTS: Statement = {
  name: 'clients',
  lookUp: true,
  text: `
    select json_agg(client) as found from (
      select id, name, redirect_uris as "redirectUris", secret_hash as "secretHash",
        source, needs_assertion as "needsAssertion",
        (select json_build_object('grantId', grant_id, 'issuer', issuer, 'subject', subject,
                  'oldSecretHash', case when old_secret_until > $2 then old_secret_hash end)
         from roomkey.services where client_id = id) as service
      from roomkey.clients where id = any(${arrayParameter(1, 'text')}) and blocked_at is null) client`,
}

export function clientReader({ run, now }: Core): FindClient {
  const read = batched(async (ids: readonly string[]) => {
    const [row] = await run<{ found: Client[] | null }>(CLIENTS, [[...new Set(ids)], now()])
    const clients = new Map(row?.found?.map((client) => [client.id, client]))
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
