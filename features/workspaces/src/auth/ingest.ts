import { digest, type Tables } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import { bearerOf, HttpError, invalidRequest, needsBearer, perMinute, speakJson, tooManyRequests } from '@roomkey/http'
import { instant, word } from '@roomkey/settings'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Selectable } from 'kysely'
import { z } from 'zod'
import type { Names } from '../evidence/names.js'
import { rawSampleSchema, redact } from '../evidence/redact.js'
import { INCIDENT_KINDS, type Sample } from '../evidence/sample.js'
import type { SourceNames } from '../evidence/source-names.js'
import { environmentBinding } from '../evidence/sources.js'
import { sourceOf } from './source.js'
import { relyOnWorkspace } from './workspace.js'

const TOKEN_COLUMNS = ['id', 'workspaceId', 'environmentId', 'binding'] as const
type IngestToken = Pick<Selectable<Tables['ingestTokens']>, (typeof TOKEN_COLUMNS)[number]>
type Report = Omit<z.output<typeof incidentSchema>, keyof typeof rawSampleSchema.shape>

const CLOCK_SKEW_MS = 10 * 60_000
const KIND_OF_STATUS: Record<number, string> = {
  401: 'auth',
  403: 'auth',
  408: 'timeout',
  429: 'rate_limit',
  504: 'timeout',
}

const incidentSchema = rawSampleSchema.extend({
  integration: z.string().trim(),
  key: z.string().trim().min(1).max(500).or(z.int().transform(String)).nullish(),
  kind: word(INCIDENT_KINDS).nullish(),
  occurredAt: instant.nullish(),
})

function kindOf({ response, error_code = '' }: Sample): string {
  if (response) return KIND_OF_STATUS[response.status] ?? 'http'
  return /timed?_?out/i.test(error_code) ? 'timeout' : 'connection'
}

function unauthorized(): HttpError {
  const message = 'Send an ingest token as a bearer token. One ends when its environment is deleted or changes mode.'
  return needsBearer(message)
}

/** This never sees the raw sample, only a function that gives the redacted one, so nothing raw can reach a statement. */
function store(
  core: Core,
  token: IngestToken,
  report: Report,
  namesFor: SourceNames,
  redacted: (names: Names) => Sample,
): Promise<{ id: string; fresh: boolean }> {
  const { workspaceId, environmentId } = token
  return relyOnWorkspace(core, workspaceId, async ({ db }, workspace) => {
    if (!workspace || environmentBinding(workspace, environmentId) !== token.binding) throw unauthorized()
    const integration = workspace.integrations.find(({ id }) => id === report.integration)
    if (integration?.environment !== environmentId) {
      throw new HttpError(404, 'not_found', 'There is no such integration in this token’s environment.')
    }

    const source = await sourceOf(db, workspace, integration)
    const { sourceId } = source
    const sample = redacted(await namesFor(db, source))
    const status = sample.response?.status
    const keyHash = report.key ? digest(`${sourceId} ${report.key}`) : null
    const kind = report.kind ?? kindOf(sample)
    const { method, route } = sample.request
    const times = { occurredAt: report.occurredAt ?? core.now(), receivedAt: core.now() }
    const added = await db
      .insertInto('incidents')
      .values({ sourceId, keyHash, kind, method, route, status, sample, wholeNames: true, ...times })
      .onConflict((existing) => existing.doNothing())
      .returning('id')
      .executeTakeFirst()
    if (added) return { id: added.id, fresh: true }
    const earlier = db.selectFrom('incidents').select('id').where('sourceId', '=', sourceId)
    return { ...(await earlier.where('keyHash', '=', keyHash).executeTakeFirstOrThrow()), fresh: false }
  })
}

/** The one thing that an ingest token can do. */
export function ingestRoutes(scope: FastifyInstance, namesFor: SourceNames, incidentsPerMinute: number): void {
  const core = scope.roomkey
  const overLimit = perMinute(incidentsPerMinute, core.now)
  const tokens = new WeakMap<FastifyRequest, IngestToken>()
  speakJson(scope, scope.roomkey.settings.limits)

  // Before the body is read.
  async function onRequest(request: FastifyRequest): Promise<void> {
    const hash = digest(bearerOf(request.headers.authorization) ?? '')
    const token = await core.byKey
      .selectFrom('ingestTokens')
      .select(TOKEN_COLUMNS)
      .where('hash', '=', hash)
      .executeTakeFirst()
    if (!token) throw unauthorized()
    const seconds = overLimit(token.id)
    if (seconds) throw tooManyRequests(seconds)
    tokens.set(request, token)
  }

  scope.post('/incidents', { onRequest }, async (request, reply) => {
    const token = tokens.get(request)
    if (!token) throw unauthorized()
    const { integration, key, kind, occurredAt, ...raw } = incidentSchema.parse(request.body)
    if (occurredAt && occurredAt.getTime() > core.now().getTime() + CLOCK_SKEW_MS) {
      throw invalidRequest('occurredAt: this is in the future; check the collector’s clock')
    }
    const report = { integration, key, kind, occurredAt }
    const { id, fresh } = await store(core, token, report, namesFor, (names) => redact(raw, names))
    return reply.code(fresh ? 201 : 200).send({ id })
  })
}
