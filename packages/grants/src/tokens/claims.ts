import { z } from 'zod'

export const ACCESS_TOKEN = { alg: 'ES256', typ: 'at+jwt' } as const
export const PERSONAL_TOKEN_PREFIX = 'rkp'
/** What others may sign their assertions and proofs with: no shared secret, and never `none`. */
export const SIGNING_ALGORITHMS = 'ES256 ES384 ES512 RS256 RS384 RS512 PS256 PS384 PS512 EdDSA Ed25519'.split(' ')

/** The claims of an access token that Roomkey reads (RFC 9068 §2.2). They say where to look, never what is allowed. */
export const claimsSchema = z.object({
  sub: z.string(),
  aud: z.string(),
  exp: z.number(),
  client_id: z.string(),
  client_name: z.string().optional(),
  grant_id: z.uuid(),
  binding: z.string(),
  workspace_id: z.string().optional(),
  /** The DPoP key that it is bound to (RFC 9449 §6.1). */
  cnf: z.object({ jkt: z.string() }).optional(),
})
export type Claims = z.output<typeof claimsSchema>
