import { randomUUID } from 'node:crypto'
import { type AdminRoutes, idSchema, nameSchema, needed } from '@roomkey/admin-api'
import type { Db } from '@roomkey/db'
import { MODES } from '@roomkey/directory'
import { word } from '@roomkey/settings'
import { z } from 'zod'
import { carryNames } from '../source.js'
import { requireWorkspace } from '../workspace.js'
import { recordRoutes } from './record.js'
import { WORKSPACE_PATH, workspaceParams } from './workspaces.js'

const params = workspaceParams.extend({ id: idSchema })

function endIngestTokens(db: Db, { workspaceId, id }: z.output<typeof params>): Promise<unknown> {
  return db.deleteFrom('ingestTokens').where('workspaceId', '=', workspaceId).where('environmentId', '=', id).execute()
}

export function environmentRoutes(admin: AdminRoutes): void {
  recordRoutes(admin, {
    noun: 'environment',
    path: `${WORKSPACE_PATH}/environments/:id`,
    params,
    body: z.strictObject({ name: nameSchema, mode: word(MODES) }).partial(),
    row: z.object({ id: z.string(), name: z.string(), mode: z.enum(MODES) }),
    find: (db, key) =>
      db
        .selectFrom('environments')
        .select(['id', 'name', 'mode'])
        .where((row) => row.and(key))
        .executeTakeFirst(),
    async save({ db, directory }, key, fields, before) {
      const workspace = await requireWorkspace(directory, key.workspaceId)
      const after = { name: fields.name ?? before?.name ?? key.id, mode: needed(fields.mode ?? before?.mode, 'mode') }
      const flipped = before !== undefined && before.mode !== after.mode
      await db
        .insertInto('environments')
        .values({ ...key, ...after })
        .onConflict((existing) =>
          existing.columns(['workspaceId', 'id']).doUpdateSet({ ...after, ...(flipped && { revision: randomUUID() }) }),
        )
        .execute()
      if (!flipped) return
      await endIngestTokens(db, key)
      await carryNames(db, workspace, await requireWorkspace(directory, key.workspaceId))
    },
    async remove({ db }, key) {
      await db
        .deleteFrom('environments')
        .where((row) => row.and(key))
        .execute()
      await endIngestTokens(db, key)
    },
    bound: ['mode'],
    evidence: ({ workspaceId, id }) => ({ workspaceId, environmentId: id }),
  })
}
