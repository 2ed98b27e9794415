import type { Db } from '@roomkey/db'

/** Who a person is to an OpenID Connect provider. Only the pair is stable (OpenID Connect Core §5.7). */
export interface Identity {
  readonly issuer: string
  readonly subject: string
}

/** One spelling for an issuer, whether or not it was typed with a slash after the host. */
export const issuerName = (issuer: string): string => new URL(issuer).href

export async function linkedAccount(db: Db, { issuer, subject }: Identity): Promise<string | undefined> {
  const link = await db
    .selectFrom('identities')
    .select('accountId')
    .where('issuer', '=', issuer)
    .where('subject', '=', subject)
    .executeTakeFirst()
  return link?.accountId
}

/** An account that has an identity keeps it: whoever is given its email address later does not get the account. */
export async function linkByEmail(db: Db, identity: Identity, email: string): Promise<string | undefined> {
  const account = await db.selectFrom('accounts').select('id').where('email', '=', email).executeTakeFirst()
  if (!account) return undefined
  await db
    .insertInto('identities')
    .values({ ...identity, accountId: account.id })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
  return linkedAccount(db, identity)
}
