import type { Db, Tables } from '@roomkey/db'
import { instant, word } from '@roomkey/settings'
import { pageOf, pagingInput, readCursor } from '@roomkey/tools'
import { type SelectQueryBuilder, sql } from 'kysely'
import { z } from 'zod'
import { maskRoute, sampleOf } from './earlier-samples.js'
import { hasRoute } from './route-filter.js'
import { INCIDENT_KINDS, type Sample } from './sample.js'
import type { NamedSource, SourceNames } from './source-names.js'
import { isWithin, type Place } from './sources.js'

export const PROPOSAL_STATES = ['proposed', 'approved', 'declined'] as const
export type ProposalState = (typeof PROPOSAL_STATES)[number]
const REPAIR_STATES = ['none', ...PROPOSAL_STATES] as const

export const incidentSchema = z.object({
  id: z.string(),
  integration: z.string(),
  kind: z.string(),
  method: z.string(),
  route: z.string(),
  status: z.int().nullable().describe('The provider’s HTTP status, if it answered.'),
  occurred_at: z.string(),
  repair: z.enum(REPAIR_STATES),
})
export type Incident = z.output<typeof incidentSchema>
export type SampledIncident = Incident & { sample: Sample }
/** Enough to reach what hangs on an incident. */
export type IncidentRef = NamedSource & { readonly id: string }

export const incidentSearch = z.object({
  integration: z.string().trim().optional().describe('Only this integration’s, by id.'),
  kind: word(INCIDENT_KINDS).optional(),
  status: z.int().min(100).max(599).optional().describe('Only those with this HTTP status.'),
  route: z.string().trim().max(2000).optional().describe('Only this route, exactly as an incident gives it.'),
  repair: word(REPAIR_STATES).optional().describe('Only those whose repair has come this far.'),
  since: instant.optional().describe('From this moment on, such as 2026-03-01T09:30:00Z.'),
  until: instant.optional().describe('Before this moment.'),
  ...pagingInput,
})

const idSchema = z.guid()
const positionSchema = z.tuple([z.iso.datetime(), idSchema])
const COLUMNS = [
  'i.id',
  'i.kind',
  'i.method',
  'i.route',
  'i.status',
  'i.repair',
  'i.occurredAt',
  'i.wholeNames',
] as const
const OF_SOURCE = ['s.id as sourceId', 's.namesDigest', 's.integrationId as integration'] as const

type Row = Omit<Incident, 'occurred_at'> & NamedSource & { occurredAt: Date; wholeNames: boolean | null }
type Joined = Tables & { i: Tables['incidents']; s: Tables['evidenceSources'] }

async function present(db: Db, row: Row, namesFor: SourceNames): Promise<Incident> {
  const { id, integration, kind, method, status, repair } = row
  const route = row.wholeNames ? row.route : maskRoute(row.route, await namesFor(db, row))
  return { id, integration, kind, method, route, status, occurred_at: row.occurredAt.toISOString(), repair }
}

/** Newest first. It reads at most one page from each integration's index, so its cost does not grow with the table. */
export async function listIncidents(
  db: Db,
  place: Place,
  { integration, kind, status, route, repair, since, until, cursor, limit }: z.output<typeof incidentSearch>,
  namesFor: SourceNames,
): Promise<{ incidents: Incident[]; next_cursor?: string }> {
  const after = readCursor(cursor, positionSchema)
  const searched = { ...place, integrations: place.integrations.filter(({ id }) => !integration || id === integration) }
  let ofSource = db.selectFrom('incidents as i').select(COLUMNS).where('i.sourceId', '=', sql.ref<string>('s.id'))
  if (kind) ofSource = ofSource.where('i.kind', '=', kind)
  if (status) ofSource = ofSource.where('i.status', '=', status)
  if (route) ofSource = ofSource.where(await hasRoute(db, searched, route, namesFor))
  if (repair) ofSource = ofSource.where('i.repair', '=', repair)
  if (since) ofSource = ofSource.where('i.occurredAt', '>=', since)
  if (until) ofSource = ofSource.where('i.occurredAt', '<', until)
  if (after) ofSource = ofSource.where(sql<boolean>`(i.occurred_at, i.id) < (${new Date(after[0])}, ${after[1]})`)
  const newest = ofSource.orderBy('i.occurredAt', 'desc').orderBy('i.id', 'desc')

  const found = await db
    .selectFrom('evidenceSources as s')
    .crossJoinLateral(newest.limit(limit + 1).as('i'))
    .select([...COLUMNS, ...OF_SOURCE])
    .where(isWithin(searched))
    .orderBy('i.occurredAt', 'desc')
    .orderBy('i.id', 'desc')
    .limit(limit + 1)
    .execute()
  const { rows, ...more } = pageOf(found, limit, ({ occurredAt, id }) => [occurredAt, id])
  const incidents = []
  for (const row of rows) incidents.push(await present(db, row, namesFor))
  return { incidents, ...more }
}

function incidentIn(db: Db, place: Place, id: string): SelectQueryBuilder<Joined, 'i' | 's', object> | undefined {
  if (!idSchema.safeParse(id).success) return undefined
  return db
    .selectFrom('incidents as i')
    .innerJoin('evidenceSources as s', 's.id', 'i.sourceId')
    .where('i.id', '=', id)
    .where(isWithin(place))
}

/** Replays and proposals hang on an incident, so this is the way in to them. */
export async function findIncident(db: Db, place: Place, id: string): Promise<IncidentRef | undefined> {
  return incidentIn(db, place, id)?.select(['i.id', 'i.sourceId', 's.namesDigest']).executeTakeFirst()
}

export async function readIncident(
  db: Db,
  place: Place,
  id: string,
  namesFor: SourceNames,
): Promise<SampledIncident | undefined> {
  const row = await incidentIn(db, place, id)
    ?.select([...COLUMNS, ...OF_SOURCE, 'i.sample'])
    .executeTakeFirst()
  return row && { ...(await present(db, row, namesFor)), sample: await sampleOf(db, row, namesFor) }
}
