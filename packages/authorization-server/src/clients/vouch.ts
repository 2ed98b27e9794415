import { isLoopback } from '@roomkey/settings'
import { type Client, isConfidential } from './store.js'

/** Whether nobody else can use this client's id, and somebody stands behind it. */
export function isProven(client: Client): boolean {
  return client.source !== 'registration' && isConfidential(client)
}

/** What consent says of a client's name. Nobody stands behind one that was sent to `/register`. */
export function vouchFor(client: Client, redirectUri: string): string | undefined {
  const { source, id } = client
  if (source === 'registration') return undefined
  const sentence =
    source === 'settings'
      ? 'Registered by this site’s administrator.'
      : `This name is published by ${new URL(id).host}.`
  // MCP 2026-07-28, "Localhost Redirect URI Risks": a public client's id is no secret, and any local program can listen.
  const redirect = new URL(redirectUri)
  return isProven(client) || (redirect.protocol === 'https:' && !isLoopback(redirect))
    ? sentence
    : `${sentence} Any program on this computer can claim it, so go on only if you have just started this yourself.`
}

/**
 * Whether a browser may be sent there with no click (RFC 9700 §4.11.2). Anyone can register or publish any site, and
 * would then have a link on this origin that leads to it. Loopback is no site, and a program there waits for its answer.
 */
export function isTrustedRedirect({ source }: Client, redirectUri: string): boolean {
  const redirect = new URL(redirectUri)
  return source === 'settings' || (redirect.protocol === 'http:' && isLoopback(redirect))
}
