import { setTimeout as sleep } from 'node:timers/promises'

import type { Db, Tables } from '@roomkey/db'
import type { ProjectRef } from '@roomkey/resource'
import { type RawBuilder, type Selectable, type SelectQueryBuilder, sql } from 'kysely'
import type { Actor, Change } from './audit.js'
import type { Core } from './core.js'
import { CHUNK, endBrokenGrants, endGrants } from './end.js'
import { type GrantFilter, selectGrants } from './filter.js'
import type { EndReason } from './reasons.js'

/** Whose grants. */
export type Holder = { readonly clientId: string } | { readonly accountId: string } | { readonly project: ProjectRef }

/** Ends every grant of a holder, from the moment that the change commits. */
export type EndAll = (holder: Holder, reason: EndReason) => Promise<void>

type MassEnding = Selectable<Tables['massEndings']>

/** How many ids are read at once. Each read passes over the grants that are marked already, so there should be few. */
const IDS_AT_ONCE = 50_000
const LEASE = sql<Date>`now() + interval '30 seconds'`
/** Rows that are written after a project's deletion must not show to a successor, even one with the same binding. */
const NO_BINDING = 'deleted'

function activeOf(db: Db, filter: GrantFilter): SelectQueryBuilder<Tables, 'grants', object> {
  return selectGrants(db, filter).where('endedAt', 'is', null)
}

/** By the grants' own times, since the clocks that wrote them need not agree with this one. */
function lastMade(db: Db, holder: Holder): RawBuilder<Date> {
  return sql`coalesce(${selectGrants(db, holder).select(({ fn }) => fn.max('createdAt').as('last'))}, '-infinity')`
}

async function idsOf(grants: SelectQueryBuilder<Tables, 'grants', object>, most: number): Promise<string[]> {
  return (await grants.select('id').limit(most).execute()).map(({ id }) => id)
}

/**
 * Makes a change that can end any number of grants, and counts them. A few are marked in its own transaction. For more,
 * one row stands in, which the live check heeds, until {@link finishMassEndings} has marked them all.
 */
export async function changeEndingAll<Result>(
  core: Core,
  actor: Actor | undefined,
  work: (change: Change, endAll: EndAll) => Promise<Result>,
): Promise<{ result: Result; grantsEnded: number }> {
  let grantsEnded = 0
  const unmarked: Holder[] = []

  async function endAll(change: Change, holder: Holder, reason: EndReason): Promise<void> {
    const ids = await idsOf(activeOf(change.db, holder), CHUNK + 1)
    if (ids.length <= CHUNK) {
      grantsEnded += await endGrants(core, change, { ids }, reason)
      return
    }
    const whose = 'project' in holder ? { kind: holder.project.kind, projectId: holder.project.id } : holder
    // A blocked client gets no new grant, and finding its last one would take a look at all of them.
    const madeUntil = 'clientId' in holder ? sql<Date>`'infinity'` : lastMade(change.db, holder)
    await change.db
      .insertInto('massEndings')
      .values({ ...whose, madeUntil, reason, actor, at: core.now() })
      .execute()
    unmarked.push(holder)
  }

  const result = await core.audit.change(
    (change) => work(change, (holder, reason) => endAll(change, holder, reason)),
    actor,
  )
  // After the commit, so that a count which takes too long undoes nothing.
  for (const holder of unmarked) {
    const counting = activeOf(core.db, holder).select(sql<number>`count(*)::int`.as('count'))
    grantsEnded += (await counting.executeTakeFirstOrThrow()).count
  }
  return { result, grantsEnded }
}

/**
 * After a write to a workspace, and in its transaction: ends those of these grants that the write broke, however many.
 * The newest chunk is marked now. For more, a row has {@link finishMassEndings} judge all the workspace's grants. That
 * row names no kind, so it stands in for no grant, and need not: a revision or a `since` never comes back, so the live
 * check refuses those grants by itself. A role does come back, so a write to one member also judges, here and now, all
 * the grants that need a role: that member's unexpired setup grants.
 * `written` is the id of the integration that was written, if one was.
 */
export async function endBrokenInWorkspace(
  core: Core,
  change: Change,
  filter: GrantFilter & { readonly workspaceId: string },
  { actor, written }: { actor: Actor; written: string | undefined },
): Promise<void> {
  const ids = await idsOf(activeOf(change.db, filter).orderBy('createdAt', 'desc'), CHUNK + 1)
  await endBrokenGrants(core, change, { ids: ids.slice(0, CHUNK) }, written)
  if (ids.length <= CHUNK) return
  if (filter.accountId !== undefined) {
    const setups = activeOf(change.db, { ...filter, type: 'setup' }).where('expiresAt', '>', core.now())
    const needingRole = await setups.select('id').execute()
    await endBrokenGrants(core, change, { ids: needingRole.map(({ id }) => id) })
  }
  const madeUntil = sql<Date>`'infinity'`
  await change.db
    .insertInto('massEndings')
    .values({ projectId: filter.workspaceId, madeUntil, reason: 'binding_changed', actor, at: core.now() })
    .execute()
}

/** For the change that unblocks a client: the grants that it has had stay ended, and those to come are not meant. */
export async function spareLaterGrants(db: Db, clientId: string): Promise<void> {
  await db
    .updateTable('massEndings')
    .set({ madeUntil: lastMade(db, { clientId }) })
    .where('clientId', '=', clientId)
    .where('madeUntil', '=', sql<Date>`'infinity'`)
    .execute()
}

function holderOf({ clientId, accountId, kind, projectId }: MassEnding): Holder {
  if (clientId !== null) return { clientId }
  return accountId !== null ? { accountId } : { project: { kind: String(kind), id: String(projectId) } }
}

type Mark = (change: Change, ids: string[]) => Promise<unknown>

/** Gives each chunk a transaction of its own. Says whether it got through them all. */
async function inChunks(
  core: Core,
  ending: MassEnding,
  ids: string[],
  stopping: AbortSignal,
  mark: Mark,
): Promise<boolean> {
  for (let start = 0; start < ids.length; start += CHUNK) {
    if (stopping.aborted) return false
    const began = performance.now()
    await core.audit.change(
      async (change) => {
        await mark(change, ids.slice(start, start + CHUNK))
        await change.db.updateTable('massEndings').set({ leasedUntil: LEASE }).where('id', '=', ending.id).execute()
      },
      (ending.actor ?? undefined) as Actor | undefined,
    )
    // The grants are refused already, so there is no hurry, and calls need Postgres too.
    await sleep(performance.now() - began)
  }
  return true
}

async function markAll(core: Core, ending: MassEnding, stopping: AbortSignal): Promise<boolean> {
  const binding = ending.projectId === null ? undefined : NO_BINDING
  const mark: Mark = ({ db, audit }, ids) =>
    endGrants(core, { db, audit: (event) => audit({ ...event, binding }) }, { ids }, ending.reason as EndReason)
  const madeUntil = core.db.selectFrom('massEndings').select('madeUntil').where('massEndings.id', '=', ending.id)
  const meant = activeOf(core.db, holderOf(ending)).where('createdAt', '<=', madeUntil)
  for (let ids = await idsOf(meant, IDS_AT_ONCE); ids.length > 0; ids = await idsOf(meant, IDS_AT_ONCE)) {
    if (!(await inChunks(core, ending, ids, stopping, mark))) return false
  }
  return true
}

/** The grants that still work stay unmarked, so this goes on from the last id that it has judged. */
async function markBroken(core: Core, ending: MassEnding, stopping: AbortSignal): Promise<boolean> {
  const mark: Mark = (change, ids) => endBrokenGrants(core, change, { ids })
  const active = activeOf(core.db, { workspaceId: String(ending.projectId) }).orderBy('id')
  let ids = await idsOf(active, IDS_AT_ONCE)
  while (ids.length > 0) {
    if (!(await inChunks(core, ending, ids, stopping, mark))) return false
    ids = await idsOf(active.where('id', '>', String(ids.at(-1))), IDS_AT_ONCE)
  }
  return true
}

async function finish(core: Core, ending: MassEnding, stopping: AbortSignal): Promise<void> {
  const isWorkspace = ending.projectId !== null && ending.kind === null
  const done = await (isWorkspace ? markBroken : markAll)(core, ending, stopping)
  if (done) await core.db.deleteFrom('massEndings').where('id', '=', ending.id).execute()
}

/** Marks and audits, chunk by chunk, the grants of each mass ending that no other replica is working on. */
export async function finishMassEndings(core: Core, stopping: AbortSignal): Promise<void> {
  const free = core.db.selectFrom('massEndings').select('id').where('leasedUntil', '<=', sql<Date>`now()`)
  const claim = core.db
    .updateTable('massEndings')
    .set({ leasedUntil: LEASE })
    .where('id', '=', free.limit(1).forUpdate().skipLocked())
    .returningAll()
  while (!stopping.aborted) {
    const ending = await claim.executeTakeFirst()
    if (!ending) return
    await finish(core, ending, stopping)
  }
}
