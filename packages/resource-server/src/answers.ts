import { PassThrough } from 'node:stream'
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js'
import type { Notify } from './call.js'
import { RpcError } from './errors.js'
import type { Exchange } from './exchange.js'

const END = Buffer.from('}}')

/** Carries one HTTP request's answers: as JSON, or as events once a tool reports progress. */
export class Answers {
  readonly #unsent: JSONRPCMessage[] = []
  #events: PassThrough | undefined

  constructor(
    private readonly exchange: Exchange,
    private awaited: number,
  ) {}

  readonly notify: Notify = async (notification) => this.send({ jsonrpc: '2.0', ...notification })

  /** Sends the result of one request's work, or the `RpcError` that it throws. Work that gives nothing answers by itself. */
  async settle(id: string | number, work: Promise<Record<string, unknown> | undefined>): Promise<void> {
    try {
      const result = await work
      if (result) this.send({ jsonrpc: '2.0', id, result })
    } catch (error) {
      if (!(error instanceof RpcError)) {
        this.#events?.destroy()
        throw error
      }
      this.send({ jsonrpc: '2.0', id, error: { code: error.code, message: error.message, data: error.data } })
    }
  }

  send(message: JSONRPCMessage): void {
    // A tool may still report progress after it has returned.
    if (this.awaited === 0) return
    const isAnswer = !('method' in message)
    if (isAnswer) this.awaited -= 1
    this.#unsent.push(message)
    if (!isAnswer || this.#events) this.#stream()
    else if (this.awaited === 0) this.exchange.reply.type('application/json; charset=utf-8').send(this.#json(message))
  }

  #json(last: JSONRPCMessage): string | Buffer {
    const { request, catalog } = this.exchange
    if (Array.isArray(request.body)) return JSON.stringify(this.#unsent)
    if (!('result' in last) || last.result.tools !== catalog.listing.tools) return JSON.stringify(last)
    const { tools: _, ...rest } = last.result
    const start = JSON.stringify({ jsonrpc: '2.0', id: last.id, result: { ...rest, tools: 0 } }).slice(0, -'0}}'.length)
    return Buffer.concat([Buffer.from(start), catalog.toolsJson, END])
  }

  #stream(): void {
    if (!this.#events) {
      const stream = new PassThrough()
      // Load balancers cut a stream that stays quiet.
      const beat = setInterval(() => stream.writable && stream.write(': keepalive\n\n'), 15_000).unref()
      this.#events = stream.once('close', () => clearInterval(beat))
      this.exchange.reply.type('text/event-stream').header('x-accel-buffering', 'no').send(this.#events)
    }
    const events = this.#unsent.splice(0).map((each) => `event: message\ndata: ${JSON.stringify(each)}\n\n`)
    if (this.#events.writable) this.#events[this.awaited === 0 ? 'end' : 'write'](events.join(''))
  }
}
