import { PassThrough } from 'node:stream'
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js'
import type { Exchange } from './exchange.js'

const END = Buffer.from('}')

/** Carries one 2025 request's answers: as JSON, or as events once a tool reports progress. */
export class Answers {
  readonly #unsent: JSONRPCMessage[] = []
  #events: PassThrough | undefined

  constructor(
    private readonly exchange: Exchange,
    private awaited: number,
  ) {}

  send(message: JSONRPCMessage): void {
    const isAnswer = !('method' in message)
    if (isAnswer) this.awaited -= 1
    this.#unsent.push(message)
    if (!isAnswer || this.#events) this.#stream()
    else if (this.awaited === 0) this.exchange.reply.type('application/json; charset=utf-8').send(this.#json(message))
  }

  #json(last: JSONRPCMessage): string | Buffer {
    const { request, catalog } = this.exchange
    if (Array.isArray(request.body)) return JSON.stringify(this.#unsent)
    if (!('result' in last) || last.result !== catalog.listing) return JSON.stringify(last)
    const start = Buffer.from(`{"jsonrpc":"2.0","id":${JSON.stringify(last.id)},"result":`)
    return Buffer.concat([start, catalog.listingJson, END])
  }

  #stream(): void {
    if (!this.#events) {
      this.#events = new PassThrough()
      this.exchange.reply.type('text/event-stream').header('x-accel-buffering', 'no').send(this.#events)
    }
    const events = this.#unsent.splice(0).map((each) => `event: message\ndata: ${JSON.stringify(each)}\n\n`)
    if (this.#events.writable) this.#events[this.awaited === 0 ? 'end' : 'write'](events.join(''))
  }
}
