import { OFFLINE_ACCESS, type Scope } from '@roomkey/allowlist'
import {
  type Core,
  entriesForClient,
  entriesWithoutRedirect,
  type GrantFilter,
  type ListedGrant,
  listGrants,
  policyOf,
  type Refusal,
  type Standing,
  tenantAdmits,
  usefulScopes,
} from '@roomkey/grants'
import type { AuthorizationRequest } from './request.js'

/** Why there is nothing to approve. */
export type Obstacle = Refusal | 'not_offered' | 'tenant_reads_only'

export interface Box {
  readonly name: string
  readonly text: string
  readonly ticked: boolean
}

/** The boxes that consent shows. Nothing else can be approved. */
export interface Offer {
  readonly scopes: readonly Box[]
  readonly stayConnected: Box | undefined
  /** The person's working grants for this client and target, which the approval can end. */
  readonly earlier: readonly ListedGrant[]
}

/** What the client asked for, or the defaults if it named nothing known. */
function scopesAsked(core: Core, asked: readonly string[], { terms: { resource } }: Standing): Scope[] {
  const all = policyOf(resource).scopes(resource, core.settings)
  const named = all.filter(({ name }) => asked.includes(name))
  return named.length > 0 ? named : all.filter(({ optIn }) => !optIn)
}

function stayConnectedBox(asked: readonly string[], { terms }: Standing): Box | undefined {
  const { stayConnected, endsWhenIdle } = policyOf(terms.resource)
  if (stayConnected === 'never') return undefined
  const text = `Until you revoke it${endsWhenIdle ? ', or leave it unused for 90 days' : ''}. Otherwise it ends in 15 minutes.`
  return { name: OFFLINE_ACCESS, text, ticked: stayConnected === 'ticked' || asked.includes(OFFLINE_ACCESS) }
}

/** Only what unlocks something for this person today. If that is nothing, it says why. */
export async function makeOffer(
  core: Core,
  request: AuthorizationRequest,
  standing: Standing,
): Promise<Offer | Obstacle> {
  const entries = request.device ? entriesWithoutRedirect : entriesForClient
  if (!tenantAdmits(standing, entries(request.client))) return 'client_not_allowed'

  const { accountId, resource, workspaceId } = standing.terms
  const asked = scopesAsked(core, request.scopes, standing)
  const among = (useful: Scope[]): Scope[] => asked.filter((scope) => useful.includes(scope))
  const scopes = among(await usefulScopes(core, resource, standing))
  if (scopes.length === 0) {
    const forOthers = among(await usefulScopes(core, resource))
    if (forOthers.length === 0) return 'not_offered'
    const isPolicy = standing.tenantPolicy?.access === 'view' && forOthers.every(({ access }) => access === 'use')
    return isPolicy ? 'tenant_reads_only' : 'role_too_low'
  }

  const target: GrantFilter = resource.type === 'project' ? { project: resource } : { type: resource.type, workspaceId }
  const open = await listGrants(core, { accountId, clientId: request.client.id, ...target }, { limit: 20, open: true })
  return {
    scopes: scopes.map(({ name, text, optIn }) => ({ name, text, ticked: !optIn })),
    stayConnected: stayConnectedBox(request.scopes, standing),
    earlier: open.filter(({ stopped, uncollected }) => !stopped && !uncollected),
  }
}
