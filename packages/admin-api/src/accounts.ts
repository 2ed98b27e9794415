import type { Db } from '@roomkey/db'
import { accountIdSchema } from '@roomkey/directory'
import { changeEndingAll, deleteFeatureRows, endBrokenGrants } from '@roomkey/grants'
import { conflict } from '@roomkey/http'
import { emailSpellings } from '@roomkey/settings'
import { endSessions, hashPassword } from '@roomkey/web'
import { sql } from 'kysely'
import { z } from 'zod'
import { actorOf } from './actor.js'
import { checkKind, checkWritable, found } from './checks.js'
import { deleteRoute } from './delete-route.js'
import { attributesSchema, nameSchema } from './fields.js'
import type { AdminRoutes } from './routes.js'

const params = z.object({ id: accountIdSchema })
const body = z
  .strictObject({
    email: z
      .string()
      .trim()
      .toLowerCase()
      .max(320)
      .regex(z.regexes.unicodeEmail, 'give an email address')
      .overwrite((email) => emailSpellings(email)[0])
      .nullable(),
    name: nameSchema,
    password: z.string().min(8).max(1000).nullable().describe('`null` removes it. A new one signs the account out.'),
    disabled: z.boolean(),
    admin: z.boolean(),
    kinds: z.array(z.string().trim().toLowerCase()).nullable().describe('The kinds that it may use; `null` for all.'),
    attributes: attributesSchema,
  })
  .partial()
const account = z.object({
  id: z.string(),
  email: z.string().nullable(),
  name: z.string(),
  disabled: z.boolean(),
  admin: z.boolean(),
  kinds: z.array(z.string()).nullable(),
  attributes: z.record(z.string(), z.string()),
})

async function setPassword(db: Db, accountId: string, hash: string | null): Promise<void> {
  await db.deleteFrom('passwords').where('accountId', '=', accountId).execute()
  if (hash) await db.insertInto('passwords').values({ accountId, hash }).execute()
  await endSessions(db, accountId)
}

const EMAIL_TAKEN = 'Another account has this email.'

/** The unique index sees one spelling only, and an older row may hold another. */
async function checkEmailFree(db: Db, id: string, email: string): Promise<void> {
  const holders = db.selectFrom('accounts').select('id').where('email', 'in', emailSpellings(email))
  const ids = (await holders.execute()).map((holder) => holder.id)
  if (ids.length > 0 && !ids.includes(id)) throw conflict(EMAIL_TAKEN)
}

export function accountRoutes(admin: AdminRoutes): void {
  const core = admin.roomkey
  const path = '/accounts/:id'

  admin.get(path, { schema: { summary: 'Get an account', params, response: { 200: account } } }, async ({ params }) =>
    found(await core.directory.account(params.id), 'account'),
  )

  admin.put(
    path,
    { schema: { summary: 'Create or update an account', params, body, response: { 200: account } } },
    async (request) => {
      const { id } = request.params
      const { password, ...fields } = request.body
      // Beside a host's own directory, a row here only carries an email and a password to sign in with.
      const facts = [fields.name, fields.disabled, fields.admin, fields.kinds, fields.attributes]
      if (facts.some((fact) => fact !== undefined)) checkWritable(core, 'projects')
      for (const kind of fields.kinds ?? []) checkKind(core, kind)
      const hash = password ? await hashPassword(password) : password

      const { result } = await changeEndingAll(core, actorOf(request), async (change, endAll) => {
        if (fields.email) await checkEmailFree(change.db, id, fields.email)
        const since = sql<string>`case when accounts.disabled then excluded.since else accounts.since end`
        const saved = await change.db
          .insertInto('accounts')
          .values({ id, name: fields.email ?? id, ...fields })
          .onConflict((existing) => existing.column('id').doUpdateSet({ ...fields, since }))
          .returningAll()
          .executeTakeFirstOrThrow()
          .catch((error) => Promise.reject(error.constraint === 'accounts_email_key' ? conflict(EMAIL_TAKEN) : error))
        if (hash !== undefined) await setPassword(change.db, id, hash)
        if (fields.disabled) await endAll({ accountId: id }, 'account_disabled')
        else await endBrokenGrants(core, change, { accountId: id })
        return saved
      })
      return result
    },
  )

  deleteRoute(admin, path, { summary: 'Delete an account', params }, async ({ id }, actor) => {
    await changeEndingAll(core, actor, async (change, endAll) => {
      found(await change.db.deleteFrom('accounts').where('id', '=', id).returning('id').executeTakeFirst(), 'account')
      await deleteFeatureRows(change.db, core.settings, { accountId: id })
      await change.db.deleteFrom('identities').where('accountId', '=', id).execute()
      await endSessions(change.db, id)
      await endAll({ accountId: id }, 'account_unknown')
    })
  })
}
