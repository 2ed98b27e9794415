import { accountIdSchema } from '@roomkey/directory'
import { type Core, explain, type GrantFilter, type ListedGrant, listGrants, revokeGrants } from '@roomkey/grants'
import { ACCESS_LEVELS, CONNECTION_TYPES } from '@roomkey/resource'
import { word } from '@roomkey/settings'
import { z } from 'zod'
import { actorOf } from './actor.js'
import { found } from './checks.js'
import { noContent } from './delete-route.js'
import { flagSchema } from './fields.js'
import { nextSchema, pageById } from './paging.js'
import type { AdminRoutes } from './routes.js'
import { filterOf, searchSchema } from './search.js'

export const connectionSchema = z.object({
  id: z.string(),
  type: z.enum(CONNECTION_TYPES),
  account: z.string(),
  client: z.object({ id: z.string(), name: z.string().nullable() }).nullable().describe('Clients choose their names.'),
  label: z.string().nullable().describe('The name of a service, or of a personal access token.'),
  identityProvider: z.string().nullable().describe('The issuer that approved it, if no person did.'),
  resource: z.string(),
  project: z.object({ kind: z.string(), id: z.string(), access: z.enum(ACCESS_LEVELS) }).nullable(),
  workspace: z
    .object({
      id: z.string(),
      mode: z.string(),
      environment: z.string().optional(),
      integrations: z.array(z.object({ id: z.string(), name: z.string() })).optional(),
    })
    .nullable(),
  scopes: z.array(z.string()).describe('As approved.'),
  scopesNow: z.array(z.string()).describe('Those of them that the account’s present role allows.'),
  state: z
    .enum(['pending', 'active', 'stopped'])
    .describe('By the live decision, as of this request. `pending` until the client has exchanged its code.'),
  reason: z.string().nullable().describe('Why it stopped, as a fixed word.'),
  explanation: z.string().nullable().describe('The same, as a sentence to show.'),
  approvedAt: z.date(),
  lastUsedAt: z.date().nullable().describe('Written at most once a minute.'),
  expiresAt: z.date().nullable(),
  endedAt: z.date().nullable(),
})
type Connection = z.output<typeof connectionSchema>

export const connectionPageSchema = z.object({ connections: z.array(connectionSchema), next: nextSchema })
export const grantPaging = {
  open: flagSchema.optional().describe('`true` leaves out those that ended or expired; `false` gives only those.'),
  after: z.uuid().optional().describe('The `next` of the page before.'),
}

function connectionOf({ settings }: Core, grant: ListedGrant): Connection {
  const { id, type, label, scopes, clientId, stopped, lastUsedAt, expiresAt, endedAt } = grant
  const { resource, workspaceId, selection } = grant.terms
  return {
    id,
    type,
    label,
    scopes,
    scopesNow: [...(grant.admission?.scopes ?? [])],
    lastUsedAt,
    expiresAt,
    endedAt,
    identityProvider: grant.identityProvider,
    account: grant.accountId,
    client: clientId ? { id: clientId, name: grant.clientName } : null,
    resource: settings.urls.urlOf(resource),
    project: resource.type === 'project' ? resource : null,
    workspace:
      workspaceId && selection
        ? { id: workspaceId, ...selection, integrations: selection.integrations?.slice() }
        : null,
    state: stopped ? 'stopped' : grant.uncollected ? 'pending' : 'active',
    reason: stopped ?? null,
    explanation: stopped ? explain(stopped) : null,
    approvedAt: grant.createdAt,
  }
}

export async function connectionPage(
  core: Core,
  filter: GrantFilter,
  { limit, after, open }: { limit: number; after?: string | undefined; open?: boolean | undefined },
): Promise<z.output<typeof connectionPageSchema>> {
  const { page, next } = pageById(await listGrants(core, filter, { limit: limit + 1, after, open }), limit)
  return { connections: page.map((grant) => connectionOf(core, grant)), next }
}

export async function findConnection(core: Core, filter: GrantFilter): Promise<Connection> {
  return found((await connectionPage(core, filter, { limit: 1 })).connections[0], 'connection')
}

export function connectionRoutes(admin: AdminRoutes): void {
  const core = admin.roomkey
  const search = searchSchema.extend({
    type: word(CONNECTION_TYPES).optional(),
    client: z
      .string()
      .regex(/^[!-~]{1,2000}$/, 'give a client’s id')
      .optional(),
    ...grantPaging,
  })
  admin.get(
    '/connections',
    { schema: { summary: 'List connections', querystring: search, response: { 200: connectionPageSchema } } },
    async ({ query }) => {
      const filter = await filterOf(core, query)
      return connectionPage(core, { ...filter, type: query.type, clientId: query.client }, query)
    },
  )

  const one = {
    params: z.object({ id: z.string() }),
    querystring: z.strictObject({
      account: accountIdSchema.optional().describe('Acts for this account: any other’s connection is a 404.'),
    }),
  }
  admin.get(
    '/connections/:id',
    { schema: { summary: 'Get a connection', ...one, response: { 200: connectionSchema } } },
    ({ params, query }) => findConnection(core, { ids: [params.id], accountId: query.account }),
  )
  admin.delete(
    '/connections/:id',
    { schema: { summary: 'Revoke a connection', ...one, response: noContent } },
    async (request, reply) => {
      const { params, query } = request
      const filter = { ids: [params.id], accountId: query.account }
      // Looked up only afterwards, so that revoking works while the directory is down.
      const ended = await revokeGrants(
        core,
        filter,
        query.account ? 'revoked_by_person' : 'revoked_by_admin',
        actorOf(request),
      )
      if (ended === 0) await findConnection(core, filter)
      return reply.code(204).send(null)
    },
  )
}
