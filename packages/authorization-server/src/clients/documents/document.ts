import { z } from 'zod'
import { DocumentError, type FetchJson } from '../../outbound/fetch-json.js'
import { descriptionSchema } from '../description.js'
import { isAcceptableRedirect } from '../redirects.js'

/** Only a public key's own fields are kept, and only as printable text, which Postgres can always take. */
const field = z
  .string()
  .regex(/^[ -~]*$/)
  .optional()
const keySchema = z.object({
  kty: field,
  kid: field,
  alg: field,
  use: field,
  crv: field,
  n: field,
  e: field,
  x: field,
  y: field,
})
const keySetSchema = z.object({ keys: z.array(keySchema).min(1) })

const documentSchema = descriptionSchema.extend({
  client_id: z.string(),
  client_secret: z.unknown().optional(),
  token_endpoint_auth_method: z.string().catch(''),
  token_endpoint_auth_methods_supported: z.array(z.string()).catch([]),
  jwks: z.unknown().optional(),
  jwks_uri: z
    .url({ protocol: /^https$/ })
    .optional()
    .catch(undefined),
})

export interface Document {
  readonly name: string
  readonly redirectUris: string[]
  readonly needsAssertion: boolean
  /** `undefined` when they could not be read this time, but the client can do without. */
  readonly publicKeys: z.output<typeof keySetSchema> | null | undefined
}

async function readKeys(
  fetchJson: FetchJson,
  { jwks, jwks_uri }: z.output<typeof documentSchema>,
): Promise<Document['publicKeys']> {
  if (!jwks && !jwks_uri) return null
  const keys = jwks || (jwks_uri && (await fetchJson(jwks_uri).catch(() => undefined))?.json)
  return keySetSchema.safeParse(keys).data
}

/** Fetches and checks a client ID metadata document (draft-ietf-oauth-client-id-metadata-document), with its keys. */
export async function readDocument(
  fetchJson: FetchJson,
  url: string,
  appSchemes: readonly string[],
): Promise<{ document: Document; cacheControl: string }> {
  const { json, cacheControl } = await fetchJson(url)
  const said = documentSchema.safeParse(json).data
  if (!said) throw new DocumentError('lacks a client_id, or redirect_uris that lists 1 to 20 URIs')
  if (said.client_id !== url) throw new DocumentError('has a client_id that differs from its own URL')
  const redirectUris = said.redirect_uris.filter((uri) => isAcceptableRedirect(uri, appSchemes))
  if (redirectUris.length === 0) throw new DocumentError('lists no redirect URI that this site accepts')

  const methods = [said.token_endpoint_auth_method, ...said.token_endpoint_auth_methods_supported].filter(Boolean)
  const needsAssertion = methods.length > 0 && !methods.includes('none')
  if (said.client_secret || (needsAssertion && !methods.includes('private_key_jwt')))
    throw new DocumentError('must offer none or private_key_jwt, and hold no secret')
  const publicKeys = await readKeys(fetchJson, said)
  if (needsAssertion && !publicKeys) throw new DocumentError('offers only private_key_jwt, but its keys cannot be read')

  const name = said.client_name ?? new URL(url).hostname
  return { document: { name, redirectUris, needsAssertion, publicKeys }, cacheControl }
}
