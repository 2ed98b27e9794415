import { PassThrough } from 'node:stream'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import {
  InitializeRequestSchema,
  type JSONRPCMessage,
  JSONRPCNotificationSchema,
  JSONRPCRequestSchema,
  JSONRPCResponseSchema,
} from '@modelcontextprotocol/sdk/types.js'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv'
import { HttpError } from '@roomkey/grants'
import { z } from 'zod'
import { cancelCall } from './call.js'
import { RPC } from './errors.js'
import { type Exchange, SERVER_INFO } from './exchange.js'
import { answer } from './methods.js'

/** Left to itself, each `Server` would build a validator of its own, which costs more than the rest of the request. */
const jsonSchemaValidator = new AjvJsonSchemaValidator()
const messageSchema = z.union([JSONRPCRequestSchema, JSONRPCNotificationSchema, JSONRPCResponseSchema])

/** Carries one HTTP request's answers: as JSON, or as events once a tool reports progress. */
class ReplyTransport implements Transport {
  onmessage?: NonNullable<Transport['onmessage']>
  readonly #answers: JSONRPCMessage[] = []
  #events: PassThrough | undefined

  constructor(
    private readonly exchange: Exchange,
    private awaited: number,
  ) {}

  async start(): Promise<void> {}
  async close(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    const { request, reply } = this.exchange
    const isAnswer = !('method' in message)
    if (isAnswer) this.awaited -= 1
    this.#answers.push(message)

    if (!isAnswer && !this.#events) {
      this.#events = new PassThrough()
      reply.type('text/event-stream').header('x-accel-buffering', 'no').send(this.#events)
    }
    if (this.#events?.writable) {
      for (const each of this.#answers.splice(0))
        this.#events.write(`event: message\ndata: ${JSON.stringify(each)}\n\n`)
      if (this.awaited === 0) this.#events.end()
    } else if (isAnswer && !this.#events && this.awaited === 0) {
      reply.send(Array.isArray(request.body) ? this.#answers : message)
    }
  }
}

/** The revisions up to 2025-11-25. Each request gets a `Server` of its own: a shared one leaks replies (CVE-2026-25536). */
export async function serve2025(exchange: Exchange, bodies: readonly unknown[]): Promise<void> {
  const messages = bodies.map((body) => messageSchema.safeParse(body).data)
  if (messages.length === 0 || !messages.every((message) => message !== undefined)) {
    throw new HttpError(400, 'invalid_request', 'The body must be a JSON-RPC 2.0 message, or a batch of them.')
  }
  for (const message of messages) {
    if ('method' in message && message.method === 'notifications/cancelled')
      cancelCall(exchange, message.params?.requestId)
  }
  const requests = messages.filter((message) => 'method' in message && 'id' in message)
  if (requests.length === 0) return void exchange.reply.code(202).send()

  const server = new Server(SERVER_INFO, { capabilities: exchange.catalog.capabilities, jsonSchemaValidator })
  server.fallbackRequestHandler = (request, extra) => answer(exchange, request, extra.sendNotification)
  const transport = new ReplyTransport(exchange, requests.length)
  await server.connect(transport)
  for (const request of requests) {
    // The SDK would report the client's mistake here as an internal error.
    const wrong = request.method === 'initialize' && InitializeRequestSchema.safeParse(request).error
    if (!wrong) transport.onmessage?.(request)
    else
      await transport.send({
        jsonrpc: '2.0',
        id: request.id,
        error: { code: RPC.params, message: z.prettifyError(wrong) },
      })
  }
}
