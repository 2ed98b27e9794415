import {
  type AdminRoutes,
  actorOf,
  connectionPage,
  connectionPageSchema,
  connectionSchema,
  findConnection,
  found,
  grantPaging,
  limitSchema,
} from '@roomkey/admin-api'
import { accountIdSchema } from '@roomkey/directory'
import { z } from 'zod'
import { createPersonalToken, personalTokenRequest } from './create.js'

const PATH = '/accounts/:id/tokens'
const params = z.object({ id: accountIdSchema })
const querystring = z.strictObject({ limit: limitSchema, ...grantPaging })
const created = connectionSchema.extend({ token: z.string().describe('Shown only here. Roomkey keeps its hash.') })

/** A token is a connection, so `DELETE /connections/{id}` revokes it. */
export function tokenRoutes(admin: AdminRoutes): void {
  const core = admin.roomkey

  admin.post(
    PATH,
    {
      schema: {
        summary: 'Create a personal access token',
        params,
        body: personalTokenRequest,
        response: { 201: created },
      },
    },
    async (request, reply) => {
      const { id, token } = await createPersonalToken(core, request.params.id, request.body, {
        actor: actorOf(request),
      })
      return reply.code(201).send({ ...(await findConnection(core, { ids: [id] })), token })
    },
  )

  admin.get(
    PATH,
    {
      schema: { summary: 'List personal access tokens', params, querystring, response: { 200: connectionPageSchema } },
    },
    async ({ params, query }) => {
      found(await core.directory.account(params.id), 'account')
      return connectionPage(core, { accountId: params.id, personal: true }, query)
    },
  )
}
