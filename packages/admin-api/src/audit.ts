import { AUDIT_EVENTS, followTrail, readTrail, TRAIL_CURSOR } from '@roomkey/grants'
import { word } from '@roomkey/settings'
import { z } from 'zod'
import { nextSchema, pageById } from './paging.js'
import type { AdminRoutes } from './routes.js'
import { filterOf, searchSchema } from './search.js'

const querystring = searchSchema.extend({
  event: word(AUDIT_EVENTS).optional(),
  connection: z.uuid().optional().describe('Only this connection’s.'),
  after: z.string().regex(TRAIL_CURSOR, 'give the `next` of the page before').optional(),
})

const text = z.string().nullable()
const entry = z.object({
  id: z.string(),
  time: z.date(),
  event: z.string(),
  reason: text,
  grantId: text.describe('The connection’s id.'),
  accountId: text,
  actorType: z.enum(['account', 'host']).nullable().describe('Who acted, unless the client or Roomkey did.'),
  actorId: text.describe('The account’s id, or the host’s `Roomkey-Actor` header.'),
  clientId: text,
  clientName: text,
  kind: text,
  projectId: text,
  workspaceId: text,
  access: text,
  tool: text,
  action: text,
  function: text,
  outcome: text,
  subject: text.describe('The id of the integration, or of the repair’s incident.'),
})
const response = { 200: z.object({ entries: z.array(entry), next: nextSchema }) }

const feed = {
  summary: 'Follow the audit trail',
  querystring: querystring.extend({ limit: z.coerce.number().int().min(1).max(1000).default(200) }),
  response: {
    200: z.object({
      entries: z.array(entry),
      next: z.string().describe('Send it as `after`, also after an empty page.'),
    }),
  },
}

export function auditRoutes(admin: AdminRoutes): void {
  const core = admin.roomkey
  admin.get('/audit', { schema: { summary: 'Read the audit trail', querystring, response } }, async ({ query }) => {
    const { event, connection: grantId, after, limit } = query
    const filter = { ...(await filterOf(core, query)), event, grantId }
    const { page, next } = pageById(await readTrail(core, filter, { after, limit: limit + 1 }), limit)
    return { entries: page, next }
  })
  admin.get('/audit/feed', { schema: feed }, ({ query }) => {
    const { event, connection: grantId } = query
    return followTrail(core, async () => ({ ...(await filterOf(core, query)), event, grantId }), query)
  })
}
