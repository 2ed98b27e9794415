import { type AdminRoutes, deleteRoute, found, idSchema, needed } from '@roomkey/admin-api'
import { accountIdSchema } from '@roomkey/directory'
import { conflict, invalidRequest } from '@roomkey/http'
import { boundTo, PROJECT_PATH, projectParams } from '@roomkey/projects/auth'
import { httpUrl } from '@roomkey/settings'
import { asEnforced, type SchemaChecker } from '@roomkey/tools'
import { z } from 'zod'
import { isDenied } from '../functions/callable.js'
import { endpointSecret } from '../functions/endpoint-secret.js'

const SCHEMA_BYTES = 32 * 1024

const params = projectParams.extend({ name: idSchema })
const fields = z.strictObject({
  description: z.string().trim().min(1).max(4000).describe('Written for a model: what it does, and when to call it.'),
  inputSchema: z
    .looseObject({})
    .refine((schema) => Buffer.byteLength(JSON.stringify(schema)) <= SCHEMA_BYTES, `keep it to ${SCHEMA_BYTES} bytes`)
    .refine(
      ({ type = 'object' }) => [type].flat().includes('object'),
      'an input is an object, so give "type": "object"',
    )
    .describe('A JSON Schema of draft 2020-12, or of the one that `$schema` names: 2019-09 or 07.'),
  url: httpUrl
    .max(2000)
    .refine((url) => !/^[^/]*\/\/[^/?#]*@/.test(url), 'leave the user and password out: deliveries are signed')
    .describe('The endpoint that receives each call.'),
  published: z.boolean().describe('False unless given: nobody sees a function until it is published.'),
  approve: z.boolean().describe('Whether each call waits for its person’s yes in a browser. False unless given.'),
  allowedCallers: z
    .array(accountIdSchema)
    .max(10_000)
    .nullable()
    .describe('Account ids. `null`, the default, allows everyone who may use the project.'),
})
const body = fields.partial()
const saved = z.object({
  name: z.string(),
  ...fields.shape,
  denied: z.boolean().describe('Whether the denylist hides it, published or not.'),
  signingSecret: z.string().describe('What the endpoint verifies deliveries with, by Standard Webhooks.'),
})
const response = { 200: saved }

export function functionRoutes(admin: AdminRoutes, checker: SchemaChecker): void {
  const core = admin.roomkey
  const path = `${PROJECT_PATH}/functions/:name`

  function outboundSecret(): string {
    if (core.settings.outboundSecret) return core.settings.outboundSecret
    throw conflict('Set ROOMKEY_OUTBOUND_SECRET on both services first: deliveries are signed with it.')
  }

  function shown(row: Omit<z.output<typeof saved>, 'denied' | 'signingSecret'>): z.output<typeof saved> {
    return { ...row, denied: isDenied(core, row.name), signingSecret: endpointSecret(outboundSecret(), row.url) }
  }

  admin.get(path, { schema: { summary: 'Get a function', params, response } }, async ({ params }) => {
    const key = { ...(await boundTo(core, params)), name: params.name }
    const query = core.db.selectFrom('functions').where((row) => row.and(key))
    return shown(found(await query.selectAll().executeTakeFirst(), 'function'))
  })

  admin.put(
    path,
    { schema: { summary: 'Register a function', params, body, response }, config: { largeIntegers: 'refuse' } },
    async ({ params, body }) => {
      outboundSecret()
      const key = { ...(await boundTo(core, params)), name: params.name }
      const verdict = body.inputSchema && (await checker.check('host', asEnforced(body.inputSchema), {}))
      if (verdict && 'unusable' in verdict) throw invalidRequest(`inputSchema: ${verdict.unusable}`)

      const given = { ...body, name: key.name, inputSchema: JSON.stringify(body.inputSchema) }
      const update = core.db.updateTable('functions').where((row) => row.and(key))
      return shown(
        (await update.set(given).returningAll().executeTakeFirst()) ??
          (await core.db
            .insertInto('functions')
            .values({
              ...key,
              ...given,
              description: needed(body.description, 'description'),
              url: needed(body.url, 'url'),
            })
            .onConflict((existing) => existing.columns(['binding', 'name']).doUpdateSet(given))
            .returningAll()
            .executeTakeFirstOrThrow()),
      )
    },
  )

  deleteRoute(admin, path, { summary: 'Delete a function', params }, async (params) => {
    const key = { ...(await boundTo(core, params)), name: params.name }
    const query = core.db.deleteFrom('functions').where((row) => row.and(key))
    found(await query.returning('name').executeTakeFirst(), 'function')
  })
}
