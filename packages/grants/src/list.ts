import type { Tables } from '@roomkey/db'
import type { ProjectRef } from '@roomkey/resource'
import { type SelectQueryBuilder, sql } from 'kysely'
import { changedIntegration } from './changed-integration.js'
import { checkGrant, readFacts } from './check.js'
import type { Core } from './core.js'
import type { Admission } from './decide.js'
import { END_REASON, ENDED_AT, type GrantFilter, selectGrants } from './filter.js'
import { type Grant, type Terms, termsOf } from './grant.js'
import { countedPage, type NumberedPage, type PageWanted, type Slice } from './paging.js'
import type { Facts } from './policy.js'
import type { EndReason } from './reasons.js'
import { holdsText, namesPerson } from './text-match.js'

export interface ListedGrant extends Grant {
  readonly terms: Terms
  readonly clientName: string | null
  readonly lastUsedAt: Date | null
  /** Why it does not work, by the live decision; `undefined` while it does. */
  readonly stopped: EndReason | undefined
  /** What it can do now, unless it has stopped. */
  readonly admission: Admission | undefined
  /** Its code has not been exchanged, so no client holds a token for it. */
  readonly uncollected: boolean
  /** When its token was refused at another URL, if that is the last that is known of it. */
  readonly misdirectedAt: Date | null
  /** The id of the integration whose change stopped it. */
  readonly stoppedBy: string | null
}

export interface GrantPage {
  readonly limit: number
  /** The id of the last grant on the page before. */
  readonly after?: string | undefined
  /** `true` leaves out those that have ended or expired; `false` gives only those. */
  readonly open?: boolean | undefined
}

export interface GrantSearch extends PageWanted {
  readonly open: boolean
  /** Found in the client's name, the token's label, the target's id or the person. */
  readonly text: string
  /** The grants of these match too, since a title is known only to the directory. */
  readonly titled: readonly ProjectRef[]
  readonly byName: boolean
}

type Grants = SelectQueryBuilder<Tables, 'grants', object>

const NAME = sql`coalesce(grants.label, (select name from roomkey.clients where id = grants.client_id))`
const UNCOLLECTED = sql<boolean>`exists (select from roomkey.codes where grant_id = grants.id and used_at is null)`
/** Given `grant_id =`, Postgres walks the whole trail backwards for each row once a few grants own most of the trail. */
const MISDIRECTED_AT = sql<Date | null>`(
  select case when reason = 'wrong_resource' and time > coalesce(grant_uses.used_at, '-infinity') then time end
  from roomkey.audit where grant_id between grants.id and grants.id order by grant_id desc, id desc limit 1)`
const STOPPED_BY = sql<string | null>`case when end_reason = 'binding_changed' and type = 'workspace' then
  (select subject from roomkey.audit where grant_id = grants.id and event = 'ended' limit 1) end`

function whereOpen(core: Core, query: Grants, open: boolean | undefined): Grants {
  if (open === undefined) return query
  return query.where(sql`(${ENDED_AT} is null and coalesce(expires_at, 'infinity') > ${core.now()})`, '=', open)
}

function inOrder(query: Grants, byName: boolean): Grants {
  return (byName ? query.orderBy(sql`lower(${NAME})`) : query)
    .orderBy('grants.createdAt', 'desc')
    .orderBy('grants.id', 'desc')
}

async function readGrants(core: Core, query: Grants, { offset, limit }: Slice, byName = false): Promise<ListedGrant[]> {
  const ids = inOrder(query, byName).select('grants.id').offset(offset).limit(limit)
  const rows = await inOrder(core.db.selectFrom('grants').where('grants.id', 'in', ids), byName)
    .leftJoin('clients', 'clients.id', 'clientId')
    .leftJoin('grantUses', 'grantId', 'grants.id')
    .selectAll('grants')
    // These two take the place of the columns of the same names.
    .select([ENDED_AT.as('endedAt'), END_REASON.as('endReason')])
    .select(['clients.name as clientName', 'usedAt as lastUsedAt'])
    .select([UNCOLLECTED.as('uncollected'), MISDIRECTED_AT.as('misdirectedAt'), STOPPED_BY.as('stoppedBy')])
    .execute()

  // The grants of one person and target share one reading of the directory, made after all of them were read.
  const asked = new Map<string, Promise<Facts>>()
  return Promise.all(
    rows.map(async (row): Promise<ListedGrant> => {
      const terms = termsOf(row)
      if (row.endReason) return { ...row, terms, stopped: row.endReason as EndReason, admission: undefined }
      const key = JSON.stringify([row.accountId, row.resource, row.targetId])
      const asking = asked.get(key) ?? readFacts(core, terms)
      asked.set(key, asking)
      const facts = await asking
      const decision = await checkGrant(core, { ...row, facts })
      if (typeof decision !== 'string') return { ...row, terms, stopped: undefined, admission: decision }
      const stoppedBy = (decision === 'binding_changed' && changedIntegration(terms, facts)) || null
      return { ...row, terms, stopped: decision, stoppedBy, admission: undefined }
    }),
  )
}

/** Lists grants, newest first, each with its state as of now. */
export function listGrants(core: Core, filter: GrantFilter, { limit, after, open }: GrantPage): Promise<ListedGrant[]> {
  let query = whereOpen(core, selectGrants(core.db, filter), open)
  if (after) {
    const last = selectGrants(core.db, { ids: [after] }).select(['createdAt', 'id'])
    query = query.where(sql`(grants.created_at, grants.id)`, '<', sql`${last}`)
  }
  return readGrants(core, query, { offset: 0, limit })
}

/** The same for people: searched, counted and in numbered pages. */
export function searchGrants(core: Core, filter: GrantFilter, search: GrantSearch): Promise<NumberedPage<ListedGrant>> {
  const { text, titled, open, byName } = search
  let query = whereOpen(core, selectGrants(core.db, filter), open)
  if (text) {
    query = query.where(({ or, exists, selectFrom }) =>
      or([
        holdsText(filter.binding ? ['label'] : ['label', 'targetId'], text),
        exists(
          selectFrom('clients')
            .whereRef('clients.id', '=', 'clientId')
            .where(holdsText(['name'], text))
            .select('id'),
        ),
        sql<boolean>`kind || '/' || target_id = any(${titled.map(({ kind, id }) => `${kind}/${id}`)})`,
        ...(filter.accountId === undefined ? [namesPerson('grants.accountId', text)] : []),
      ]),
    )
  }
  return countedPage(search, async (slice) => {
    const { total } = await query.select(sql<number>`count(*)::int`.as('total')).executeTakeFirstOrThrow()
    return { total, rows: total > slice.offset ? await readGrants(core, query, slice, byName) : [] }
  })
}
