import { type AdminRoutes, deleteRoute, found } from '@roomkey/admin-api'
import { type Change, type Core, HttpError } from '@roomkey/grants'
import { word } from '@roomkey/settings'
import { pagingOutput, ToolError } from '@roomkey/tools'
import { z } from 'zod'
import { findIncident, incidentSchema, incidentSearch, listIncidents } from '../../evidence/incidents.js'
import type { IsName } from '../../evidence/names.js'
import { rawSampleSchema, redact } from '../../evidence/redact.js'
import { findReplay, replaySchema } from '../../evidence/repairs.js'
import { REPLAY_OUTCOMES, sampleSchema } from '../../evidence/sample.js'
import { relyOnWorkspace, requireWorkspace, workspaceIdSchema } from '../workspace.js'
import { WORKSPACE_PATH } from './workspaces.js'

export const INCIDENT_PATH = `${WORKSPACE_PATH}/incidents/:id`
export const incidentParams = z.object({ workspaceId: workspaceIdSchema, id: z.string() })

type Found = NonNullable<Awaited<ReturnType<typeof findIncident>>>

/** Works on an incident of this workspace, which nobody else can change or delete meanwhile. */
export function withIncident<Result>(
  core: Core,
  { workspaceId, id }: z.output<typeof incidentParams>,
  work: (change: Change, incident: Found) => Promise<Result>,
): Promise<Result> {
  return relyOnWorkspace(core, workspaceId, async (change, workspace) => {
    const incident = found(await findIncident(change.db, found(workspace, 'workspace'), id), 'incident')
    const row = change.db.selectFrom('incidents').select('id').where('id', '=', incident.id)
    found(await row.forNoKeyUpdate().executeTakeFirst(), 'incident')
    return work(change, incident)
  })
}

/** `DELETE` of a row that hangs on an incident. */
export function deletePartRoute(admin: AdminRoutes, noun: 'replay' | 'proposal'): void {
  const schema = { summary: `Delete an incident’s ${noun}`, params: incidentParams }
  deleteRoute(admin, `${INCIDENT_PATH}/${noun}`, schema, async (params) => {
    const deleted = await withIncident(admin.roomkey, params, ({ db }, { id }) =>
      db.deleteFrom(`${noun}s`).where('incidentId', '=', id).returning('incidentId').executeTakeFirst(),
    )
    found(deleted, noun)
  })
}

const inQuery = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess((text) => (text === undefined ? undefined : Number(text)), schema)

export function incidentRoutes(admin: AdminRoutes, isName: IsName): void {
  const core = admin.roomkey
  const params = incidentParams
  const { status, limit } = incidentSearch.shape

  admin.get(
    `${WORKSPACE_PATH}/incidents`,
    {
      schema: {
        summary: 'List a workspace’s incidents',
        params: params.omit({ id: true }),
        querystring: incidentSearch.extend({ status: inQuery(status), limit: inQuery(limit) }).strict(),
        response: { 200: z.object({ incidents: z.array(incidentSchema), ...pagingOutput }) },
      },
    },
    async ({ params, query }) =>
      listIncidents(core.db, await requireWorkspace(core.directory, params.workspaceId), query).catch((error) => {
        throw error instanceof ToolError ? new HttpError(400, 'invalid_request', error.message) : error
      }),
  )

  const incident = { 200: incidentSchema.extend({ sample: sampleSchema }) }
  admin.get(INCIDENT_PATH, { schema: { summary: 'Get an incident', params, response: incident } }, ({ params }) =>
    withIncident(core, params, async (_, incident) => incident),
  )
  deleteRoute(
    admin,
    INCIDENT_PATH,
    { summary: 'Delete an incident, with its replay and proposal', params },
    async (params) => {
      await withIncident(core, params, ({ db }, { id }) => db.deleteFrom('incidents').where('id', '=', id).execute())
    },
  )

  const path = `${INCIDENT_PATH}/replay`
  const body = rawSampleSchema.extend({ outcome: word(REPLAY_OUTCOMES) })
  const response = { 200: replaySchema }
  admin.get(path, { schema: { summary: 'Get an incident’s replay', params, response } }, ({ params }) =>
    withIncident(core, params, async ({ db }, { id }) => found(await findReplay(db, id), 'replay')),
  )
  admin.put(path, { schema: { summary: 'Report a replay', params, body, response } }, ({ params, body }) => {
    const replay = { outcome: body.outcome, sample: redact(body, isName), replayedAt: core.now() }
    return withIncident(core, params, async ({ db }, { id }) => {
      await db
        .insertInto('replays')
        .values({ incidentId: id, ...replay })
        .onConflict((existing) => existing.column('incidentId').doUpdateSet(replay))
        .execute()
      return found(await findReplay(db, id), 'replay')
    })
  })
  deletePartRoute(admin, 'replay')
}
