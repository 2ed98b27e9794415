import { isLoopback } from '@roomkey/settings'
import type { Client } from './store.js'

/** What consent says of a client's name. Nobody stands behind one that was sent to `/register`. */
export function vouchFor({ source, id, secretHash, needsAssertion }: Client, redirectUri: string): string | undefined {
  if (source === 'registration') return undefined
  const voucher =
    source === 'settings'
      ? 'Registered by this site’s administrator.'
      : `This name is published by ${new URL(id).host}.`
  // MCP 2026-07-28, "Localhost Redirect URI Risks": a public client's id is no secret, and any local program can listen.
  const redirect = new URL(redirectUri)
  const isProven = secretHash || needsAssertion || (redirect.protocol === 'https:' && !isLoopback(redirect))
  return isProven
    ? voucher
    : `${voucher} Any program on this computer can claim it, so go on only if you have just started this yourself.`
}
