import { runWithin } from '@roomkey/db'
import type { Change } from './audit.js'
import type { Core } from './core.js'
import { decide } from './decide.js'
import { type GrantFilter, selectGrants } from './filter.js'
import { termsOf } from './grant.js'
import { policyOf } from './policies.js'
import type { EndReason, Refusal } from './reasons.js'

/** Ends grants for good, as part of a larger change, and counts those that were still active. */
export async function endGrants(core: Core, change: Change, filter: GrantFilter, reason: EndReason): Promise<number> {
  // Rows are locked in the order that a batch of refreshes locks them, so the two cannot deadlock.
  const active = selectGrants(change.db, filter)
    .select('id')
    .where('endedAt', 'is', null)
    .orderBy('id')
    .forNoKeyUpdate()
  const ended = await change.db
    .updateTable('grants')
    .set({ endedAt: core.now(), endReason: reason })
    .where('id', 'in', active)
    .returningAll()
    .execute()
  for (const grant of ended) change.audit({ event: 'ended', grantId: grant.id, terms: termsOf(grant), reason })
  return ended.length
}

/** Ends grants for good, in a transaction of its own. */
export function revokeGrants(core: Core, filter: GrantFilter, reason: EndReason): Promise<number> {
  return core.audit.change((change) => endGrants(core, change, filter, reason))
}

/** A slip in the settings must not cost anyone their connection, so that one refusal ends nothing. */
export function isFinal(refusal: Refusal): boolean {
  return refusal !== 'switched_off'
}

/** After a write to the directory, and in its transaction: ends each of these grants that the live decision now refuses. */
export async function endBrokenGrants(core: Core, change: Change, filter: GrantFilter): Promise<void> {
  const directory = core.directory.within(runWithin(change.db))
  const grants = await selectGrants(change.db, filter).selectAll().where('endedAt', 'is', null).execute()
  const broken = new Map<Refusal, string[]>()
  await Promise.all(
    grants.map(async (grant) => {
      const terms = termsOf(grant)
      const decision = decide(grant, await policyOf(terms.resource).ask(directory, terms), core.settings, core.now())
      if (typeof decision !== 'string' || !isFinal(decision)) return
      if (!broken.get(decision)?.push(grant.id)) broken.set(decision, [grant.id])
    }),
  )
  if (broken.size > 0 && !core.directory.writable.projects) await core.directory.assertSound()
  for (const [reason, ids] of broken) await endGrants(core, change, { ids }, reason)
}
