import { randomUUID } from 'node:crypto'
import { type AdminRoutes, found, idSchema, nameSchema, needed } from '@roomkey/admin-api'
import { z } from 'zod'
import { sourceBinding } from '../../evidence/sources.js'
import { carryNames } from '../source.js'
import { requireWorkspace } from '../workspace.js'
import { recordRoutes } from './record.js'
import { WORKSPACE_PATH, workspaceParams } from './workspaces.js'

export function integrationRoutes(admin: AdminRoutes): void {
  recordRoutes(admin, {
    noun: 'integration',
    path: `${WORKSPACE_PATH}/integrations/:id`,
    params: workspaceParams.extend({ id: idSchema }),
    // Strict, so that a credential sent along by mistake is refused.
    body: z.strictObject({ name: nameSchema, provider: nameSchema, environment: idSchema }).partial(),
    row: z.object({ id: z.string(), name: z.string(), provider: z.string(), environment: z.string() }),
    find: (db, key) =>
      db
        .selectFrom('integrations')
        .select(['id', 'name', 'provider', 'environmentId as environment'])
        .where((row) => row.and(key))
        .executeTakeFirst(),

    async save({ db, directory }, key, fields) {
      const workspace = await requireWorkspace(directory, key.workspaceId)
      const before = workspace.integrations.find(({ id }) => id === key.id)
      const name = fields.name ?? before?.name ?? key.id
      const provider = needed(fields.provider ?? before?.provider, 'provider')
      const environment = needed(fields.environment ?? before?.environment, 'environment')
      found(
        workspace.environments.find(({ id }) => id === environment),
        'environment',
      )
      if (name === before?.name && provider === before.provider && environment === before.environment) return

      const after = { name, provider, environmentId: environment, revision: randomUUID() }
      await db
        .insertInto('integrations')
        .values({ ...key, ...after })
        .onConflict((existing) => existing.columns(['workspaceId', 'id']).doUpdateSet(after))
        .execute()

      // An edit in place takes its evidence along to the new revision. A move leaves it behind.
      if (!before) return
      if (environment !== before.environment) {
        return carryNames(db, workspace, await requireWorkspace(directory, key.workspaceId))
      }
      await db
        .updateTable('evidenceSources')
        .set({ binding: sourceBinding(workspace, { ...before, revision: after.revision }) })
        .where('binding', '=', sourceBinding(workspace, before))
        .execute()
    },

    async remove({ db }, key) {
      await db
        .deleteFrom('integrations')
        .where((row) => row.and(key))
        .execute()
    },

    bound: ['name', 'provider', 'environment'],
    dependants: ({ id }) => ({ integrationId: id }),
    evidence: ({ workspaceId, id }) => ({ workspaceId, integrationId: id }),
  })
}
