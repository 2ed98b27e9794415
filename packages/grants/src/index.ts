export { type Actor, AUDIT_EVENTS, type AuditEvent, type Change } from './audit.js'
export { type Browsing, browseProjects } from './browse.js'
export { checkGrant, checkTerms, readFacts } from './check.js'
export { checkWork } from './check-work.js'
export {
  ANY_PROGRAM,
  clientListSchema,
  type EntriesNeeded,
  entriesForClient,
  entriesForDocument,
  entriesForRedirect,
  entriesWithoutRedirect,
  listAdmits,
} from './client-list.js'
export type { Core } from './core.js'
export { type Approval, createGrant, REVOKED_FOR_GOOD } from './create.js'
export { type Admission, decide, type Standing } from './decide.js'
export { endBrokenGrants, endGrants, endMembersGrants, revokeGrants } from './end.js'
export type { Feature } from './feature.js'
export { chooseFeatures, isHostsDirectory } from './feature-choice.js'
export { deleteFeatureRows, hasRows } from './feature-rows.js'
export { followTrail } from './feed.js'
export { END_REASON, ENDED_AT, type GrantFilter, selectGrants } from './filter.js'
export { ACCESS_TOKEN_SECONDS, IDLE_MS, LIVE_COLUMNS, type LiveGrant, type Terms, termsOf } from './grant.js'
export { type ListedGrant, listGrants, searchGrants } from './list.js'
export { changeEndingAll, endBrokenInWorkspace, finishMassEndings, spareLaterGrants } from './mass-ending.js'
export { projectNoun } from './noun.js'
export { type Offer, readOffer, saveOffer, type Use, usefulScopes } from './offer.js'
export {
  countedPage,
  cutPage,
  type NumberedPage,
  type PageWanted,
  PROJECT_CURSOR,
  projectAfter,
  projectCursor,
} from './paging.js'
export { grants } from './plugin.js'
export { defaultScopes, isServed, policyOf, TYPES_THAT_END_WHEN_IDLE } from './policies.js'
export type { Facts } from './policy.js'
export { assessProject, type ProjectStanding, reachProject, reachProjectBy, reachProjects } from './reach.js'
export { ENDINGS, type EndReason, explain, isFinal, REFUSALS, type Refusal } from './reasons.js'
export { type CoreOptions, type CoreSettings, coreSettings, readCoreSettings } from './settings.js'
export { strayDenials } from './siblings.js'
export { targetBinding, workspaceBinding } from './target-binding.js'
export { projectsOfTenant, rememberTenant } from './tenants/projects.js'
export type { TenantPolicy } from './tenants/read.js'
export { isProviderOf, lacksRequiredDpop, tenantAdmits } from './tenants/rules.js'
export { holdsText } from './text-match.js'
export { thinOutProject } from './thin-out.js'
export { DAY_MS, later } from './time.js'
export { checkAgain } from './tokens/check-again.js'
export { type Presented, type TokenAdmission, type TokenChecks, tokenChecks } from './tokens/check-token.js'
export { ACCESS_TOKEN, type Claims, claimsSchema, PERSONAL_TOKEN_PREFIX, SIGNING_ALGORITHMS } from './tokens/claims.js'
export { publicKeys } from './tokens/key-set.js'
export { onceOnly, type UseOnce } from './tokens/once.js'
export { ProofError, type ProofOffer, proofChecker } from './tokens/proof.js'
export {
  browseTrail,
  projectDeleted,
  readTrail,
  type TenantTrailFilter,
  TRAIL_CURSOR,
  type TrailEntry,
  type TrailFilter,
} from './trail.js'
