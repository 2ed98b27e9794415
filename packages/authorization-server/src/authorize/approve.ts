import { type Db, digest } from '@roomkey/db'
import { type Core, createGrant, later } from '@roomkey/grants'
import { PageError } from '@roomkey/web'
import { keepClient } from '../clients/store.js'
import { decideRequest } from '../device/requests.js'
import { newCode } from '../token/code.js'
import type { Consent } from './consent.js'
import type { Offer } from './offer.js'
import type { Proposal } from './proposal.js'

const CODE_MS = 5 * 60_000

/** Only boxes that were offered count, whatever else the form holds. */
function tickedIn(
  form: URLSearchParams,
  { scopes, stayConnected, earlier }: Offer,
): { scopes: string[]; replaces: string[] } {
  const boxes = stayConnected ? [...scopes, stayConnected] : scopes
  return {
    scopes: boxes.map(({ name }) => name).filter((name) => form.getAll('scope').includes(name)),
    replaces: earlier.map(({ id }) => id).filter((id) => form.getAll('end').includes(id)),
  }
}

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
  // An exchange locks the grant's row too. So this waits for one that is under way, and holds off the next. The codes
  // are then read again, to see what it did.
  await codes.forNoKeyUpdate('grants').execute()
  return codes.executeTakeFirst()
}

/**
 * Makes the grant and gives its code. After a double click nobody knows which answer reaches the client, so the second
 * press gives another code for the same grant, or nothing if the client has already exchanged the first.
 * A device needs no code: the one that it got at the start becomes the grant's.
 */
export function approve(
  core: Core,
  { request, visitor, form }: Consent,
  { standing, offer }: Proposal,
): Promise<string | undefined> {
  const { client, redirectUri, challenge, jkt, device } = request
  const { scopes, replaces } = tickedIn(form, offer)
  const approval = digest(String(form))
  return core.audit.change(async (change) => {
    await visitor.holdSignIn(change.db)
    // This also locks the client's row, so two presses take turns.
    if (!(await keepClient(change.db, client.id, core.now()))) {
      throw new PageError(400, 'This client may no longer connect', 'Nothing was approved.')
    }
    const before = await pressedBefore(change.db, approval, core.now())
    if (before?.usedAt) return undefined
    if (device && !(await decideRequest(change.db, device.id, 'approved', core.now()))) return undefined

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
