import { StringDecoder } from 'node:string_decoder'
import { createParser } from 'eventsource-parser'
import { type Dispatcher, Pool } from 'undici'
import { detailOf, malformed, UpstreamFailure } from './errors.js'
import type { HeaderValues } from './header-values.js'

export interface Sending {
  readonly method?: 'POST' | 'DELETE'
  readonly headers: HeaderValues
  readonly body?: object
  readonly timeoutMs: number
  readonly signal?: AbortSignal | undefined
  /** Hears each event of a stream, and says whether that was the awaited one. */
  onEvent?(message: unknown): boolean
}

export interface Received {
  readonly status: number
  readonly sessionId: string | undefined
  /** The JSON body, or the awaited event. */
  readonly message: unknown
}

/** A stream that ends soon after its answer leaves its connection fit for the next call. */
const LINGER_MS = 1000

/** One URL of the host's, over kept-alive connections. Replies are bounded in size and time; no redirect is followed. */
export class Endpoint {
  readonly #pool: Pool
  readonly #path: string

  constructor(
    url: string,
    private readonly replyBytes: number,
  ) {
    const { origin, pathname, search } = new URL(url)
    this.#pool = new Pool(origin, { headersTimeout: 0, bodyTimeout: 0, connectTimeout: 5000 })
    this.#path = pathname + search
  }

  send({ method = 'POST', headers, body, timeoutMs, signal, onEvent }: Sending): Promise<Received> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted()
      const decoder = new StringDecoder()
      let request: Dispatcher.DispatchController | undefined
      let failure: Error | undefined
      let head: Omit<Received, 'message'> = { status: 0, sessionId: undefined }
      const json: string[] = []
      let feed: ((text: string) => void) | undefined
      let bytes = 0

      const cancel = (): void => fail(signal?.reason)
      const expire = (): void => {
        const message = `did not answer within ${timeoutMs} ms. It may still have acted on the call.`
        fail(new UpstreamFailure(message, `no answer within ${timeoutMs} ms`))
      }
      let timer = setTimeout(expire, timeoutMs)
      signal?.addEventListener('abort', cancel)
      function release(): void {
        clearTimeout(timer)
        signal?.removeEventListener('abort', cancel)
      }
      function fail(error: Error): void {
        failure ??= error
        release()
        reject(error)
        request?.abort(error)
      }
      function hear({ data }: { data: string }): void {
        const message: unknown = data && JSON.parse(data)
        if (!message || !onEvent?.(message)) return
        release()
        timer = setTimeout(expire, LINGER_MS)
        resolve({ ...head, message })
      }
      function read(step: () => void): void {
        try {
          step()
        } catch {
          fail(malformed(`HTTP ${head.status} with a body that is not JSON`))
        }
      }

      const accepting = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
      this.#pool.dispatch(
        { path: this.#path, method, headers: { ...headers, ...accepting }, body: body ? JSON.stringify(body) : null },
        {
          onRequestStart(controller) {
            request = controller
            if (failure) controller.abort(failure)
          },
          onResponseStart(_, status, { 'content-type': type = '', 'mcp-session-id': sessionId }) {
            head = { status, sessionId: sessionId?.toString() }
            if (/^text\/event-stream/i.test(String(type))) feed = createParser({ onEvent: hear }).feed
            else if (/^application\/json/i.test(String(type))) feed = (text) => void json.push(text)
          },
          onResponseData: (_, chunk) => {
            bytes += chunk.length
            if (bytes <= this.replyBytes) return read(() => feed?.(decoder.write(chunk)))
            const message = `answered with more than ${this.replyBytes} bytes. Ask for less.`
            fail(new UpstreamFailure(message, `a reply of more than ${this.replyBytes} bytes`, 'too_large'))
          },
          onResponseEnd() {
            release()
            read(() => resolve({ ...head, message: json.length > 0 ? JSON.parse(json.join('')) : undefined }))
          },
          onResponseError(_, error) {
            const message = request
              ? 'broke off. It may still have acted on the call.'
              : 'cannot be reached. Try later.'
            request = undefined
            fail(new UpstreamFailure(message, detailOf(error)))
          },
        },
      )
    })
  }

  close(): Promise<void> {
    return this.#pool.destroy()
  }
}
