import { sameSecret } from '@roomkey/db'
import {
  type Claims,
  type CoreSettings,
  type Presented,
  ProofError,
  type TokenAdmission,
  tokenChecks,
} from '@roomkey/grants'
import { bearerOf, needsBearer, perMinute, spend } from '@roomkey/http'
import type { ProjectRef } from '@roomkey/resource'
import { deriveKey } from '@roomkey/settings'
import { contextOf, NO_CALL, type ProjectContext } from '@roomkey/tools'
import type { FastifyInstance, FastifyRequest, RouteHandlerMethod } from 'fastify'
import { z } from 'zod'
import { basicCredentials } from '../clients/basic.js'

/** RFC 7662 §2.2: the answer for a token that is not active says nothing of why. */
const INACTIVE = { active: false }

/** May this token use these scopes in this project? */
interface Question {
  readonly presented: Presented
  readonly project: ProjectRef
  readonly scopes: readonly string[]
}

/** What the host's own services show at `/introspect`. */
export function introspectionSecret(outboundSecret: string): string {
  return deriveKey(outboundSecret, 'introspection').toString('base64url')
}

/** A bearer token or, as OAuth libraries send it, a client secret under any client id. */
function secretOf({ headers: { authorization }, body }: FastifyRequest): string {
  return bearerOf(authorization) ?? (basicCredentials(authorization).secret || String(Object(body).client_secret ?? ''))
}

/**
 * The caller must say which project and scope its route is about (RFC 7662 §2.1 allows more parameters). One that read
 * only `active` would otherwise serve any project to any token. For the same reason a token that is bound to a key is
 * active only with its proof, which RFC 9449 §6.2 would leave to the caller.
 */
function questionReader({ kinds, declaredScopes }: CoreSettings): (body: unknown) => Question {
  const kindNames = [...kinds.keys()]
  const kind = z.string(`give the kind of the project that is asked for: one of ${kindNames.join(', ')}`)
  const scopeNames = declaredScopes.filter(({ type }) => !type).map(({ name }) => name)
  const scopeAdvice = `give the scopes that the route needs, from ${scopeNames.join(', ')}`
  const schema = z.strictObject({
    token: z.string().trim(),
    kind: kindNames.length === 1 ? kind.default(String(kindNames[0])) : kind,
    id: z.string('give the id of the project that is asked for'),
    scope: z
      .string(scopeAdvice)
      .transform((text) => text.trim().split(/ +/))
      .refine((names) => names.every((name) => scopeNames.includes(name)), scopeAdvice),
    dpop: z.string().optional(),
    htm: z.string().default(''),
    htu: z.string().default(''),
    // What OAuth libraries add. Any other field is refused, since its sender would believe that it had been checked.
    token_type_hint: z.string().optional(),
    client_id: z.string().optional(),
    client_secret: z.string().optional(),
  })
  return (body) => {
    const { token, kind, id, scope, dpop: proof, htm: method, htu: url } = schema.parse(body ?? {})
    return {
      presented: proof ? { token, dpop: { proof, method, url } } : { token },
      project: { kind, id },
      scopes: scope,
    }
  }
}

function activeAnswer(admission: TokenAdmission, { sub, aud, exp, client_id, cnf }: Claims, iss: string): object {
  const { call: _, scopes, grantId, ...context } = contextOf(admission, NO_CALL) as ProjectContext
  const standard = { token_type: cnf ? 'DPoP' : 'Bearer', scope: scopes.join(' '), iss, sub, aud, exp, client_id, cnf }
  return { active: true, ...standard, grant_id: grantId, ...context }
}

/** RFC 7662, with the live decision behind it. Only a project's access token is ever active. */
export function introspectHandler(app: FastifyInstance): RouteHandlerMethod {
  const { settings, audit, now } = app.roomkey
  const secret = settings.outboundSecret && introspectionSecret(settings.outboundSecret)
  const readQuestion = questionReader(settings)
  const overLimit = perMinute(settings.limits.callsPerMinute, now)
  const checks = tokenChecks(app, { spend: (grantId) => spend(overLimit, grantId) })

  return async (request) => {
    // §2.1 and §4: only a caller that is known may ask.
    if (!secret || !sameSecret(secretOf(request), secret)) {
      throw needsBearer('Send the secret that `roomkey introspect-secret` prints. It needs ROOMKEY_OUTBOUND_SECRET.')
    }
    const { presented, project, scopes } = readQuestion(request.body)
    const admission = await checks
      .inProject(presented, project)
      .catch((error: unknown) => (error instanceof ProofError ? undefined : Promise.reject(error)))
    if (!admission?.claims) return INACTIVE
    if (scopes.every((name) => admission.scopes.includes(name)))
      return activeAnswer(admission, admission.claims, settings.publicUrl)

    const { grant, terms } = admission
    await audit.record({ event: 'refused', grantId: grant.id, terms, reason: 'insufficient_scope' })
    return INACTIVE
  }
}
