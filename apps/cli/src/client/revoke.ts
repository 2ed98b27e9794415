import type { OAuthClientProvider } from '@modelcontextprotocol/client'
import { isSecure } from '@roomkey/settings'
import { z } from 'zod'

const PATIENCE_MS = 10_000
const metadataSchema = z.object({ revocation_endpoint: z.url() })

/** Ends the grant that a provider holds tokens of, if any, at the server that issued them (RFC 7009). */
export async function revoke(provider: OAuthClientProvider): Promise<void> {
  const [tokens, client] = [await provider.tokens(), await provider.clientInformation()]
  if (!tokens || !client) return
  const metadata = metadataSchema.safeParse((await provider.discoveryState?.())?.authorizationServerMetadata).data
  const endpoint = metadata && new URL(metadata.revocation_endpoint)
  if (!endpoint || !isSecure(endpoint)) throw new Error('the server names no https:// endpoint for that')

  const { ok, status } = await fetch(endpoint, {
    method: 'POST',
    body: new URLSearchParams({ token: tokens.refresh_token ?? tokens.access_token, client_id: client.client_id }),
    redirect: 'error',
    signal: AbortSignal.timeout(PATIENCE_MS),
  })
  if (!ok) throw new Error(`the server answered ${status}`)
}
