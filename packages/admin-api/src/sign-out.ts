import { accountIdSchema } from '@roomkey/directory'
import { type Change, type Core, changeEndingAll, endGrants, selectGrants } from '@roomkey/grants'
import { endSessions } from '@roomkey/web'
import { sql } from 'kysely'
import { z } from 'zod'
import { actorOf } from './actor.js'
import type { AdminRoutes } from './routes.js'

const schema = {
  summary: 'End all of an account’s grants and sign-ins',
  params: z.object({ id: accountIdSchema }),
  response: { 200: z.object({ grantsEnded: z.int() }) },
}

/** Grants that an identity provider gave end under a reason of their own, since a revocation would bar the next for good. */
async function endProviderGrants(core: Core, change: Change, accountId: string): Promise<number> {
  const grants = await selectGrants(change.db, { accountId })
    .select('id')
    .where('identityProvider', 'is not', null)
    .where('endedAt', 'is', null)
    .execute()
  return grants.length && endGrants(core, change, { ids: grants.map(({ id }) => id) }, 'signed_out')
}

export function signOutRoute(admin: AdminRoutes): void {
  const core = admin.roomkey
  admin.post('/accounts/:id/sign-out', { schema }, async (request) => {
    const { id } = request.params
    const { result, grantsEnded } = await changeEndingAll(core, actorOf(request), async (change, endAll) => {
      // A host's own sign-in has no session here to end. A new `since` voids any approval that is under way with it.
      await change.db.updateTable('accounts').set({ since: sql`default` }).where('id', '=', id).execute()
      // Sessions go before grants: an approval holds its session, so by then it has either failed or been written.
      await endSessions(change.db, id)
      const ofProviders = await endProviderGrants(core, change, id)
      await endAll({ accountId: id }, 'revoked_by_admin')
      return ofProviders
    })
    return { grantsEnded: result + grantsEnded }
  })
}
