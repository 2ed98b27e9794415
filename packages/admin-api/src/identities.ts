import { accountIdSchema } from '@roomkey/directory'
import { type Change, type Core, endGrants } from '@roomkey/grants'
import { conflict } from '@roomkey/http'
import { httpUrl } from '@roomkey/settings'
import { endSessions, issuerName } from '@roomkey/web'
import { z } from 'zod'
import { actorOf } from './actor.js'
import { found } from './checks.js'
import { noContent } from './delete-route.js'
import type { AdminRoutes } from './routes.js'

const params = z.object({ id: accountIdSchema })
const issuer = httpUrl.max(1000).transform(issuerName)
const body = z.strictObject({ issuer, subject: accountIdSchema })
const querystring = z.strictObject({ issuer: issuer.optional().describe('Which of the account’s identities.') })
const identity = z.object({ issuer: z.string(), subject: z.string() })
const response = { 200: identity }

/** What the former identities at these issuers had opened ends with them: sign-ins, and their providers' grants. */
async function shutOut(core: Core, change: Change, accountId: string, issuers: readonly string[]): Promise<void> {
  await endSessions(change.db, accountId)
  const grants = await change.db
    .selectFrom('grants')
    .select('id')
    .where('accountId', '=', accountId)
    .where('identityProvider', 'in', issuers)
    .execute()
  await endGrants(core, change, { ids: grants.map(({ id }) => id) }, 'access_regiven')
}

/** Who an account is to each OpenID provider: the one that signs people in, and those of tenants. */
export function identityRoutes(admin: AdminRoutes): void {
  const core = admin.roomkey
  const path = '/accounts/:id/identity'

  function identitiesOf(id: string, at?: string): Promise<z.output<typeof identity>[]> {
    const query = core.db.selectFrom('identities').select(['issuer', 'subject']).where('accountId', '=', id)
    return (at ? query.where('issuer', '=', at) : query).orderBy('issuer').execute()
  }

  const list = { 200: z.object({ identities: z.array(identity) }) }
  admin.get(
    '/accounts/:id/identities',
    { schema: { summary: 'List an account’s identities', params, response: list } },
    async ({ params }) => ({
      identities: await identitiesOf(found(await core.directory.account(params.id), 'account').id),
    }),
  )

  admin.get(
    path,
    { schema: { summary: 'Get an account’s identity', params, querystring, response } },
    async ({ params, query }) => {
      const [one, another] = await identitiesOf(params.id, query.issuer)
      if (another) throw conflict('This account has several identities. Say which, with `issuer`.')
      return found(one, 'identity')
    },
  )

  admin.put(
    path,
    { schema: { summary: 'Link an identity to an account', params, body, response } },
    async (request) => {
      const { id } = found(await core.directory.account(request.params.id), 'account')
      const { issuer, subject } = request.body
      await core.audit.change(async (change) => {
        const changed = await change.db
          .insertInto('identities')
          .values({ accountId: id, issuer, subject })
          .onConflict((existing) =>
            existing
              .columns(['accountId', 'issuer'])
              .doUpdateSet({ subject })
              .where('identities.subject', '<>', subject),
          )
          .returning('accountId')
          .executeTakeFirst()
          .catch((error) => {
            const isTaken = error.constraint === 'identities_issuer_subject_key'
            throw isTaken ? conflict('Another account has this identity.') : error
          })
        if (changed) await shutOut(core, change, id, [issuer])
      }, actorOf(request))
      return request.body
    },
  )

  const summary = 'Unlink an account’s identity at one issuer, or all of them'
  admin.delete(path, { schema: { summary, params, querystring, response: noContent } }, async (request, reply) => {
    const { params, query } = request
    await core.audit.change(async (change) => {
      const all = change.db.deleteFrom('identities').where('accountId', '=', params.id).returning('issuer')
      const unlinked = await (query.issuer ? all.where('issuer', '=', query.issuer) : all).execute()
      found(unlinked[0], 'identity')
      await shutOut(
        core,
        change,
        params.id,
        unlinked.map(({ issuer }) => issuer),
      )
    }, actorOf(request))
    return reply.code(204).send(null)
  })
}
