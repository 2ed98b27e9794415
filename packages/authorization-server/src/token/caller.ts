import { type Core, ProofError, proofChecker } from '@roomkey/grants'
import type { FastifyRequest } from 'fastify'
import type { Clients } from '../clients/clients.js'
import type { Client } from '../clients/store.js'

/** The client behind one request to `/token`. */
export interface Caller extends Client {
  /** The thumbprint of the key that it has just proven to hold, if it sent a DPoP proof. */
  readonly jkt?: string | undefined
}

/** RFC 9449 §5: a proof may come with any grant type. */
export function callerReader(core: Core, clients: Clients): (request: FastifyRequest) => Promise<Caller> {
  const checkProof = proofChecker(core)
  const url = core.url('/token')
  return async (request) => {
    const client = await clients.authenticate(request)
    if (request.headers.dpop === undefined) return client
    try {
      const { jkt, spend } = await checkProof({ proof: request.headers.dpop, method: request.method, url })
      await spend()
      return { ...client, jkt }
    } catch (error) {
      if (error instanceof ProofError)
        await core.audit.record({ event: 'refused', clientId: client.id, reason: error.code })
      throw error
    }
  }
}
