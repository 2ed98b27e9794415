import { type AdminRoutes, checkWritable, found, noContent } from '@roomkey/admin-api'
import { accountIdSchema, ROLES } from '@roomkey/directory'
import { word } from '@roomkey/settings'
import { z } from 'zod'
import { findMember, type MemberKey, share, unshare } from './members.js'
import { PROJECT_PATH, projectParams } from './project-routes.js'

const params = projectParams.extend({ account: accountIdSchema })
const body = z
  .strictObject({ role: word(ROLES), permissions: z.array(z.string().trim().min(1).max(200)).max(500) })
  .partial()
const response = { 200: z.object({ role: z.enum(ROLES), permissions: z.array(z.string()) }) }

const keyOf = ({ kind, id, account }: z.output<typeof params>): MemberKey => ({
  kind,
  projectId: id,
  accountId: account,
})

export function memberRoutes(admin: AdminRoutes): void {
  const core = admin.roomkey
  const path = `${PROJECT_PATH}/members/:account`
  const onRequest = async (): Promise<void> => checkWritable(core, 'projects')

  admin.get(path, { onRequest, schema: { summary: 'Get a project’s member', params, response } }, async ({ params }) =>
    found(await findMember(core.db, keyOf(params)), 'member'),
  )
  admin.put(path, { onRequest, schema: { summary: 'Share a project', params, body, response } }, ({ params, body }) =>
    share(core, keyOf(params), body),
  )
  admin.delete(
    path,
    { onRequest, schema: { summary: 'Unshare a project', params, response: noContent } },
    async ({ params }, reply) => {
      await unshare(core, keyOf(params))
      return reply.code(204).send(null)
    },
  )
}
