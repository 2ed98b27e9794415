import { DEFAULT_DENYLIST, denylist, hostScopesSchema, PROJECT_SCOPES, toolListsSchema } from '@roomkey/allowlist'
import { databaseUrlSchema } from '@roomkey/db'
import { directorySchema } from '@roomkey/directory'
import { kindsSchema } from '@roomkey/resource'
import { limitsSchema, publicUrlSchema, secretSchema } from '@roomkey/settings'
import { z } from 'zod'

export const coreSettings = z
  .object({
    publicUrl: publicUrlSchema,
    databaseUrl: databaseUrlSchema.describe('The Postgres primary. Never a read replica.'),
    outboundSecret: secretSchema.optional().describe('What the keys that sign messages to the host are derived from.'),
    prefix: z
      .string()
      .regex(/^(\/[\w-]+)*$/, 'give a path such as /roomkey, with no slash at its end')
      .default('')
      .describe('Moves the OAuth endpoints, pages and admin API. Well-known routes and resources stay.'),
    dev: z.stringbool().optional().describe('Set by `roomkey dev`: turns the account connection on by default.'),
    kinds: kindsSchema,
    connections: z
      .strictObject({
        project: z.boolean().default(true).describe('Whether project connections are on.'),
        workspace: z.boolean().default(true).describe('Whether workspace connections are on.'),
        setup: z.boolean().default(true).describe('Whether setup connections are on.'),
        account: z.boolean().optional().describe('Whether the account connection and personal access tokens are on.'),
      })
      .prefault({}),
    scopes: hostScopesSchema,
    tools: toolListsSchema,
    directory: directorySchema,
    limits: limitsSchema,
  })
  .transform((settings) => {
    const denied = denylist([...DEFAULT_DENYLIST, ...settings.tools.deny])
    return {
      ...settings,
      connections: { ...settings.connections, account: settings.connections.account ?? settings.dev ?? false },
      /** What never reaches a project. */
      denied,
      projectScopes: [...PROJECT_SCOPES, ...settings.scopes].filter(({ name }) => !denied(name)),
    }
  })

export type CoreSettings = z.output<typeof coreSettings>
export type CoreOptions = z.input<typeof coreSettings>
