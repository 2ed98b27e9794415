import {
  type Approval,
  type Core,
  createGrant,
  decide,
  END_REASON,
  ENDED_AT,
  type EntriesNeeded,
  endGrants,
  type Facts,
  REVOKED_FOR_GOOD,
  type Standing,
  selectGrants,
} from '@roomkey/grants'
import { defaultPath, type ProjectResource } from '@roomkey/resource'
import { keepClient } from '../clients/store.js'

/**
 * The one grant that a provider's assertions share, for a person, a client and a project's URL. A grant's scopes never
 * change, so an assertion with others replaces it. Gives nothing once a person has revoked one on that project.
 */
export function providerGrant(
  core: Core,
  standing: Standing,
  facts: Facts,
  client: EntriesNeeded,
  approval: Approval & { clientId: string; identityProvider: string },
): Promise<string | undefined> {
  const { clientId, identityProvider, scopes } = approval
  const { accountId, resource } = standing.terms
  const filter = { accountId, clientId, project: resource as ProjectResource, binding: standing.binding }
  const now = core.now()

  return core.audit.change(async (change) => {
    // This locks the client's row, so that parallel assertions take turns.
    if (!(await keepClient(change.db, clientId, now))) return undefined
    const earlier = await selectGrants(change.db, filter)
      .selectAll()
      .select(ENDED_AT.as('endedAt'))
      .where('identityProvider', 'is not', null)
      .where((grant) => grant(ENDED_AT, 'is', null).or(END_REASON, 'in', REVOKED_FOR_GOOD))
      .orderBy('id')
      .forNoKeyUpdate()
      .execute()
    if (earlier.some(({ endedAt }) => endedAt)) return undefined

    const present = earlier.find((grant) => grant.resource === defaultPath(resource))
    if (present) {
      const decision = decide(present, facts, core.settings, now, { client })
      const isSame = present.identityProvider === identityProvider && String(present.scopes) === String(scopes)
      if (isSame && typeof decision !== 'string') {
        // An assertion keeps it from going idle, as a refresh would.
        await change.db.updateTable('grants').set({ rotatedAt: now }).where('id', '=', present.id).execute()
        return present.id
      }
      await endGrants(core, change, { ids: [present.id] }, 'replaced')
    }
    return createGrant(core, change, standing, approval)
  })
}
