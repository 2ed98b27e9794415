import { digest, sameSecret } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { invalidClient } from '../errors.js'
import { ASSERTION_TYPE, type CheckAssertion, claimedClient } from './assertion.js'
import { basicCredentials } from './basic.js'
import type { Client, FindClient } from './store.js'
import { serviceOfWorkload } from './workload.js'

const postedSchema = z.object({
  client_id: z.string().nullish(),
  client_secret: z.string().nullish(),
  client_assertion: z.string().nullish(),
  client_assertion_type: z.string().nullish(),
})

/** RFC 6749 §2.3.1. A secret is taken from either place, whichever the client registered. */
export async function authenticateClient(
  core: Core,
  request: FastifyRequest,
  find: FindClient,
  checkAssertion: CheckAssertion,
): Promise<Client> {
  const posted = postedSchema.parse(request.body ?? {})
  const assertion = posted.client_assertion
  const basic = basicCredentials(request.headers.authorization)
  if (basic.id && posted.client_id && basic.id !== posted.client_id)
    throw invalidClient('The request names two clients.')

  const named = basic.id || posted.client_id || (assertion && claimedClient(assertion))
  const client = await find(named || (await serviceOfWorkload(core, request.body)) || '')
  if (!client) throw invalidClient('client_id is missing or unknown, or this client may not connect. Register again.')
  const secret = basic.secret || posted.client_secret || ''
  const fits = (hash: string | null | undefined): boolean => Boolean(hash && sameSecret(digest(secret), hash))
  if (client.secretHash && !fits(client.secretHash) && !fits(client.service?.oldSecretHash))
    throw invalidClient('The client secret is wrong.')

  if (assertion || client.needsAssertion) {
    if (!assertion || posted.client_assertion_type !== ASSERTION_TYPE)
      throw invalidClient(`Send a client_assertion, with client_assertion_type ${ASSERTION_TYPE}.`)
    await checkAssertion(client, assertion)
  }
  return client
}
