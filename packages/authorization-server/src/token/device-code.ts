import { digest } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import { z } from 'zod'
import { type DeviceRequest, findRequest, POLL_SECONDS } from '../device/requests.js'
import { OAuthError } from '../errors.js'
import type { Keys } from '../keys/keys.js'
import { resourceParameter } from '../resource-parameter.js'
import { refusal } from './checks.js'
import { exchangeCode } from './exchange-code.js'
import type { Redeem } from './issue.js'

const requestSchema = z.object({ device_code: z.string().trim().min(1), resource: resourceParameter })

/** RFC 8628 §3.5: what to tell a device whose request has not been approved. */
async function notApproved(core: Core, request: DeviceRequest): Promise<OAuthError> {
  if (request.decision === 'denied') return new OAuthError('access_denied', 'The person did not approve.')
  const now = core.now()
  if (request.expiresAt <= now) return new OAuthError('expired_token', 'Nobody approved in time. Start again.')

  // Half the interval, since the network may bring two requests closer together than they were sent.
  if (now.getTime() - Number(request.polledAt) < POLL_SECONDS * 500)
    return new OAuthError('slow_down', 'Ask less often.')
  await core.db.updateTable('deviceRequests').set({ polledAt: now }).where('id', '=', request.id).execute()
  return new OAuthError('authorization_pending', 'The person has not answered yet.')
}

/**
 * RFC 8628 §3.4. Once the person has approved, the device code serves as both the grant's code and its verifier. So the
 * rest is an ordinary code exchange: it works once, and a replay revokes the grant.
 */
export function deviceCode(core: Core, keys: Keys): Redeem {
  return async (caller, body) => {
    const { device_code: code, resource } = requestSchema.parse(body)
    const request = await findRequest(core.db, { hash: digest(code) })
    if (request?.clientId !== caller.id) {
      const error = new OAuthError('invalid_grant', 'This client has no such device code.')
      throw await refusal(core, undefined, 'code_unknown', error)
    }
    if (request.decision !== 'approved') throw await notApproved(core, request)
    return exchangeCode(core, keys, caller, { code, code_verifier: code, resource })
  }
}
