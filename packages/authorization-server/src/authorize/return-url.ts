import type { Core } from '@roomkey/grants'
import type { ReturnAddress } from './request.js'

/** The redirect URI exactly as the client spelt it, plus the answer and who gives it (RFC 9207). */
export function answerUrl(
  { settings }: Core,
  { redirectUri, state }: ReturnAddress,
  answer: Record<string, string>,
): string {
  const parameters = Object.entries({ ...answer, ...(state !== null && { state }), iss: settings.publicUrl })
  const query = parameters.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join('&')
  return `${redirectUri}${redirectUri.includes('?') ? '&' : '?'}${query}`
}

export function denialUrl(core: Core, address: ReturnAddress): string {
  return answerUrl(core, address, { error: 'access_denied', error_description: 'The person did not approve.' })
}
