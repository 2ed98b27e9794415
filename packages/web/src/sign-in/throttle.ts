import { digest } from '@roomkey/db'
import { type Core, later } from '@roomkey/grants'
import ipaddr from 'ipaddr.js'
import { sql } from 'kysely'

export const THROTTLE_MINUTES = 15

/** The tight limit is on the pair, so that one stranger cannot lock a person out. */
function allowances(email: string, ip: string): [key: string, failures: number][] {
  const parsed = ipaddr.isValid(ip) ? ipaddr.process(ip) : undefined
  const address = parsed?.toByteArray().slice(0, 8).join('.')
  return [
    // The address comes first, so that one past its limit adds no more rows.
    [digest(`address ${address}`), 200],
    [digest(`pair ${address} ${email}`), 10],
    [digest(`email ${email}`), 100],
  ]
}

/** Counts an attempt before it is made, so that parallel guesses cannot slip past. Says whether it may go ahead. */
export async function countAttempt(core: Core, email: string, ip: string): Promise<boolean> {
  const now = core.now()
  const expiresAt = later(now, THROTTLE_MINUTES * 60_000)
  const lapsed = sql`sign_in_attempts.expires_at <= ${now}`
  for (const [key, failures] of allowances(email, ip)) {
    const { count } = await core.db
      .insertInto('signInAttempts')
      .values({ key, count: 1, expiresAt })
      .onConflict((conflict) =>
        conflict.column('key').doUpdateSet({
          count: sql`case when ${lapsed} then 1 else sign_in_attempts.count + 1 end`,
          expiresAt: sql`case when ${lapsed} then excluded.expires_at else sign_in_attempts.expires_at end`,
        }),
      )
      .returning('count')
      .executeTakeFirstOrThrow()
    if (count > failures) return false
  }
  return true
}

/** Only failures count. */
export async function refundAttempt(core: Core, email: string, ip: string): Promise<void> {
  for (const [key] of allowances(email, ip)) {
    await core.db
      .updateTable('signInAttempts')
      .set({ count: sql`greatest(count - 1, 0)` })
      .where('key', '=', key)
      .execute()
  }
}
