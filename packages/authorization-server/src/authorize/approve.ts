import { type Db, digest } from '@roomkey/db'
import { type Core, createGrant, later, type Standing } from '@roomkey/grants'
import { PageError } from '@roomkey/web'
import { keepClient } from '../clients/index.js'
import { decideRequest } from '../device/requests.js'
import { newCode } from '../token/code.js'
import type { Consent } from './request.js'

const CODE_MS = 5 * 60_000

/** What an earlier press of Approve on the very same form made, unless that has lapsed. */
async function pressedBefore(
  db: Db,
  approval: string,
  now: Date,
): Promise<{ grantId: string; usedAt: Date | null; expiresAt: Date } | undefined> {
  const codes = db
    .selectFrom('codes')
    .innerJoin('grants', 'grants.id', 'grantId')
    .select(['grantId', 'usedAt', 'codes.expiresAt'])
    .where('approval', '=', approval)
    .where('codes.expiresAt', '>', now)
    .where('endedAt', 'is', null)
    .orderBy('usedAt')
  // An exchange holds the grant's row. The codes are read once it is done, and no other starts until this press is.
  await codes.forNoKeyUpdate('grants').execute()
  return codes.executeTakeFirst()
}

/**
 * Makes the grant and gives its code. After a double click nobody knows which answer reaches the client, so the second
 * press gives another code for the same grant, or nothing if the client has already exchanged the first.
 * A device holds its code already.
 */
export function approve(
  core: Core,
  { request, visitor, form }: Consent,
  standing: Standing,
  ticked: { readonly scopes: readonly string[]; readonly replaces: string[] },
): Promise<string | undefined> {
  const { client, redirectUri, challenge, jkt, device } = request
  const { scopes, replaces } = ticked
  const approval = digest(String(form))
  return core.audit.change(async (change) => {
    await visitor.holdSignIn(change.db)
    // This also locks the client's row, so two presses take turns.
    if (!(await keepClient(change.db, client.id, core.now()))) {
      throw new PageError(400, 'This client may no longer connect', 'Nothing was approved.')
    }
    const before = await pressedBefore(change.db, approval, core.now())
    if (before?.usedAt || (device && !(await decideRequest(change.db, device.id, 'approved', core.now()))))
      return undefined

    // Until its code is exchanged, the grant lasts only as long as the code.
    const expiresAt = before?.expiresAt ?? later(core.now(), CODE_MS)
    const grantId =
      before?.grantId ??
      (await createGrant(core, change, standing, {
        clientId: client.id,
        scopes,
        expiresAt,
        withoutRedirect: Boolean(device),
      }))
    const code = newCode(jkt)
    await change.db
      .insertInto('codes')
      .values({
        hash: device ? challenge : digest(code),
        grantId,
        redirectUri,
        challenge,
        expiresAt,
        approval,
        replaces,
      })
      .execute()
    return code
  })
}
