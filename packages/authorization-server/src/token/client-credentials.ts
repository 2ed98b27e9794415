import type { Core } from '@roomkey/grants'
import { z } from 'zod'
import { isConfidential } from '../clients/store.js'
import { OAuthError } from '../errors.js'
import type { Keys } from '../keys/keys.js'
import { resourceParameter } from '../resource-parameter.js'
import { refusal } from './checks.js'
import type { Redeem } from './issue.js'
import { serviceTokens } from './service-token.js'

const requestSchema = z.object({ resource: resourceParameter })

/** RFC 6749 §4.4, for a service connection that has shown its secret or an assertion by its key. */
export function clientCredentials(core: Core, keys: Keys): Redeem {
  const serviceToken = serviceTokens(core, keys)
  return async (caller, body) => {
    // §4.4: confidential clients only. A service that names a workload has no secret or key, so it cannot use this.
    if (caller.service && isConfidential(caller)) return serviceToken(caller, requestSchema.parse(body).resource)
    const message = 'client_credentials is for a service connection that has a secret or a public key.'
    throw await refusal(core, undefined, 'unauthorized_client', new OAuthError('unauthorized_client', message))
  }
}
