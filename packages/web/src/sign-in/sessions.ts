import { type Db, digest, newSecret } from '@roomkey/db'
import type { Account } from '@roomkey/directory'
import type { Core } from '@roomkey/grants'

const SESSION_MS = 12 * 3600_000

export async function startSession(core: Core, account: Account): Promise<string> {
  const token = newSecret('rks')
  const expiresAt = new Date(core.now().getTime() + SESSION_MS)
  await core.db
    .insertInto('sessions')
    .values({ hash: digest(token), accountId: account.id, accountSince: account.since, expiresAt })
    .execute()
  return token
}

/** The account behind a session, if the directory still stands by it. */
export async function accountOfSession(core: Core, token: string | undefined): Promise<Account | undefined> {
  if (!token) return undefined
  const session = await core.db
    .selectFrom('sessions')
    .selectAll()
    .where('hash', '=', digest(token))
    .where('expiresAt', '>', core.now())
    .executeTakeFirst()
  const account = session && (await core.directory.account(session.accountId))
  return account && !account.disabled && account.since === session.accountSince ? account : undefined
}

export async function endSession(db: Db, token: string | undefined): Promise<void> {
  if (token) await db.deleteFrom('sessions').where('hash', '=', digest(token)).execute()
}

/** Signs an account out of every browser. */
export async function endSessions(db: Db, accountId: string): Promise<void> {
  await db.deleteFrom('sessions').where('accountId', '=', accountId).execute()
}
