import {
  type Core,
  entriesForClient,
  entriesForDocument,
  entriesForRedirect,
  entriesWithoutRedirect,
  listAdmits,
} from '@roomkey/grants'
import type { ClientRules } from './settings.js'
import type { Client } from './store.js'

export const NOT_ON_A_DEVICE = 'This site admits only some clients, and on a device this one cannot prove who it is.'

export function allowsRedirect({ allow }: ClientRules, uri: string): boolean {
  return listAdmits(allow, entriesForRedirect(uri))
}

export function allowsDocument({ documents, allow }: ClientRules, url: string): boolean {
  return documents && listAdmits(allow, entriesForDocument(url))
}

/** Asked at every use, so a stricter setting also holds for the clients that came before it. */
export function mayConnect(rules: ClientRules, client: Client): boolean {
  const { source, id, service } = client
  // A member made it, and it has no redirect for the rules to judge.
  if (service) return true
  if (source === 'settings') return Object.hasOwn(rules.preregistered, id)
  if (source === 'document') return allowsDocument(rules, id)
  return rules.registration && listAdmits(rules.allow, entriesForClient(client))
}

/** A client may be on the list by its redirects, and yet not for a grant that it got on a device, without one. */
export async function mayRefresh({ tenants }: Core, { allow }: ClientRules, grantId: string): Promise<boolean> {
  return !allow || listAdmits(allow, await tenants.entriesNeeded(grantId))
}

export function mayUseDevice({ deviceFlow, allow }: ClientRules, client: Client): boolean {
  return deviceFlow && !client.service && listAdmits(allow, entriesWithoutRedirect(client))
}
