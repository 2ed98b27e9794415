import {
  type Core,
  checkTerms,
  entriesForClient,
  explain,
  isProviderOf,
  readFacts,
  type Standing,
  tenantAdmits,
  usefulScopes,
} from '@roomkey/grants'
import { perMinute, tooManyRequests } from '@roomkey/http'
import { defaultPath, type ProjectResource } from '@roomkey/resource'
import { issuerName, linkedAccount } from '@roomkey/web'
import { sql } from 'kysely'
import { z } from 'zod'
import { isConfidential } from '../clients/store.js'
import { OAuthError } from '../errors.js'
import { type AssertionRequest, claimedBy, IDENTITY_ASSERTION } from '../issuers/claims.js'
import { namedResource, type ResourceParameter } from '../resource-parameter.js'
import type { AuthorizationServer } from '../server.js'
import { checkKeyRule, checkLive } from './checks.js'
import { issueTokens, type Redeem } from './issue.js'
import { providerGrant } from './provider-grant.js'

/** MCP's Enterprise-Managed Authorization §4.3 */
const REQUIRED = ['sub', 'client_id', 'resource', 'jti', 'iat']
const claimsSchema = z.object({
  client_id: z.string(),
  resource: z.union([z.string(), z.array(z.string())]),
  scope: z.string().optional(),
  cnf: z.object({ jkt: z.string() }).optional(),
})

/** One answer for whatever is out of reach, so that a provider learns nothing of other tenants. */
const NO_ACCESS = 'Its issuer does not speak for this project, or its subject is linked to no member of it.'

/** Only an issuer that some tenant has named is ever asked for its keys. */
async function isSomeProvider({ db }: Core, issuer: string): Promise<boolean> {
  const bare = issuer.replace(/\/$/, '')
  const tenant = await db
    .selectFrom('tenants')
    .select('id')
    .where(sql`policy #>> '{identityProvider,issuer}'`, 'in', [bare, `${bare}/`])
    .limit(1)
    .executeTakeFirst()
  return tenant !== undefined
}

/** RFC 8707 §2: the one project that the assertion names, or the one of several that the request picks. */
function projectIn(
  { settings: { urls } }: Core,
  listed: string[],
  asked: ResourceParameter,
): ProjectResource | undefined {
  const picked = namedResource(urls, asked)
  const resource = picked === 'unnamed' ? namedResource(urls, listed) : picked
  if (typeof resource !== 'object' || resource.type !== 'project') return undefined
  const named = listed.map((url) => urls.parseUrl(url))
  return named.some((each) => typeof each === 'object' && defaultPath(each) === defaultPath(resource))
    ? resource
    : undefined
}

/** The provider's `scope` is the limit. Without one, the client gets what consent would tick for it. */
async function scopesFor(core: Core, standing: Standing, allowed?: string, asked?: string | null): Promise<string[]> {
  const useful = await usefulScopes(core, standing.terms.resource, standing)
  const named = (scope: string): string[] =>
    useful.map(({ name }) => name).filter((name) => scope.split(' ').includes(name))
  if (allowed !== undefined) return named(allowed)
  const usual = useful.filter(({ optIn }) => !optIn).map(({ name }) => name)
  const asksKnown = core.settings.scopesOf.project.some(({ name }) => asked?.split(' ').includes(name))
  return asked && asksKnown ? named(asked).filter((name) => usual.includes(name)) : usual
}

/**
 * A tenant's identity provider stands in for consent: draft-ietf-oauth-identity-assertion-authz-grant ("ID-JAG"), as
 * MCP's Enterprise-Managed Authorization applies it.
 */
export function identityAssertion(core: Core, { keys, checkAssertion }: AuthorizationServer): Redeem<AssertionRequest> {
  const overLimit = perMinute(core.settings.limits.refreshesPerMinute, core.now)
  const rules = { typ: IDENTITY_ASSERTION, audiences: [core.settings.publicUrl], requiredClaims: REQUIRED }

  return async (caller, request) => {
    let standing: Standing | undefined
    async function refuse(reason: string, error: OAuthError): Promise<OAuthError> {
      const about = { terms: standing?.terms, binding: standing?.binding }
      await core.audit.record({ event: 'refused', clientId: caller.id, ...about, reason })
      return error
    }
    const invalid = (reason: string, problem: string): Promise<OAuthError> =>
      refuse(reason, new OAuthError('invalid_grant', `assertion is not accepted. ${problem}`))

    // ID-JAG, "Client Authentication": whoever copied an assertion could pass for a public client.
    if (!isConfidential(caller)) {
      const message = 'An identity assertion is taken only from a client that has a secret or a key.'
      throw await refuse('unauthorized_client', new OAuthError('unauthorized_client', message))
    }
    const { iss: issuer, sub: subject } = claimedBy(request.assertion)
    if (!(await isSomeProvider(core, issuer))) throw await invalid('assertion_invalid', NO_ACCESS)

    // §5.1: typ, aud and client_id.
    const assertion = await checkAssertion(request.assertion, { ...rules, issuer, longestHours: 1 })
    const claims = claimsSchema.safeParse(assertion.claims).data
    if (!claims) throw await invalid('assertion_invalid', 'Its client_id, resource, scope or cnf is malformed.')
    if (claims.client_id !== caller.id) throw await invalid('assertion_invalid', 'It was issued to another client.')
    // ID-JAG, "Proof-of-Possession During ID-JAG Exchange"
    if (claims.cnf && claims.cnf.jkt !== caller.jkt)
      throw await invalid('invalid_dpop_proof', 'It is bound to a key. Send a DPoP proof by that key.')
    const resource = projectIn(core, [claims.resource].flat(), request.resource)
    if (!resource)
      throw await refuse(
        'wrong_resource',
        new OAuthError('invalid_target', 'Ask for one project that the assertion names.'),
      )

    const accountId = await linkedAccount(core.db, { issuer: issuerName(issuer), subject })
    if (!accountId) throw await invalid('identity_unknown', NO_ACCESS)
    const wait = overLimit(JSON.stringify([accountId, caller.id]))
    if (wait) throw tooManyRequests(wait)
    const terms = { accountId, resource }
    const facts = await readFacts(core, terms)
    const assessed = await checkTerms(core, terms, facts)
    if (typeof assessed === 'string') throw await invalid(assessed, NO_ACCESS)
    if (!isProviderOf(assessed.tenantPolicy, issuer)) throw await invalid('wrong_identity_provider', NO_ACCESS)
    standing = assessed
    const client = entriesForClient(caller)
    if (!tenantAdmits(standing, client)) throw await invalid('client_not_allowed', explain('client_not_allowed'))
    await checkKeyRule(core, standing, caller)
    const scopes = await scopesFor(core, standing, claims.scope, request.scope)
    if (scopes.length === 0)
      throw await refuse(
        'invalid_scope',
        new OAuthError('invalid_scope', 'None of these scopes is open to this member.'),
      )

    await assertion.spend()
    const approval = { clientId: caller.id, identityProvider: issuerName(issuer), scopes }
    const grantId = await providerGrant(core, standing, facts, client, approval)
    const grant = grantId && (await core.grants.byId(grantId))
    if (!grant) throw await invalid('grant_ended', 'This connection was revoked. Only the person can approve it again.')
    const admission = await checkLive(core, grant, caller)
    const tokens = issueTokens(core, await keys.current(grant), caller, admission, 0)
    // ID-JAG, "Access Token Request": the reply names what was granted.
    return { ...tokens, resource: core.settings.urls.urlOf(resource) }
  }
}
