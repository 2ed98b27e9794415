import { digest } from '@roomkey/db'
import { defaultPath, type ProjectRef, type Resource } from '@roomkey/resource'
import type { FastifyInstance } from 'fastify'
import { checkGrant, readGrantOn } from '../check.js'
import type { Admission } from '../decide.js'
import { type Terms, termsOf } from '../grant.js'
import { policyOf } from '../policies.js'
import { explain } from '../reasons.js'
import { whereNobodyIsAsked } from '../tenants/unasked.js'
import { PERSONAL_TOKEN_PREFIX } from './claims.js'
import { keySet } from './key-set.js'
import { lastUsedWriter } from './last-used.js'
import { type Proof, ProofError, type ProofOffer, proofChecker } from './proof.js'
import { tokenVerifier, type VerifiedToken } from './verify-token.js'

/** An admission, with the access token that it came by. A personal access token has no claims. */
export interface TokenAdmission extends Admission {
  readonly claims?: VerifiedToken
}

/** A token as it came: under the DPoP scheme, with `dpop`, or else as a bearer token. */
export interface Presented {
  readonly token: string
  readonly dpop?: ProofOffer
}

/** Each says what a token may do right now. A refusal is audited, and gives nothing; one for DPoP throws a `ProofError`. */
export interface TokenChecks {
  at(presented: Presented, resource: Resource): Promise<TokenAdmission | undefined>
  /** For the host's routes. Takes an access token for either URL of this project. */
  inProject(presented: Presented, wanted: ProjectRef): Promise<TokenAdmission | undefined>
  /** The URL that a genuine access token names. Its holder can read that anyway, so it may be told. */
  audienceOf(token: string): Promise<string | undefined>
}

export interface TokenCheckOptions {
  readonly jwksUrl?: string | undefined
  /** Counts a request against its grant before the directory is asked. Past the limit, it gives a promise that rejects. */
  spend(grantId: string): Promise<never> | undefined
}

export function tokenChecks(app: FastifyInstance, { jwksUrl, spend }: TokenCheckOptions): TokenChecks {
  const core = app.roomkey
  const { urls } = core.settings
  const verify = tokenVerifier(core, keySet(app, jwksUrl))
  const checkProof = proofChecker(core)
  const noteUse = lastUsedWriter(app)

  async function refuse(reason: string, grantId?: string, terms?: Terms): Promise<undefined> {
    await core.audit.record({ event: 'refused', grantId, terms, reason })
  }

  /** RFC 9449 §7.1, and §7.2: a bound token is no bearer token. */
  async function proofOf({ token, dpop }: Presented, { cnf }: VerifiedToken): Promise<Proof> {
    if (!cnf) throw new ProofError('This token is bound to no key. Send it as a bearer token.', 'invalid_token')
    if (!dpop) throw new ProofError('This token is bound to a key. Send it with a DPoP proof.', 'invalid_token')
    const proof = await checkProof(dpop, token)
    if (proof.jkt !== cnf.jkt) throw new ProofError('This token is bound to another key.', 'invalid_token')
    return proof
  }

  /** The proof comes before the count, so that a token without its key cannot use up its grant's calls. */
  async function countWithProof(presented: Presented, claims: VerifiedToken): Promise<void> {
    try {
      const proof = await proofOf(presented, claims)
      await spend(claims.grant_id)
      await proof.spend()
    } catch (error) {
      if (!(error instanceof ProofError)) throw error
      const grant = await core.grants.byId(claims.grant_id)
      await refuse('invalid_dpop_proof', claims.grant_id, grant && termsOf(grant))
      throw error
    }
  }

  /** With no `resource`, the token is for none that would do here. */
  async function byClaims(
    presented: Presented,
    claims: VerifiedToken,
    resource: Resource | undefined,
  ): Promise<TokenAdmission | undefined> {
    const counting = presented.dpop || claims.cnf ? countWithProof(presented, claims) : spend(claims.grant_id)
    if (counting) await counting

    const rightAudience = resource !== undefined && claims.aud === urls.urlOf(resource)
    const grant = await (rightAudience
      ? readGrantOn(core, claims.grant_id, { accountId: claims.sub, resource, workspaceId: claims.workspace_id })
      : core.grants.byId(claims.grant_id))
    if (!grant) return refuse('grant_unknown', claims.grant_id)
    const refuseGrant = (reason: string): Promise<undefined> => refuse(reason, grant.id, termsOf(grant))
    if (!grant.usableKeys.includes(claims.kid)) return refuseGrant('key_withdrawn')
    if (!rightAudience || grant.resource !== defaultPath(resource)) return refuseGrant('wrong_resource')
    if (grant.accountId !== claims.sub || grant.clientId !== claims.client_id) return refuseGrant('token_mismatch')

    const decision = await checkGrant(core, grant, Boolean(claims.cnf))
    if (typeof decision === 'string') {
      await refuseGrant(decision)
      if (decision === 'dpop_required') throw new ProofError(explain(decision), 'invalid_token')
      return undefined
    }
    if (decision.binding !== claims.binding) return refuseGrant('token_mismatch')
    noteUse(grant.id)
    return Object.assign(decision, { claims })
  }

  async function byPersonalToken(token: string, resource: Resource): Promise<TokenAdmission | undefined> {
    const grant = await core.grants.byTokenHash(digest(token))
    if (grant?.resource !== defaultPath(resource)) return refuse('token_invalid')
    await spend(grant.id)
    const decision = await checkGrant(core, grant, false)
    if (typeof decision === 'string') return refuse(decision, grant.id, termsOf(grant))
    noteUse(grant.id)
    return decision
  }

  return {
    async at(presented, resource) {
      const { token, dpop } = presented
      const personal = !dpop && token.startsWith(PERSONAL_TOKEN_PREFIX) && policyOf(resource).personalTokens
      if (personal) return byPersonalToken(token, resource)
      const claims = await verify(token)
      return claims ? byClaims(presented, claims, resource) : refuse('token_invalid')
    },

    audienceOf: async (token) => (await verify(token))?.aud,

    async inProject(presented, { kind, id }) {
      const claims = await verify(presented.token)
      if (!claims) return refuse('token_invalid')
      const own = urls.parseUrl(claims.aud)
      const isProject = typeof own === 'object' && own.type === 'project'
      const wanted = isProject ? { ...own, kind, id } : undefined
      const admission = await byClaims(presented, claims, wanted)
      return admission && whereNobodyIsAsked(admission, core.settings)
    },
  }
}
