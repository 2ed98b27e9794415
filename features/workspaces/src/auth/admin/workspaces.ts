import { type AdminRoutes, deleteRoute, found, idSchema, nameSchema, needed } from '@roomkey/admin-api'
import { accountIdSchema, ROLES } from '@roomkey/directory'
import { word } from '@roomkey/settings'
import { z } from 'zod'
import { changedIn } from '../trail.js'
import { requireWorkspace, workspaceIdSchema } from '../workspace.js'
import { deleteContent, type EvidenceOwner } from './forget-evidence.js'
import { recordRoutes } from './record.js'

export const WORKSPACE_PATH = '/workspaces/:workspaceId'
export const workspaceParams = z.object({ workspaceId: idSchema })

const anyWorkspace = z.object({ workspaceId: workspaceIdSchema })
const EVIDENCE_OWNERS: [noun: string, path: string, params: z.ZodType<EvidenceOwner>][] = [
  ['a workspace', '', anyWorkspace],
  ['an environment', '/environments/:environmentId', anyWorkspace.extend({ environmentId: workspaceIdSchema })],
  ['an integration', '/integrations/:integrationId', anyWorkspace.extend({ integrationId: workspaceIdSchema })],
]

export function workspaceRoutes(admin: AdminRoutes): void {
  recordRoutes(admin, {
    noun: 'workspace',
    path: WORKSPACE_PATH,
    params: workspaceParams,
    body: z.strictObject({ name: nameSchema }).partial(),
    row: z.object({ id: z.string(), name: z.string(), createdAt: z.date() }),
    find: (db, { workspaceId }) =>
      db.selectFrom('workspaces').selectAll().where('id', '=', workspaceId).executeTakeFirst(),
    save({ db }, { workspaceId: id }, fields, before) {
      const name = fields.name ?? before?.name ?? id
      return db
        .insertInto('workspaces')
        .values({ id, name, createdAt: admin.roomkey.now() })
        .onConflict((existing) => existing.column('id').doUpdateSet({ name }))
        .execute()
    },
    async remove({ db }, { workspaceId }) {
      await db.deleteFrom('workspaces').where('id', '=', workspaceId).execute()
      await db.deleteFrom('ingestTokens').where('workspaceId', '=', workspaceId).execute()
    },
    bound: [],
    evidence: ({ workspaceId }) => ({ workspaceId }),
  })

  // A host with a directory of its own deletes the record there, before or after it deletes the evidence here.
  for (const [noun, path, params] of EVIDENCE_OWNERS) {
    const schema = { summary: `Delete all the evidence of ${noun}`, params }
    deleteRoute(admin, `${WORKSPACE_PATH}${path}/content`, schema, (owner: EvidenceOwner, actor) =>
      deleteContent(admin.roomkey, owner, actor),
    )
  }

  recordRoutes(admin, {
    noun: 'workspace member',
    path: `${WORKSPACE_PATH}/members/:accountId`,
    params: workspaceParams.extend({ accountId: accountIdSchema }),
    body: z.strictObject({ role: word(ROLES) }).partial(),
    row: z.object({ role: z.enum(ROLES) }),
    find: (db, key) =>
      db
        .selectFrom('workspaceMembers')
        .select('role')
        .where((row) => row.and(key))
        .executeTakeFirst(),
    async save({ db, directory, audit }, key, fields, before) {
      const workspace = await requireWorkspace(directory, key.workspaceId)
      found(await directory.account(key.accountId), 'account')
      const role = needed(fields.role ?? before?.role, 'role')
      if (role !== before?.role) audit(changedIn(workspace, `shared_as_${role}`, key.accountId))
      await db
        .insertInto('workspaceMembers')
        .values({ ...key, role })
        .onConflict((existing) => existing.columns(['accountId', 'workspaceId']).doUpdateSet({ role }))
        .execute()
    },
    async remove({ db, directory, audit }, key) {
      audit(changedIn(await requireWorkspace(directory, key.workspaceId), 'unshared', key.accountId))
      await db
        .deleteFrom('workspaceMembers')
        .where((row) => row.and(key))
        .execute()
    },
    bound: ['role'],
    dependants: ({ accountId }) => ({ accountId }),
  })
}
