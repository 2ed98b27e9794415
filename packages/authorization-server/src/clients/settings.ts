import { clientListSchema } from '@roomkey/grants'
import { secretSchema } from '@roomkey/settings'
import { z } from 'zod'
import type { AddressRule } from '../outbound/address.js'
import { isAcceptableRedirect } from './redirects.js'

const appScheme = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite((text) => text.replace(/:(\/\/)?$/, ''))
  .regex(
    /^(?!(https?|javascript|data|file|blob|vbscript)$)[a-z][a-z0-9.+-]*$/,
    'name an app’s own scheme, such as cursor',
  )

const preregistered = z.strictObject({
  name: z.string().trim().min(1).max(80).describe('What consent calls it.'),
  redirectUris: z.array(z.string().trim()).default([]).describe('Where its codes may be sent. A device needs none.'),
  secret: secretSchema.optional().describe('Its client secret. Without one it is a public client.'),
})

const section = z
  .strictObject({
    registration: z.boolean().default(true).describe('Whether clients may register themselves at `/register`.'),
    documents: z
      .boolean()
      .default(true)
      .describe('Whether a client’s id may be the URL of its metadata document, which the server then fetches.'),
    documentFetchesPerMinute: z
      .int()
      .min(1)
      .default(30)
      .describe('Documents fetched on each replica for all anonymous callers together, and for each signed-in person.'),
    deviceFlow: z
      .boolean()
      .default(false)
      .describe('Whether a client with no browser may connect by a code (RFC 8628).'),
    appSchemes: z
      .array(appScheme)
      .default(['cursor', 'vscode', 'vscode-insiders'])
      .describe('The apps’ own URL schemes that a redirect may use.'),
    allow: clientListSchema
      .optional()
      .describe(
        'If set, the only clients that may connect beside pre-registered ones: hosts, document URLs, app schemes such as `cursor://`, or `loopback`.',
      ),
    preregistered: z
      .record(
        z.string().regex(/^[!-~]{1,500}$/, 'give an id of up to 500 ASCII characters, with no spaces'),
        preregistered,
      )
      .default({})
      .describe('Clients that the host vouches for, by client id.'),
  })
  .superRefine(({ preregistered, appSchemes }, context) => {
    for (const [id, { redirectUris }] of Object.entries(preregistered)) {
      if (redirectUris.every((uri) => isAcceptableRedirect(uri, appSchemes))) continue
      const message = 'use https, http on loopback or one of clients.appSchemes, with no fragment or credentials'
      context.addIssue({ code: 'custom', path: ['preregistered', id, 'redirectUris'], message })
    }
  })
export type ClientRules = z.output<typeof section>

export const clientsSettings = z.object({
  clients: section.prefault({}),
  documentAddressRule: z
    .custom<AddressRule>((rule) => typeof rule === 'function')
    .optional()
    .describe(
      'In code only: which IP addresses a metadata document or an issuer’s keys may be fetched from, in place of the public ones.',
    ),
})
