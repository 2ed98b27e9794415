import {
  InitializeRequestSchema,
  JSONRPCNotificationSchema,
  JSONRPCRequestSchema,
  JSONRPCResponseSchema,
  LATEST_PROTOCOL_VERSION,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/sdk/types.js'
import { CORS_HEADERS, HttpError } from '@roomkey/http'
import { type Answer, type Supports, TASKS } from '@roomkey/tools'
import { z } from 'zod'
import { cancelCall, type RpcRequest } from './call.js'
import { elicit, leaveAnswer } from './elicit-2025.js'
import { RPC, RpcError } from './errors.js'
import { acceptsEvents, catalogOf, type Exchange, instructionsOf } from './exchange.js'
import { answer } from './methods.js'
import { modesOf, type Peer } from './peer.js'
import { Responses } from './responses.js'
import { withRequestSpan } from './tracing.js'

type Result = Record<string, unknown>

const EXPOSE = 'access-control-expose-headers'
const messageSchema = z.compile(z.union([JSONRPCRequestSchema, JSONRPCNotificationSchema, JSONRPCResponseSchema]))

/**
 * A client says what it supports only here. If it can be asked, its session id carries that, and no state is kept. The id
 * is the account's and not the grant's, since clients keep it when they sign in again.
 */
async function initialize(exchange: Exchange, request: RpcRequest): Promise<Result> {
  const { data, error } = InitializeRequestSchema.safeParse(request)
  if (error) throw new RpcError(RPC.params, z.prettifyError(error))
  const { sealer, flight, reply, server } = exchange
  const { protocolVersion: asked, capabilities: theirs } = data.params
  if (theirs.elicitation && sealer && !Array.isArray(exchange.request.body)) {
    reply.header('mcp-session-id', await sealer.seal('session', flight.admission.account.id, modesOf(theirs)))
    reply.header(EXPOSE, `${CORS_HEADERS[EXPOSE]}, Mcp-Session-Id`)
  }
  const { extensions: { [TASKS]: _, ...extensions } = {}, ...capabilities } = catalogOf(exchange).capabilities
  return {
    protocolVersion: SUPPORTED_PROTOCOL_VERSIONS.includes(asked) ? asked : LATEST_PROTOCOL_VERSION,
    capabilities: { ...capabilities, ...(Object.keys(extensions).length > 0 && { extensions }) },
    serverInfo: server.info,
    instructions: instructionsOf(exchange),
  }
}

function peerOf(exchange: Exchange, responses: Responses): Peer {
  return {
    notFound: -32002,
    notify: (notification) => responses.notify(notification),
    async supports() {
      const { sealer, flight, request } = exchange
      // A question needs a stream to itself, which a batch does not have.
      const session = acceptsEvents(exchange) && !Array.isArray(request.body) && request.headers['mcp-session-id']
      const modes = await sealer?.open<Partial<Supports>>('session', flight.admission.account.id, session)
      return { form: false, url: false, ...modes, tasks: false }
    },
    async elicit(questions, call) {
      const given: [string, Answer][] = []
      for (const [key, question] of Object.entries(questions)) {
        given.push([key, await elicit(exchange, responses, call, question)])
      }
      return Object.fromEntries(given)
    },
  }
}

function resultOf(exchange: Exchange, request: RpcRequest, peer: Peer): Promise<Result> {
  if (request.method === 'initialize') return initialize(exchange, request)
  if (request.method === 'ping') return Promise.resolve({})
  if (request.method.startsWith('tasks/')) return Promise.reject(new RpcError(RPC.method, 'Method not found'))
  return answer(exchange, request, peer)
}
const tracedResultOf = withRequestSpan(resultOf)

/** The revisions up to 2025-11-25, in which a body may be a batch. */
export async function serve2025(exchange: Exchange, bodies: readonly unknown[]): Promise<void> {
  const messages = bodies.map((body) => messageSchema.safeParse(body).data)
  if (messages.length === 0 || !messages.every((message) => message !== undefined)) {
    throw new HttpError(400, 'invalid_request', 'The body must be a JSON-RPC 2.0 message, or a batch of them.')
  }
  for (const message of messages) {
    if (!('method' in message)) await leaveAnswer(exchange, message)
    else if (message.method === 'notifications/cancelled') cancelCall(exchange, message.params?.requestId)
  }
  const requests = messages.filter((message) => 'method' in message && 'id' in message)
  if (requests.length === 0) return void exchange.reply.code(202).send()

  const responses = new Responses(exchange, requests.length)
  const peer = peerOf(exchange, responses)
  const settling = requests.map((request) => responses.settle(request.id, tracedResultOf(exchange, request, peer)))
  await (settling.length === 1 ? settling[0] : Promise.all(settling))
}
