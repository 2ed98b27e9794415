import { changeEndingAll, spareLaterGrants } from '@roomkey/grants'
import { isDocumentUrl } from '@roomkey/resource'
import { word } from '@roomkey/settings'
import { z } from 'zod'
import { actorOf } from './actor.js'
import { found } from './checks.js'
import { flagSchema } from './fields.js'
import { limitSchema, nextSchema, pageById } from './paging.js'
import type { AdminRoutes } from './routes.js'

/** An id may be a URL, whose slashes proxies rewrite in a path, so it travels in the query or the body. */
const clientId = z
  .string()
  .trim()
  .regex(/^[!-~]{1,520}$/, 'give a client’s id, or its metadata document’s URL')

const search = z.strictObject({
  clientId: clientId.optional(),
  source: word(['registration', 'document', 'settings']).optional(),
  blocked: flagSchema.optional(),
  limit: limitSchema,
  after: clientId.optional().describe('The `next` of the page before.'),
})
const client = z.object({
  id: z.string(),
  name: z.string().nullable(),
  source: z.enum(['registration', 'document', 'settings']),
  redirectUris: z.array(z.string()),
  createdAt: z.date(),
  blockedAt: z.date().nullable(),
})
const body = z.strictObject({ clientId })

export function clientRoutes(admin: AdminRoutes): void {
  const core = admin.roomkey

  const page = z.object({ clients: z.array(client), next: nextSchema })
  admin.get(
    '/clients',
    { schema: { summary: 'List clients', querystring: search, response: { 200: page } } },
    async (request) => {
      const { clientId, source, blocked, limit, after } = request.query
      let query = core.db
        .selectFrom('clients')
        .select(client.keyof().options)
        .orderBy('id')
        .limit(limit + 1)
      if (clientId) query = query.where('id', '=', clientId)
      if (source) query = query.where('source', '=', source)
      if (blocked !== undefined) query = query.where('blockedAt', blocked ? 'is not' : 'is', null)
      if (after) query = query.where('id', '>', after)
      const { page: clients, next } = pageById(await query.execute(), limit)
      return { clients, next }
    },
  )

  const block = {
    summary: 'Block a client and end its grants',
    body,
    response: { 200: z.object({ grantsEnded: z.int() }) },
  }
  admin.post('/clients/block', { schema: block }, (request) =>
    changeEndingAll(core, actorOf(request), async (change, endAll) => {
      const id = request.body.clientId
      const now = core.now()
      // A document's client can be blocked before it ever comes. Any other URL is no client's id, so it is a 404.
      if (isDocumentUrl(id)) {
        await change.db
          .insertInto('clients')
          .values({ id, source: 'document', redirectUris: [], createdAt: now })
          .onConflict((known) => known.doNothing())
          .execute()
      }
      // An approval locks this row too, so its grant is either refused or there to be ended. `firstGrantAt` keeps the
      // clean-up from deleting the row, and the block with it.
      const blocked = await change.db
        .updateTable('clients')
        .set(({ fn, val }) => ({
          blockedAt: fn.coalesce('blockedAt', val(now)),
          firstGrantAt: fn.coalesce('firstGrantAt', val(now)),
        }))
        .where('id', '=', id)
        .returning('id')
        .executeTakeFirst()
      found(blocked, 'client. Give its id exactly as GET /clients lists it, or its metadata document’s whole URL')
      await endAll({ clientId: id }, 'client_blocked')
    }),
  )

  const unblock = { summary: 'Let a blocked client be approved again', body, response: { 200: client } }
  admin.post('/clients/unblock', { schema: unblock }, ({ body: { clientId: id } }) =>
    core.db.transaction().execute(async (db) => {
      const lifting = db.updateTable('clients').set({ blockedAt: null }).where('id', '=', id)
      const client = found(await lifting.returningAll().executeTakeFirst(), 'client')
      await spareLaterGrants(db, id)
      return client
    }),
  )
}
