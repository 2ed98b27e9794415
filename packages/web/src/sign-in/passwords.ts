import { hash, verify } from '@node-rs/argon2'
import type { Account } from '@roomkey/directory'
import type { Core } from '@roomkey/grants'
import { activeAccount } from './accounts.js'
import { countAttempt, refundAttempt } from './throttle.js'

/** argon2id, at the library's defaults. The same letters typed on another keyboard are the same password. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'))
}

export async function checkPassword(
  core: Core,
  attempt: { email: string; password: string; ip: string },
): Promise<Account | 'wrong' | 'throttled'> {
  const email = attempt.email.trim().toLowerCase()
  if (!(await countAttempt(core, email, attempt.ip))) return 'throttled'

  const stored = await core.db
    .selectFrom('accounts')
    .innerJoin('passwords', 'accountId', 'id')
    .select(['id', 'hash'])
    .where('email', '=', email)
    .executeTakeFirst()
  // An unknown email costs a hash too, so the time taken does not tell who has an account.
  if (!stored) return hashPassword(attempt.password).then(() => 'wrong')
  if (!(await verify(stored.hash, attempt.password.normalize('NFKC')))) return 'wrong'

  await refundAttempt(core, email, attempt.ip)
  return (await activeAccount(core, stored.id)) ?? 'wrong'
}
