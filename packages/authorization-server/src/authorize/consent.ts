import { type Core, readFacts, targetBinding } from '@roomkey/grants'
import type { Resource } from '@roomkey/resource'
import type { Visitor } from '@roomkey/web'
import type { Picked, Picker, Picks } from './picker.js'
import type { AuthorizationRequest } from './request.js'

/** One showing of the consent page, or one post of its form. */
export interface Consent {
  readonly request: AuthorizationRequest & { readonly resource: Resource }
  readonly visitor: Visitor
  /** What was posted: just now, or on the way to this showing. */
  readonly form: URLSearchParams
  /** This page's own address, to come back to as another account. */
  readonly here: string
  /** Absent where the resource's URL names its target, so that there is nothing to pick. */
  readonly picker: Picker | undefined
}

/** Reads what the connection would be for. */
export async function readPicks(core: Core, { request, visitor: { account }, form, picker }: Consent): Promise<Picks> {
  const { client, resource, scopes } = request
  if (picker) return picker({ account, clientId: client.id, resource, scopes, form })
  const terms = { accountId: account.id, resource }
  return { picked: { terms, facts: await readFacts(core, terms) } }
}

/** Audits a consent that makes no grant. */
export function auditConsent(
  core: Core,
  { request, visitor }: Consent,
  picked: Picked | undefined,
  outcome: { event: 'denied' } | { event: 'refused'; reason: string },
): Promise<void> {
  return core.audit.record({
    ...outcome,
    clientId: request.client.id,
    terms: picked?.terms ?? { accountId: visitor.account.id, resource: request.resource },
    binding: picked && targetBinding(picked.facts, core.settings),
  })
}
