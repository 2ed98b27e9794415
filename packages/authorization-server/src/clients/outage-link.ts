import { allowsRedirect } from './admit.js'
import { isAcceptableRedirect, matchesRedirect } from './redirects.js'
import type { ClientRules } from './settings.js'

/**
 * Whether a page may link to this redirect while the client's record cannot be read. It may where the settings list it,
 * or would let anyone register it, since consent would then show the same link.
 */
export function mayLinkInOutage(rules: ClientRules, id: string, uri: string): boolean {
  const listed = Object.hasOwn(rules.preregistered, id) ? rules.preregistered[id] : undefined
  if (listed) return listed.redirectUris.some((registered) => matchesRedirect(registered, uri))
  const isOpen = rules.registration || rules.documents
  return isOpen && isAcceptableRedirect(uri, rules.appSchemes) && allowsRedirect(rules, uri)
}
