import { type AdminRoutes, deleteRoute, found } from '@roomkey/admin-api'
import type { Actor, Core } from '@roomkey/grants'
import { invalidRequest } from '@roomkey/http'
import { pagingOutput, ToolError } from '@roomkey/tools'
import { z } from 'zod'
import { incidentSchema, incidentSearch, listIncidents, readIncident } from '../../evidence/incidents.js'
import { sampleSchema } from '../../evidence/sample.js'
import type { SourceNames } from '../../evidence/source-names.js'
import { withIncident } from '../incident-lock.js'
import { changedIn } from '../trail.js'
import { requireWorkspace, workspaceIdSchema } from '../workspace.js'
import { WORKSPACE_PATH } from './workspaces.js'

export const INCIDENT_PATH = `${WORKSPACE_PATH}/incidents/:id`
export const incidentParams = z.object({ workspaceId: workspaceIdSchema, id: z.string() })

type Deleted = 'incident' | 'replay' | 'proposal'

/** A proposal goes with its incident, so deleting either withdraws it, which the workspace's owners get to see. */
async function deleteFromIncident(
  core: Core,
  noun: Deleted,
  params: z.output<typeof incidentParams>,
  actor: Actor,
): Promise<void> {
  await withIncident(core, params, async ({ db, audit }, { id }, workspace) => {
    const drop = (table: 'replays' | 'proposals'): Promise<unknown> =>
      db.deleteFrom(table).where('incidentId', '=', id).returning('incidentId').executeTakeFirst()
    if (noun === 'replay') return found(await drop('replays'), noun)
    const withdrawn = await drop('proposals')
    if (withdrawn) audit({ ...changedIn(workspace, 'repair_withdrawn'), actor, subject: id })
    return noun === 'proposal' ? found(withdrawn, noun) : db.deleteFrom('incidents').where('id', '=', id).execute()
  })
}

/** `DELETE` of a row that hangs on an incident. */
export function deletePartRoute(admin: AdminRoutes, noun: 'replay' | 'proposal'): void {
  const schema = { summary: `Delete an incident’s ${noun}`, params: incidentParams }
  deleteRoute(admin, `${INCIDENT_PATH}/${noun}`, schema, (params, actor) =>
    deleteFromIncident(admin.roomkey, noun, params, actor),
  )
}

const inQuery = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z.preprocess((text) => (text === undefined ? undefined : Number(text)), schema)

export function incidentRoutes(admin: AdminRoutes, namesFor: SourceNames): void {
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
      listIncidents(core.db, await requireWorkspace(core.directory, params.workspaceId), query, namesFor).catch(
        (error) => {
          throw error instanceof ToolError ? invalidRequest(error.message) : error
        },
      ),
  )

  const incident = { 200: incidentSchema.extend({ sample: sampleSchema }) }
  admin.get(
    INCIDENT_PATH,
    { schema: { summary: 'Get an incident', params, response: incident } },
    async ({ params }) => {
      const workspace = await requireWorkspace(core.directory, params.workspaceId)
      return found(await readIncident(core.db, workspace, params.id, namesFor), 'incident')
    },
  )
  deleteRoute(
    admin,
    INCIDENT_PATH,
    { summary: 'Delete an incident, with its replay and proposal', params },
    (params, actor) => deleteFromIncident(core, 'incident', params, actor),
  )
}
