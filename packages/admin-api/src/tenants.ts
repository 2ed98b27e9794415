import { tenantIdSchema } from '@roomkey/directory'
import { clientListSchema, type TenantPolicy } from '@roomkey/grants'
import { ACCESS_LEVELS } from '@roomkey/resource'
import { secureUrl, word } from '@roomkey/settings'
import { sql } from 'kysely'
import { z } from 'zod'
import { actorOf } from './actor.js'
import { found } from './checks.js'
import { deleteRoute } from './delete-route.js'
import type { AdminRoutes } from './routes.js'

const NO_LIMITS: TenantPolicy = { clients: null, access: 'use', dpop: false, approve: null, identityProvider: null }
const APPROVE = ['destructive', 'writes'] as const

/** RFC 8414 §2 */
const issuer = secureUrl.max(1000).regex(/^[^?#\p{Cc}\p{Cs}]*$/u, 'give a URL with no query or fragment')

const params = z.object({ id: tenantIdSchema })
const body = z
  .strictObject({
    clients: clientListSchema
      .max(200)
      .nullable()
      .describe('The only clients that may connect, written as in `clients.allow`. `null` sets no limit.'),
    access: word(ACCESS_LEVELS).describe('`view` leaves every connection only its reads.'),
    dpop: z.boolean().describe('Whether tokens must be bound to a key.'),
    approve: word(APPROVE).nullable().describe('Which calls wait for the person’s yes.'),
    identityProvider: z.strictObject({ issuer }).nullable().describe('Whose assertions stand in for consent.'),
  })
  .partial()

const tenant = z.object({
  id: z.string(),
  clients: z.array(z.string()).readonly().nullable(),
  access: z.enum(ACCESS_LEVELS),
  dpop: z.boolean(),
  approve: z.enum(APPROVE).nullable(),
  identityProvider: z.object({ issuer: z.string() }).nullable(),
})
const response = { 200: tenant }

/** Policies are in Roomkey's tables with any directory. A change ends no grant, so undoing it lets them work again. */
export function tenantRoutes(admin: AdminRoutes): void {
  const core = admin.roomkey
  const path = '/tenants/:id'

  admin.get(path, { schema: { summary: 'Get a tenant’s policy', params, response } }, async ({ params: { id } }) => ({
    id,
    ...found(await core.tenants.policy(id), 'tenant'),
  }))

  admin.put(path, { schema: { summary: 'Set a tenant’s policy', params, body, response } }, (request) =>
    core.audit.change(async ({ db, audit }) => {
      const { id } = request.params
      const { policy } = await db
        .insertInto('tenants')
        .values({ id, policy: JSON.stringify({ ...NO_LIMITS, ...request.body }) })
        .onConflict((existing) =>
          existing.column('id').doUpdateSet({ policy: sql`tenants.policy || ${JSON.stringify(request.body)}::jsonb` }),
        )
        .returning('policy')
        .executeTakeFirstOrThrow()
      audit({ event: 'changed', subject: id, reason: 'tenant_policy_set' })
      return { id, ...policy }
    }, actorOf(request)),
  )

  deleteRoute(admin, path, { summary: 'Delete a tenant’s policy', params }, ({ id }, actor) =>
    core.audit.change(async ({ db, audit }) => {
      found(await db.deleteFrom('tenants').where('id', '=', id).returning('id').executeTakeFirst(), 'tenant')
      audit({ event: 'changed', subject: id, reason: 'tenant_policy_deleted' })
    }, actor),
  )
}
