import type { Core } from '@roomkey/grants'
import type { RouteHandlerMethod } from 'fastify'
import { z } from 'zod'
import type { Clients } from '../clients/clients.js'
import { OAuthError } from '../errors.js'
import { callerReader } from './caller.js'
import type { GrantTypes } from './grant-types.js'

const requestSchema = z.object({ grant_type: z.string().min(1) })

/** RFC 6749 §3.2: pick the grant type, authenticate the client, and let that type do the rest. */
export function tokenHandler(core: Core, clients: Clients, types: GrantTypes): RouteHandlerMethod {
  const callerOf = callerReader(core, clients)
  return async (request) => {
    const redeem = types.get(requestSchema.parse(request.body ?? {}).grant_type)
    if (redeem) return redeem(await callerOf(request), request.body)
    throw new OAuthError('unsupported_grant_type', `grant_type must be one of ${[...types.keys()].join(', ')}.`)
  }
}
