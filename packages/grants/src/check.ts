import type { Core } from './core.js'
import { type Admission, assess, decide, type Standing } from './decide.js'
import { recordLoss } from './end.js'
import { type LiveGrant, type Terms, termsOf } from './grant.js'
import { policyOf } from './policies.js'
import type { Facts } from './policy.js'
import type { Refusal } from './reasons.js'
import type { StoredGrant } from './stored.js'

/** A directory beside Roomkey's tables brings the tenant's policy along. Any other must first say whose project it is. */
export async function readFacts(core: Core, terms: Terms): Promise<Facts> {
  const facts = await policyOf(terms.resource).ask(core.directory, terms)
  const tenant = facts.project?.tenant
  if (!tenant || facts.tenantPolicy !== undefined) return facts
  return { ...facts, tenantPolicy: await core.tenants.policy(tenant) }
}

/** A refusal is passed on only while the directory can be believed, and only once the loss behind it is final. */
export async function confirmRefusal(core: Core, terms: Terms, refusal: Refusal, grantId?: string): Promise<Refusal> {
  await core.directory.assertSound()
  await recordLoss(core, terms, refusal, grantId)
  return refusal
}

/** Says what the account could approve, from `facts` that the caller has just read or else from fresh ones. */
export async function checkTerms(core: Core, terms: Terms, facts?: Facts): Promise<Standing | Refusal> {
  const standing = assess(terms, facts ?? (await readFacts(core, terms)), core.settings)
  return typeof standing === 'string' ? confirmRefusal(core, terms, standing) : standing
}

/** Reads a grant together with the facts on `claimed`, the terms that its token names. The caller sees that the two agree. */
export function readGrantOn(core: Core, id: string, claimed: Terms): Promise<StoredGrant | undefined> {
  if (core.grants.bringsProjectFacts && claimed.resource.type === 'project') return core.grants.byId(id)
  return Promise.all([core.grants.byId(id), readFacts(core, claimed)]).then(
    ([grant, facts]) => grant && Object.assign(grant, { facts }),
  )
}

/** Decides on a freshly read grant, asking the directory unless its facts came with it. `usesDpop` is about its token. */
export async function checkGrant(
  core: Core,
  grant: (LiveGrant & { readonly facts?: Facts | undefined }) | undefined,
  usesDpop?: boolean,
): Promise<Admission | Refusal> {
  if (!grant) return 'grant_unknown'
  const facts = grant.facts ?? (await readFacts(core, termsOf(grant)))
  const client = facts.tenantPolicy?.clients ? await core.tenants.entriesNeeded(grant.id) : undefined
  const decision = decide(grant, facts, core.settings, core.now(), { client, usesDpop })
  return typeof decision === 'string' ? confirmRefusal(core, termsOf(grant), decision, grant.id) : decision
}
