import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js'
import { RpcError } from './errors.js'
import { catalogOf, type Exchange } from './exchange.js'
import { inPiecesIfLong, LONG, type Pieces } from './long-json.js'
import { ReplyStream } from './reply-stream.js'
import { listingJson } from './tool-listings.js'

/** Longer text is turned into bytes before it is sent, so that a reply which nobody reads is not held in V8's heap. */
const SHORT = 16 * 1024

/**
 * Carries one HTTP request's answers: as JSON, or as events if a tool reports progress or asks first. Each answer of a batch
 * leaves as soon as it is ready, so that none is held in memory, or past the check that it was given on.
 */
export class Responses {
  #stream: ReplyStream | undefined

  constructor(
    private readonly exchange: Exchange,
    private awaited: number,
  ) {}

  notify(notification: { method: string; params: Record<string, unknown> }): void {
    this.send({ jsonrpc: '2.0', ...notification })
  }

  /** Sends the result of one request's work, or the `RpcError` that it throws. */
  async settle(id: string | number, work: Promise<Record<string, unknown>>): Promise<void> {
    try {
      this.send({ jsonrpc: '2.0', id, result: await work })
    } catch (error) {
      if (!(error instanceof RpcError)) {
        this.#stream?.destroy()
        throw error
      }
      if (!this.#stream && this.awaited === 1) this.exchange.reply.code(error.status)
      this.send({ jsonrpc: '2.0', id, error: { code: error.code, message: error.message, data: error.data } })
    }
  }

  send(message: JSONRPCMessage): void {
    const isAnswer = !('method' in message)
    // A tool may still report progress after it has returned, or after a batch has begun to leave as JSON.
    if (this.awaited === 0 || (!isAnswer && this.#stream?.isEvents === false)) return
    if (isAnswer) this.awaited -= 1
    const { request, reply, flight } = this.exchange
    if (flight.ended === 'cancelled') return

    const json = inPiecesIfLong(message) ?? this.#wholeJson(message)
    const isShort = (typeof json === 'string' || Buffer.isBuffer(json)) && json.length <= LONG
    if (!isShort || this.#stream || !isAnswer || Array.isArray(request.body)) this.#sendInStream(json, !isAnswer)
    else {
      flight.sent(json.length)
      reply.type('application/json; charset=utf-8').send(json)
    }
  }

  #wholeJson(message: JSONRPCMessage): string | Buffer {
    if ('result' in message && message.result.tools) {
      const { listing, listed } = catalogOf(this.exchange)
      if (message.result.tools === listing.tools) return listingJson(message, listed)
    }
    const text = JSON.stringify(message)
    return text.length > SHORT ? Buffer.from(text) : text
  }

  /** The first message decides whether the stream is one of events. */
  #sendInStream(json: string | Buffer | Pieces, needsEvents: boolean): void {
    const { request, reply, flight } = this.exchange
    const [isFirst, isLast] = [!this.#stream, this.awaited === 0]
    this.#stream ??= new ReplyStream(reply, flight, needsEvents)
    const inBatch = Array.isArray(request.body) ? [isFirst ? '[' : ',', isLast ? ']' : ''] : []
    const [before = '', after = ''] = this.#stream.isEvents ? ['event: message\ndata: ', '\n\n'] : inBatch
    for (const text of typeof json === 'string' ? [before + json + after] : [before, json, after])
      this.#stream.write(text)
    if (isLast) this.#stream.end()
  }
}
