import { JSONRPCRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  classifyInboundRequest,
  LOG_LEVEL_META_KEY,
  PROTOCOL_VERSION_META_KEY,
} from '@modelcontextprotocol/server'
import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import type { RpcRequest } from './call.js'

export const REVISION = '2026-07-28'
const ENVELOPE = [PROTOCOL_VERSION_META_KEY, CLIENT_INFO_META_KEY, CLIENT_CAPABILITIES_META_KEY, LOG_LEVEL_META_KEY]
const requestSchema = z.compile(JSONRPCRequestSchema)

/** A client repeats one envelope in all its requests, and the SDK's check of it would be a sixth of a call's cost. */
const passed = new LRUCache<string, true>({ maxSize: 2 ** 20, sizeCalculation: (_, text) => text.length })

/** The body, if it is a request of this revision whose envelope passes the SDK's check. */
export function requestIn(body: unknown): RpcRequest | undefined {
  const request = body as RpcRequest | undefined
  const envelope = JSON.stringify(ENVELOPE.map((key) => request?.params?._meta?.[key]))
  if (passed.get(envelope) && requestSchema.safeParse(body).success) return request
  const route = classifyInboundRequest({ httpMethod: 'POST', protocolVersionHeader: REVISION, body })
  if (route.kind !== 'modern' || route.messageKind !== 'request') return undefined
  passed.set(envelope, true)
  return route.message
}
