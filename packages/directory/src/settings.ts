import { databaseUrlSchema } from '@roomkey/db'
import { httpUrl } from '@roomkey/settings'
import { z } from 'zod'
import { canarySchema } from './canary.js'
import type { Directory } from './directory.js'
import { viewNamesSchema } from './views.js'

const has = (source: unknown, method: keyof Directory): boolean => typeof Object(source)[method] === 'function'

const sourceSchema = z
  .custom<Directory>(
    (source) => has(source, 'accounts') && has(source, 'projects') && has(source, 'listProjects'),
    'give an object with the methods accounts, projects and listProjects',
  )
  .refine(
    (source) => has(source, 'workspaces') === has(source, 'listWorkspaces'),
    'give both workspaces and listWorkspaces, or neither',
  )

const viewsSchema = viewNamesSchema.extend({
  databaseUrl: databaseUrlSchema
    .optional()
    .describe('The primary that holds the views, if `DATABASE_URL` does not. Never a read replica.'),
})

const httpSchema = z.strictObject({
  url: httpUrl.describe('The endpoint that answers signed batches of questions.'),
  workspaces: z.boolean().default(false).describe('Whether it also answers for workspaces.'),
  search: z.boolean().default(false).describe('Whether it also answers searchProjects.'),
})

export const directorySchema = z
  .strictObject({
    // A bare `views:` in YAML is null, and means the default names.
    views: z
      .preprocess((views: z.input<typeof viewsSchema> | null) => views ?? {}, viewsSchema)
      .optional()
      .describe('Reads the host’s own Postgres tables through three views.'),
    http: httpSchema.optional().describe('Asks an endpoint of the host.'),
    source: sourceSchema.optional().describe('In code only: a `Directory` object.'),
    canary: canarySchema
      .optional()
      .describe('A membership that is always there. While it is missing, refusals become 503s.'),
    timeoutMs: z.int().min(1).default(5000).describe('How long to wait for the directory before answering 503.'),
  })
  .refine(
    ({ views, http, source }) => [views, http, source].filter(Boolean).length <= 1,
    'give only one of views, http and source',
  )
  .prefault({})
