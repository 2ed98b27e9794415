import {
  type AdminRoutes,
  actorOf,
  attributesSchema,
  checkKind,
  checkWritable,
  deleteRoute,
  found,
  idSchema,
  nameSchema,
} from '@roomkey/admin-api'
import { accountIdSchema, tenantIdSchema } from '@roomkey/directory'
import {
  changeEndingAll,
  deleteFeatureRows,
  endBrokenGrants,
  projectDeleted,
  rememberTenant,
  targetBinding,
  thinOutProject,
} from '@roomkey/grants'
import { conflict } from '@roomkey/http'
import { instant } from '@roomkey/settings'
import { z } from 'zod'
import { folderSchema } from '../folder-name.js'

export const PROJECT_PATH = '/projects/:kind/:id'
export const projectParams = z.object({ kind: idSchema, id: idSchema })

const body = z
  .strictObject({
    title: nameSchema,
    folder: folderSchema.nullable(),
    createdAt: instant
      .nullable()
      .describe('Now unless given; `null` for a legacy record. Once set, it can only be cleared.'),
    createdBy: accountIdSchema
      .nullable()
      .describe('Who made it, not its present owner. Once set, it can only be cleared.'),
    tenant: tenantIdSchema.nullable().describe('The customer that owns it, whose policy then holds for it.'),
    attributes: attributesSchema,
  })
  .partial()

const project = z.object({
  kind: z.string(),
  id: z.string(),
  title: z.string(),
  folder: z.string().nullable(),
  createdAt: z.date().nullable(),
  createdBy: z.string().nullable(),
  tenant: z.string().nullable(),
  attributes: z.record(z.string(), z.string()),
})

export function projectRoutes(admin: AdminRoutes): void {
  const core = admin.roomkey
  const params = projectParams
  const onRequest = async (): Promise<void> => checkWritable(core, 'projects')
  const response = { 200: project }

  admin.get(PROJECT_PATH, { onRequest, schema: { summary: 'Get a project', params, response } }, async ({ params }) =>
    found(
      await core.db
        .selectFrom('projects')
        .selectAll()
        .where((row) => row.and(params))
        .executeTakeFirst(),
      'project',
    ),
  )

  admin.put(
    PROJECT_PATH,
    { onRequest, schema: { summary: 'Create or update a project', params, body, response } },
    async (request) => {
      const { params, body } = request
      checkKind(core, params.kind)
      const { createdAt, createdBy } = body
      const { result } = await changeEndingAll(core, actorOf(request), async (change, endAll) => {
        const before = await change.db
          .selectFrom('projects')
          .select(['createdAt', 'createdBy'])
          .where((row) => row.and(params))
          .forNoKeyUpdate()
          .executeTakeFirst()
        const saved = await change.db
          .insertInto('projects')
          .values({ ...params, title: params.id, createdAt: core.now(), ...body })
          .onConflict((existing) =>
            existing
              .columns(['kind', 'id'])
              .doUpdateSet({ id: params.id, ...body })
              .where((row) =>
                row.and([
                  ...(createdAt
                    ? [row(row.fn.coalesce('projects.createdAt', 'excluded.createdAt'), '=', createdAt)]
                    : []),
                  ...(createdBy
                    ? [row(row.fn.coalesce('projects.createdBy', 'excluded.createdBy'), '=', createdBy)]
                    : []),
                ]),
              ),
          )
          .returningAll()
          .executeTakeFirst()
        if (!saved)
          throw conflict('createdAt and createdBy cannot change once set. For a new project, delete this one first.')
        const wasComplete = before && targetBinding({ project: { ...params, ...before } }, core.settings)
        if (wasComplete && !targetBinding({ project: saved }, core.settings)) {
          await endAll({ project: params }, 'project_incomplete')
        } else if (!wasComplete) {
          // The record is new or was incomplete, so any grant that is left over is for another.
          await endBrokenGrants(core, change, { project: params })
        }
        return saved
      })
      return result
    },
  )

  deleteRoute(admin, PROJECT_PATH, { onRequest, summary: 'Delete a project', params }, async (params, actor) => {
    await thinOutProject(core, params)
    await changeEndingAll(core, actor, async (change, endAll) => {
      const deleted = found(
        await change.db
          .deleteFrom('projects')
          .where((row) => row.and(params))
          .returningAll()
          .executeTakeFirst(),
        'project',
      )
      await deleteFeatureRows(change.db, core.settings, { project: params })
      await endAll({ project: params }, 'not_a_member')
      change.audit(projectDeleted(params, await rememberTenant(core, change.db, deleted)))
    })
  })

  // A host with a directory of its own deletes the project there, and what Roomkey kept about it here.
  deleteRoute(
    admin,
    `${PROJECT_PATH}/content`,
    { summary: 'Delete what features keep about a project', params },
    async (params) => {
      await thinOutProject(core, params)
      await core.db.transaction().execute((db) => deleteFeatureRows(db, core.settings, { project: params }))
    },
  )
}
