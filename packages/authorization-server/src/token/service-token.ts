import type { Core } from '@roomkey/grants'
import { perMinute, tooManyRequests } from '@roomkey/http'
import { OAuthError } from '../errors.js'
import type { Keys } from '../keys/keys.js'
import type { ResourceParameter } from '../resource-parameter.js'
import type { Caller } from './caller.js'
import { checkLive, checkResource, refusal } from './checks.js'
import { issueTokens, type Tokens } from './issue.js'

/** `spend` uses up the credential. It runs last, so an outage on the way leaves that good for another try. */
type ServiceToken = (caller: Caller, resource: ResourceParameter, spend?: () => Promise<void>) => Promise<Tokens>

/** Gives a service that has proven itself a token for its one grant. `scope` is ignored, as in a refresh. */
export function serviceTokens(core: Core, keys: Keys): ServiceToken {
  const overLimit = perMinute(core.settings.limits.refreshesPerMinute, core.now)
  return async (caller, resource, spend) => {
    const wait = overLimit(caller.id)
    if (wait) throw tooManyRequests(wait)
    const grantId = caller.service?.grantId
    const grant = grantId ? await core.grants.byId(grantId) : undefined
    if (!grant) {
      throw await refusal(core, grant, 'grant_unknown', new OAuthError('invalid_grant', 'This connection has ended.'))
    }
    await checkResource(core, grant, resource)
    const admission = await checkLive(core, grant, caller)
    const tokenKeys = await keys.current(grant)
    await spend?.()
    return issueTokens(core, tokenKeys, caller, admission, 0)
  }
}
