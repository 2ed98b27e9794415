import { hash, verify } from '@node-rs/argon2'
import type { Core } from '@roomkey/grants'
import { emailSpellings } from '@roomkey/settings'
import pLimit from 'p-limit'
import { accountWithEmail, activeAccount } from './accounts.js'
import { endSession, startSession } from './sessions.js'
import { countAttempt, refundAttempt } from './throttle.js'

/** Node has four threads for such work. The other two stay free to sign tokens and to open connections. */
const inTurn = pLimit(2)

/** argon2id, at the library's defaults. The same letters typed on another keyboard are the same password. */
export function hashPassword(password: string): Promise<string> {
  return inTurn(() => hash(password.normalize('NFKC')))
}

/** A change of password may be under way, and have ended the sessions already. The lock waits for it to commit. */
async function isStillSet({ db }: Core, { id, hash }: { id: string; hash: string }): Promise<boolean> {
  const password = db.selectFrom('passwords').select('hash').where('accountId', '=', id).where('hash', '=', hash)
  return (await password.forKeyShare().executeTakeFirst()) !== undefined
}

/** Starts a session in place of the browser's `present` one, if the password is right. */
export async function signInByPassword(
  core: Core,
  attempt: { email: string; password: string; ip: string },
  present: string | undefined,
): Promise<{ session: string } | 'wrong' | 'throttled'> {
  // One spelling is counted, so that another gives no more guesses.
  const [email] = emailSpellings(attempt.email)
  if (!(await countAttempt(core, email, attempt.ip))) return 'throttled'

  const id = await accountWithEmail(core.db, attempt.email)
  const stored = await core.db
    .selectFrom('passwords')
    .select(['accountId as id', 'hash'])
    .where('accountId', '=', id ?? '')
    .executeTakeFirst()
  // An unknown email costs a hash too, so the time taken does not tell who has an account.
  if (!stored) return hashPassword(attempt.password).then(() => 'wrong')
  if (!(await inTurn(() => verify(stored.hash, attempt.password.normalize('NFKC'))))) return 'wrong'

  await refundAttempt(core, email, attempt.ip)
  const account = await activeAccount(core, stored.id)
  if (!account) return 'wrong'

  // If the password changed meanwhile, that change may have missed this session, so it is ended here.
  const session = await startSession(core, account, 'password', present)
  if (await isStillSet(core, stored)) return { session }
  await endSession(core.db, session)
  return 'wrong'
}
