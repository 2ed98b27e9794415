import { secretSchema } from '@roomkey/settings'
import { z } from 'zod'
import { handoffSchema } from './handoff.js'
import { hookSchema } from './hook.js'
import { oidcSchema } from './oidc-settings.js'

const signInSchema = z
  .strictObject({
    passwords: z
      .boolean()
      .optional()
      .describe('Whether email and password sign in. On by default only when there is no other way.'),
    oidc: oidcSchema.optional().describe('Signs in through an OpenID Connect provider.'),
    handoff: handoffSchema.optional().describe('Signs in through the host’s own login page, which signs an assertion.'),
    hook: hookSchema.optional().describe('In code only: asks a function of the host who is signed in.'),
  })
  .transform(({ passwords, ...ways }, context) => {
    const others = Object.values(ways).filter(Boolean).length
    if (others > 1) context.addIssue('give only one of oidc, handoff and hook')
    if (others === 0 && passwords === false) context.addIssue('with passwords off, give one of oidc, handoff and hook')
    if (ways.hook && passwords) context.addIssue('the hook alone says who is signed in, so leave passwords off')
    return { ...ways, passwords: passwords ?? others === 0 }
  })
  .prefault({})

export const signInSettings = z.object({
  secret: secretSchema.describe('Encrypts the signing keys and signs forms. Only apps/auth holds it.'),
  signIn: signInSchema,
})
