import type { Core } from '@roomkey/grants'
import { perMinute, tooManyRequests } from '@roomkey/http'
import { PageError } from '@roomkey/web'
import type { RouteHandlerMethod } from 'fastify'
import { z } from 'zod'
import { NOT_ON_A_DEVICE } from '../clients/admit.js'
import type { Clients } from '../clients/clients.js'
import { invalidClient, OAuthError } from '../errors.js'
import { NOT_SERVED, resourceParameter, servedResource } from '../resource-parameter.js'
import { scopesIn } from '../scope-parameter.js'
import { addRequest, DEVICE_SECONDS, POLL_SECONDS } from './requests.js'

/** Anyone can start one, and each is a row. */
const STARTS_A_MINUTE = 120

const requestSchema = z.object({
  client_id: z.string().nullish(),
  scope: z.string().max(4000).nullish(),
  resource: resourceParameter,
})

/** RFC 8628 §3.1 and §3.2. */
export function startHandler(core: Core, clients: Clients): RouteHandlerMethod {
  const { settings } = core
  const overLimit = perMinute(STARTS_A_MINUTE, core.now)

  /** A device's client never comes to `/authorize`, where a metadata document is otherwise fetched. */
  async function fetchDocument(id: string): Promise<void> {
    await clients
      .resolve(id, () => Promise.reject(tooManyRequests(60)))
      .catch((error: unknown) => {
        throw error instanceof PageError ? invalidClient('The client metadata document cannot be used.') : error
      })
  }

  return async (request) => {
    const asked = requestSchema.parse(request.body ?? {})
    const wait = overLimit(request.ip)
    if (wait) throw tooManyRequests(wait)
    if (asked.client_id) await fetchDocument(asked.client_id)
    const client = await clients.authenticate(request)
    if (!clients.mayUseDevice(client)) throw new OAuthError('unauthorized_client', NOT_ON_A_DEVICE)
    const resource = servedResource(settings, asked.resource)
    if (!resource) throw new OAuthError('invalid_target', NOT_SERVED)

    const { deviceCode, userCode } = await addRequest(core, {
      clientId: client.id,
      resource: resource === 'unnamed' ? null : settings.urls.urlOf(resource),
      scopes: scopesIn(asked.scope),
    })
    return {
      device_code: deviceCode,
      user_code: userCode,
      verification_uri: core.url('/device'),
      verification_uri_complete: core.url(`/authorize?user_code=${userCode}`),
      expires_in: DEVICE_SECONDS,
      interval: POLL_SECONDS,
    }
  }
}
