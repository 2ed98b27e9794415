import { nonBlank, secureUrl, word } from '@roomkey/settings'
import { z } from 'zod'
import { labelSchema } from './provider.js'

/** People can change these, and providers can give them to somebody else (OpenID Connect Core §5.7). */
const UNSTABLE_CLAIMS = ['email', 'phone_number', 'preferred_username', 'name', 'nickname']

export const oidcSchema = z.strictObject({
  issuer: secureUrl.describe('The provider’s issuer URL.'),
  clientId: nonBlank.describe('Roomkey’s client id at the provider.'),
  clientSecret: nonBlank.optional().describe('Its secret, unless it is a public client.'),
  clientAuthentication: word(['client_secret_post', 'client_secret_basic'])
    .default('client_secret_post')
    .describe('How the secret is sent.'),
  scopes: z.array(nonBlank).default([]).describe('More scopes to ask for, if `accountClaim` needs one.'),
  accountClaim: nonBlank
    .refine((claim) => !UNSTABLE_CLAIMS.includes(claim), 'people can change this claim; name one that they cannot')
    .optional()
    .describe('The claim that holds the account’s id. With a host’s own directory, `sub` unless set.'),
  linkVerifiedEmail: z
    .boolean()
    .default(false)
    .describe('Whether a first sign-in links the built-in account that has its verified email.'),
  switchPrompt: word(['login', 'select_account']).default('login').describe('The `prompt` sent after signing out.'),
  label: labelSchema,
})
export type OidcSettings = z.output<typeof oidcSchema>
