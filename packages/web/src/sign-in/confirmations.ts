import { digest } from '@roomkey/db'
import { type Core, later } from '@roomkey/grants'
import type { FastifyRequest } from 'fastify'
import { sql } from 'kysely'

/** For how long after the host has vouched for a person the forms of that page can be sent. */
const CONFIRMATION_MS = 10 * 60_000

/** The query is spelled in one way, since browsers and proxies re-encode it. Otherwise the trip to the host would loop. */
function pageHash(core: Core, address: string): string {
  const { pathname, searchParams } = new URL(address, core.settings.publicUrl)
  return digest(`${pathname}?${searchParams}`)
}

/** Records that the host has just vouched for this session, on its way to this page. */
export async function confirm(core: Core, session: string, address: string): Promise<void> {
  const fresh = { shown: false, expiresAt: later(core.now(), CONFIRMATION_MS) }
  await core.db
    .insertInto('signInConfirmations')
    .values({ sessionHash: digest(session), pageHash: pageHash(core, address), ...fresh })
    .onConflict((conflict) => conflict.columns(['sessionHash', 'pageHash']).doUpdateSet(fresh))
    .execute()
}

/** Lets the confirmation of this request's page also show `address`, its next step. It expires at the same time. */
export async function passOn(core: Core, session: string, request: FastifyRequest, address: string): Promise<void> {
  await sql`
    insert into roomkey.sign_in_confirmations (session_hash, page_hash, shown, expires_at)
    select session_hash, ${pageHash(core, address)}, false, expires_at from roomkey.sign_in_confirmations
    where session_hash = ${digest(session)} and page_hash = ${pageHash(core, request.url)}
    on conflict (session_hash, page_hash) do update set shown = false, expires_at = excluded.expires_at
  `.execute(core.db)
}

/** One request may check its visitor more than once, and must not find that it has spent its own confirmation. */
const confirmed = new WeakSet<FastifyRequest>()

/** A confirmation shows its page once, and then covers only that page's forms. Opening it again asks the host again. */
export async function useConfirmation(core: Core, session: string, request: FastifyRequest): Promise<boolean> {
  if (confirmed.has(request)) return true
  const { numUpdatedRows } = await core.db
    .updateTable('signInConfirmations')
    .set({ shown: true })
    .where('sessionHash', '=', digest(session))
    .where('pageHash', '=', pageHash(core, request.url))
    .where('expiresAt', '>', core.now())
    .$if(request.method !== 'POST', (query) => query.where('shown', '=', false))
    .executeTakeFirstOrThrow()
  if (numUpdatedRows > 0) confirmed.add(request)
  return numUpdatedRows > 0
}
