import type { Core } from '@roomkey/grants'
import { perMinute, tooManyRequests } from '@roomkey/http'
import { z } from 'zod'
import { NOT_ON_A_DEVICE } from '../clients/admit.js'
import { OAuthError } from '../errors.js'
import { resourceParameter } from '../resource-parameter.js'
import type { AuthorizationServer } from '../server.js'
import { checkLive, checkResource, ending, refusal } from './checks.js'
import { issueTokens, type Redeem } from './issue.js'
import { readRefreshToken } from './refresh-token.js'
import { rotation } from './rotation.js'

/** `scope` is ignored: a grant's scopes never change, and the reply says what they are (RFC 6749 §3.3). */
const requestSchema = z.object({ refresh_token: z.string().trim().min(1), resource: resourceParameter })

/** RFC 6749 §6, with rotation as in RFC 9700 §4.14.2. */
export function refresher(core: Core, { clients, keys }: AuthorizationServer, graceMs: number): Redeem {
  const rotate = rotation(core, graceMs)
  const overLimit = perMinute(core.settings.limits.refreshesPerMinute, core.now)

  return async (client, body) => {
    const request = requestSchema.parse(body)
    const token = readRefreshToken(keys.refreshKey, request.refresh_token)
    // RFC 9449 §5. It comes first, so that a token without its key can neither end its grant nor use up its refreshes.
    if (token?.jkt && token.jkt !== client.jkt) {
      const error = new OAuthError(
        'invalid_grant',
        'This refresh token is bound to a key. Send a DPoP proof by that key.',
      )
      throw await refusal(core, await core.grants.byId(token.grantId), 'invalid_dpop_proof', error)
    }
    const wait = token ? overLimit(token.grantId) : 0
    if (wait) throw tooManyRequests(wait)

    const grant = token && (await core.grants.byId(token.grantId))
    if (!token || grant?.clientId !== client.id) {
      const error = new OAuthError('invalid_grant', 'This client has no such refresh token.')
      throw await refusal(core, grant, 'token_unknown', error)
    }
    await checkResource(core, grant, request.resource)
    const admission = await checkLive(core, grant, client)
    if (!(await clients.mayRefresh(grant.id)))
      throw await refusal(core, grant, 'unauthorized_client', new OAuthError('invalid_request', NOT_ON_A_DEVICE))

    const tokenKeys = await keys.current(grant)
    const generation = await rotate(token)
    if (generation === 'ended') throw await ending(core, grant, 'grant_ended')
    if (generation === 'replayed') throw await ending(core, grant, 'refresh_replayed')
    return issueTokens(core, tokenKeys, client, admission, generation)
  }
}
