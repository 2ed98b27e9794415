import { SIGNING_ALGORITHMS } from '@roomkey/grants'
import { HttpError } from '@roomkey/http'
import { isDocumentUrl } from '@roomkey/resource'
import type { FastifyInstance, FastifyRequest, RouteHandlerMethod } from 'fastify'
import type { z } from 'zod'
import { isPublicAddress } from '../outbound/address.js'
import { jsonFetcher } from '../outbound/fetch-json.js'
import { allowsDocument, mayConnect, mayRefresh, mayUseDevice } from './admit.js'
import { assertionChecker } from './assertion.js'
import { authenticateClient } from './authenticate.js'
import { documentCopies, type SignIn } from './documents/copies.js'
import { keyRenewer } from './documents/keys.js'
import { mayLinkInOutage } from './outage-link.js'
import { preregister } from './preregister.js'
import { isAcceptableRedirect } from './redirects.js'
import { AUTH_METHODS, registerHandler } from './register.js'
import type { clientsSettings } from './settings.js'
import { type Client, clientReader, type FindClient } from './store.js'

export interface Clients {
  /** What the server's metadata says about how a client makes itself known. */
  readonly metadata: object
  readonly register: RouteHandlerMethod
  readonly deviceFlow: boolean
  mayUseDevice(client: Client): boolean
  /** Whether `clients.allow` still admits a grant, which may have been approved on a device. */
  mayRefresh(grantId: string): Promise<boolean>
  /** Whether a page may link to this redirect while Postgres cannot say that the client registered it. */
  mayLinkInOutage(id: string, redirectUri: string): boolean
  /** The client that an authorization request names, if it may connect. It may fetch the client's document. */
  resolve(id: string, signIn: SignIn): Promise<Client | undefined>
  /** The client behind a request to `/token` or `/revoke`. It fetches only for an assertion by a key that is new. */
  authenticate(request: FastifyRequest): Promise<Client>
}

export async function openClients(
  app: FastifyInstance,
  { clients: rules, documentAddressRule = isPublicAddress }: z.output<typeof clientsSettings>,
): Promise<Clients> {
  const core = app.roomkey
  await preregister(core, rules)
  const read = clientReader(core)
  const fetchJson = jsonFetcher(documentAddressRule)
  const updateCopy = documentCopies(core, rules, fetchJson)
  const checkAssertion = assertionChecker(core, keyRenewer(core, rules, fetchJson))
  const find: FindClient = async (id) => {
    const client = await read(id)
    return client && mayConnect(rules, client) ? client : undefined
  }

  // Only a document or a service connection can name a key.
  const takesKeys = rules.documents || core.settings.connections.project
  const methods = [...AUTH_METHODS, ...(takesKeys ? ['private_key_jwt'] : [])]

  return {
    metadata: {
      token_endpoint_auth_methods_supported: methods,
      revocation_endpoint_auth_methods_supported: methods,
      ...(takesKeys && {
        token_endpoint_auth_signing_alg_values_supported: SIGNING_ALGORITHMS,
        revocation_endpoint_auth_signing_alg_values_supported: SIGNING_ALGORITHMS,
      }),
      ...(rules.registration && { registration_endpoint: core.url('/register') }),
      ...(rules.documents && { client_id_metadata_document_supported: true }),
      ...(rules.deviceFlow && { device_authorization_endpoint: core.url('/device/start') }),
    },
    register: registerHandler(core, rules),
    deviceFlow: rules.deviceFlow,
    mayUseDevice: (client) => mayUseDevice(rules, client),
    mayRefresh: (grantId) => mayRefresh(core, rules, grantId),
    mayLinkInOutage: (id, redirectUri) => mayLinkInOutage(rules, id, redirectUri),
    async resolve(id, signIn) {
      if (isDocumentUrl(id) && allowsDocument(rules, id) && !Object.hasOwn(rules.preregistered, id))
        await updateCopy(id, signIn)
      const client = await find(id)
      // A service has its one grant, and nobody approves another.
      if (client?.service) return undefined
      // A scheme may have left the settings since the client became known.
      return (
        client && {
          ...client,
          redirectUris: client.redirectUris.filter((uri) => isAcceptableRedirect(uri, rules.appSchemes)),
        }
      )
    },
    authenticate: (request) =>
      authenticateClient(core, request, find, checkAssertion).catch(async (error: unknown) => {
        if (error instanceof HttpError) await core.audit.record({ event: 'refused', reason: error.code })
        throw error
      }),
  }
}
