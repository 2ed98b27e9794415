import { type Db, runWithin } from '@roomkey/db'
import type { LiveDirectory } from '@roomkey/directory'
import { sql } from 'kysely'
import type { Actor, Change } from './audit.js'
import { changedIntegration } from './changed-integration.js'
import type { Core } from './core.js'
import { REVOKED_FOR_GOOD } from './create.js'
import { decide } from './decide.js'
import { ENDED_AT, type GrantFilter, selectGrants } from './filter.js'
import { LIVE_COLUMNS, type Terms, termsOf } from './grant.js'
import { policyOf } from './policies.js'
import { type EndReason, isFinal, isLoss, type Refusal } from './reasons.js'

/**
 * Ends grants for good, as part of a larger change, and counts those that were still active. `subject` is the
 * integration whose change ends them.
 */
export async function endGrants(
  core: Core,
  change: Change,
  filter: GrantFilter,
  reason: EndReason,
  subject?: string,
): Promise<number> {
  const active = selectGrants(change.db, filter).select('id').where('endedAt', 'is', null)
  // The function locks rows in the order that a batch of refreshes locks them, so the two cannot deadlock.
  const ended = await change.db
    .selectFrom('grants')
    .select(LIVE_COLUMNS)
    .where('id', '=', sql<string>`any(array(select roomkey.end_grants(array(${active}), ${reason}, ${core.now()})))`)
    .execute()
  for (const grant of ended) change.audit({ event: 'ended', grantId: grant.id, terms: termsOf(grant), reason, subject })
  return ended.length
}

/** An identity provider's client can replace its own grant at will, and must not escape a revocation by that. */
async function successorsOf(db: Db, filter: GrantFilter): Promise<string[]> {
  const replaced = selectGrants(db, filter)
    .where('identityProvider', 'is not', null)
    .where('endReason', '=', 'replaced')
  const successors = await db
    .selectFrom('grants')
    .select('id')
    .where(sql`(account_id, client_id, binding)`, 'in', replaced.select(['accountId', 'clientId', 'binding']))
    .where('identityProvider', 'is not', null)
    .where('endedAt', 'is', null)
    .execute()
  return successors.map(({ id }) => id)
}

/** Ends grants for good, in a transaction of its own. */
export function revokeGrants(core: Core, filter: GrantFilter, reason: EndReason, actor?: Actor): Promise<number> {
  return core.audit.change(async (change) => {
    const ids = REVOKED_FOR_GOOD.includes(reason) ? await successorsOf(change.db, filter) : []
    const successors = ids.length > 0 ? await endGrants(core, change, { ids }, reason) : 0
    return successors + (await endGrants(core, change, filter, reason))
  }, actor)
}

/** How many grants one transaction marks and audits. */
export const CHUNK = 500

/** Grants that end for one cause: a chunk at most. */
interface Broken {
  readonly ids: string[]
  readonly reason: Refusal
  readonly subject: string | undefined
}

/** The grants that the live decision now refuses for good. Each is read before its facts are. */
async function findBroken(
  core: Core,
  { db, directory }: { db: Db; directory: LiveDirectory },
  filter: GrantFilter,
): Promise<Broken[]> {
  const grants = await selectGrants(db, filter).select(LIVE_COLUMNS).where(ENDED_AT, 'is', null).execute()
  const broken = new Map<string, Broken>()
  await Promise.all(
    grants.map(async (grant, index) => {
      const terms = termsOf(grant)
      const facts = await policyOf(terms.resource).ask(directory, terms)
      const reason = decide(grant, facts, core.settings, core.now())
      if (typeof reason !== 'string' || !isFinal(reason)) return
      const subject = reason === 'binding_changed' ? changedIntegration(terms, facts) : undefined
      const cause = `${reason} ${subject} ${Math.floor(index / CHUNK)}`
      if (!broken.get(cause)?.ids.push(grant.id)) broken.set(cause, { ids: [grant.id], reason, subject })
    }),
  )
  if (broken.size > 0 && !core.directory.writable.projects) await core.directory.assertSound()
  return [...broken.values()]
}

/**
 * After a write to the directory, and in its transaction: ends each of these grants that the live decision now refuses.
 * `written` is the id of the integration that was written, if one was.
 */
export async function endBrokenGrants(
  core: Core,
  change: Change,
  filter: GrantFilter,
  written?: string,
): Promise<void> {
  const broken = await findBroken(
    core,
    { db: change.db, directory: core.directory.within(runWithin(change.db)) },
    filter,
  )
  for (const { ids, reason, subject } of broken) {
    await endGrants(core, change, { ids }, reason, reason === 'binding_changed' ? (written ?? subject) : undefined)
  }
}

async function oneChunkOf(db: Db, filter: GrantFilter): Promise<GrantFilter> {
  const some = await selectGrants(db, filter).select('id').where('endedAt', 'is', null).limit(CHUNK).execute()
  return { ids: some.map(({ id }) => id) }
}

/**
 * After a membership is deleted. Beyond a chunk, grants are marked when they are next used, so that no number of them can
 * make the removal fail. None can work again, since a new membership has a new `since`.
 */
export async function endMembersGrants(core: Core, change: Change, filter: GrantFilter): Promise<void> {
  await endBrokenGrants(core, change, await oneChunkOf(change.db, filter))
}

/** The account's grants that share the loss behind this refusal. Nothing, if the directory is not behind it. */
function sharingLoss({ accountId, resource, workspaceId }: Terms, refusal: Refusal): GrantFilter | undefined {
  if (!isLoss(refusal)) return undefined
  if (refusal === 'account_unknown' || refusal === 'account_disabled') return { accountId }
  if (resource.type === 'project') return { accountId, project: resource }
  return workspaceId === undefined ? { accountId, type: resource.type } : { accountId, workspaceId }
}

/** Only for the record, so a directory that fails now does not keep the loss from being made final. */
async function integrationBehind(core: Core, terms: Terms, refusal: Refusal): Promise<string | undefined> {
  if (refusal !== 'binding_changed' || !terms.selection?.integrations) return undefined
  const asking = policyOf(terms.resource).ask(core.directory, terms)
  return asking.then(
    (facts) => changedIntegration(terms, facts),
    () => undefined,
  )
}

/**
 * Makes a loss that a request has seen final, so that giving access again revives nothing, even without `since`. The
 * account's other grants are judged afresh: one may have been approved since the loss was seen.
 */
export async function recordLoss(core: Core, terms: Terms, refusal: Refusal, grantId?: string): Promise<void> {
  const others = sharingLoss(terms, refusal)
  if (!others) return
  const end = ({ ids, reason, subject }: Broken): Promise<number> =>
    core.audit.change((change) => endGrants(core, change, { ids }, reason, subject))
  if (grantId) await end({ ids: [grantId], reason: refusal, subject: await integrationBehind(core, terms, refusal) })
  // Roomkey's own directory keeps a loss final by itself, so there a request need not wait for any number of grants.
  const isOwn = core.directory.writable.projects && (!terms.workspaceId || core.directory.writable.workspaces)
  const judged = isOwn ? await oneChunkOf(core.db, others) : others
  for (const broken of await findBroken(core, core, judged)) await end(broken)
}
