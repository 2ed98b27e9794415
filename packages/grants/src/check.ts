import type { Core } from './core.js'
import { type Admission, assess, decide, type Standing } from './decide.js'
import { type LiveGrant, type Terms, termsOf } from './grant.js'
import { policyOf } from './policies.js'
import type { Facts } from './policy.js'
import type { Refusal } from './reasons.js'

export function readFacts(core: Core, terms: Terms): Promise<Facts> {
  return policyOf(terms.resource).ask(core.directory, terms)
}

/** A refusal is passed on only while the directory can be believed. */
async function confirm(core: Core, refusal: Refusal): Promise<Refusal> {
  await core.directory.assertSound()
  return refusal
}

/** Says what the account could approve, from `facts` that the caller has just read or else from fresh ones. */
export async function checkTerms(core: Core, terms: Terms, facts?: Facts): Promise<Standing | Refusal> {
  const standing = assess(terms, facts ?? (await readFacts(core, terms)), core.settings)
  return typeof standing === 'string' ? confirm(core, standing) : standing
}

/** Decides on a freshly read grant. `facts` are for a caller that has read them for the grant's terms in parallel. */
export async function checkGrant(
  core: Core,
  grant: LiveGrant | undefined,
  facts?: Facts,
): Promise<Admission | Refusal> {
  if (!grant) return 'grant_unknown'
  const decision = decide(grant, facts ?? (await readFacts(core, termsOf(grant))), core.settings, core.now())
  return typeof decision === 'string' ? confirm(core, decision) : decision
}
