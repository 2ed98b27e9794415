import { digest, newSecret } from '@roomkey/db'
import { type Core, createGrant, endGrants, later, type Standing } from '@roomkey/grants'
import { PageError, type Visitor } from '@roomkey/web'
import { keepClient } from '../clients/index.js'
import type { AuthorizationRequest } from './request.js'

const CODE_MS = 5 * 60_000

/** Makes the grant and its code, and ends the earlier grants that the person ticked, all or nothing. */
export async function approve(
  core: Core,
  { client, redirectUri, challenge }: AuthorizationRequest,
  visitor: Visitor,
  standing: Standing,
  ticked: { readonly scopes: readonly string[]; readonly earlier: readonly string[] },
): Promise<string> {
  const code = newSecret('rkc')
  // Until its code is exchanged, the grant lasts only as long as the code.
  const expiresAt = later(core.now(), CODE_MS)
  await core.audit.change(async (change) => {
    await visitor.holdSignIn(change.db)
    if (!(await keepClient(change.db, client.id, core.now()))) {
      throw new PageError(
        400,
        'This client may no longer connect',
        'Nothing was approved. Start again from your AI client.',
      )
    }
    if (ticked.earlier.length > 0) await endGrants(core, change, { ids: ticked.earlier }, 'replaced')
    const grantId = await createGrant(core, change, standing, { clientId: client.id, scopes: ticked.scopes, expiresAt })
    await change.db
      .insertInto('codes')
      .values({ hash: digest(code), grantId, redirectUri, challenge, expiresAt })
      .execute()
  })
  return code
}
