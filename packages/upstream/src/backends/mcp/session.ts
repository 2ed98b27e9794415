import { setTimeout } from 'node:timers/promises'
import { z } from 'zod'
import { isTooLarge, NoAnswer } from '../../errors.js'
import { forClient } from '../../loose-json.js'
import type { HeaderValues } from '../header-values.js'
import { BRIEF_MS } from '../http.js'
import { answerServer, type RpcRequest } from './channel.js'
import { INTERNAL_ERROR, type Message, MODERN, modernHeaders, modernMeta } from './messages.js'
import { Pending } from './pending.js'
import { type Bookmark, type Exchange, exchange, isEventStream, isJson, type Line } from './wire.js'

/** The wait before a stream is resumed, unless the server names another. */
const RETRY_MS = 1000
const LEAST_RETRY_MS = 50
const POSTING = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
const progressSchema = z.object({ progress: z.number(), total: z.number().optional(), message: z.string().optional() })

/**
 * One caller's requests to a Streamable HTTP server of any revision. With a server that keeps no sessions, each request
 * has one of its own. The SDK's client is not used: it rounds large numbers, refuses a whole list for one odd entry, has
 * no bound on a reply, and is slow to build for each request.
 */
export class Session {
  readonly #pending = new Map<unknown, Pending>()
  /** Set while the session's own GET stream is open or about to be. */
  #listening: AbortController | undefined

  /** The handshake sets `version` and `id`. */
  constructor(
    private readonly line: Line,
    public version?: string,
    public id?: string,
  ) {}

  async request(request: RpcRequest): Promise<unknown> {
    const { method, call, timeoutMs } = request
    await call?.confirm()
    call?.signal.throwIfAborted()
    const pending = new Pending(call, timeoutMs)
    this.#pending.set(pending.id, pending)
    this.#send(request, pending).catch((error: unknown) => pending.fail(error))
    try {
      return await pending.result
    } finally {
      this.#pending.delete(pending.id)
      // Under 2026-07-28, closing the request's stream has told the server. `initialize` is never cancelled.
      if (pending.wasGivenUp && this.version !== MODERN && method !== 'initialize') {
        this.tell({ method: 'notifications/cancelled', params: { requestId: pending.id } }).catch(() => {})
      }
    }
  }

  /** Sends a notification, or the answer to a server's request. */
  async tell(message: Message): Promise<void> {
    await exchange(this.line, { method: 'POST', headers: this.#headers(POSTING), message, timeoutMs: BRIEF_MS })
  }

  /** Keeps the session's own stream open, on which a server may answer or ask. Resolves once the server has replied. */
  listen(): Promise<unknown> {
    const listening = new AbortController()
    this.#listening = listening
    return new Promise((onHead) => {
      this.#keepListening(listening.signal, onHead).catch((error: unknown) => {
        this.#listening = undefined
        this.#failThoseElsewhere(error)
      })
    })
  }

  async close(): Promise<void> {
    this.#listening?.abort()
    if (!this.id) return
    await exchange(this.line, { method: 'DELETE', headers: this.#headers({}), timeoutMs: BRIEF_MS }).catch(() => {})
  }

  #headers(others: HeaderValues): HeaderValues {
    const headers: Record<string, string> = { ...others }
    if (this.version) headers['mcp-protocol-version'] = this.version
    if (this.id) headers['mcp-session-id'] = this.id
    return headers
  }

  /** Posts a request, and follows its reply until the answer has come or is due on the session's stream. */
  async #send(request: RpcRequest, pending: Pending): Promise<void> {
    const { method, params, mirrored, call } = request
    const { id, signal } = pending
    const isModern = this.version === MODERN
    const meta = call && { ...call.traceHeaders, progressToken: id }
    const _meta = isModern ? { ...meta, ...modernMeta(this.line.capabilities) } : meta
    const bookmark: Bookmark = {}
    const hear = (message: Message): boolean => this.#hear(message, pending)
    const received = await exchange(this.line, {
      method: 'POST',
      headers: this.#headers({
        ...POSTING,
        ...call?.traceHeaders,
        ...(isModern && { ...mirrored, ...modernHeaders(request) }),
      }),
      message: { id, method, params: { ...params, _meta } },
      signal,
      bookmark,
      hear,
      onHead: ({ status, headers }) => {
        if (method === 'initialize' && status < 300) this.id = headers['mcp-session-id']?.toString()
      },
    }).catch((error: unknown) => (bookmark.lastEventId && !isTooLarge(error) ? undefined : Promise.reject(error)))

    while (!pending.isDone && bookmark.lastEventId) {
      await pause(bookmark, signal)
      if (!pending.isDone) await this.#readStream({ signal, bookmark, hear })
    }
    if (pending.isDone || !received) return
    if (!this.#listening || (isJson(received) && received.status !== 202)) throw new NoAnswer(received.status)
    pending.isDueElsewhere = true
  }

  /** Ends only by throwing: when the server refuses the stream, or the session is closed. */
  async #keepListening(signal: AbortSignal, onHead: (head: unknown) => void): Promise<never> {
    const bookmark: Bookmark = {}
    for (;;) {
      await this.#readStream({ signal, bookmark, onHead, hear: (message) => this.#hear(message) }).catch((error) => {
        if (!isTooLarge(error)) throw error
        this.#failThoseElsewhere(error)
        // Resuming would bring the same event again.
        bookmark.lastEventId = undefined
      })
      await pause(bookmark, signal)
    }
  }

  /** Reads a GET stream until it ends or breaks off. It throws if there is none to be had, or an event is too large. */
  async #readStream(reading: Omit<Exchange, 'method' | 'headers'>): Promise<void> {
    const lastEventId = reading.bookmark?.lastEventId
    let status = 0
    let isStream = false
    await exchange(this.line, {
      ...reading,
      method: 'GET',
      headers: this.#headers({ accept: 'text/event-stream', ...(lastEventId && { 'last-event-id': lastEventId }) }),
      onHead(head) {
        status = head.status
        isStream = isEventStream(head)
        reading.onHead?.(head)
      },
    }).catch((error: unknown) => (isStream && isTooLarge(error) ? Promise.reject(error) : undefined))
    // Never the GET's own failure, which would read as if the call had been turned away unseen.
    if (!isStream) throw new NoAnswer(status)
  }

  #failThoseElsewhere(error: unknown): void {
    for (const pending of this.#pending.values()) if (pending.isDueElsewhere) pending.fail(error)
  }

  /** Takes a message from the reply to `own`, or else from the session's stream. Gives whether `own` is done. */
  #hear(message: Message, own?: Pending): boolean {
    const { id, method, params, error } = message
    if (method === 'notifications/progress') {
      const update = progressSchema.safeParse(forClient(params)).data
      if (update) this.#pending.get(Object(params).progressToken)?.call?.progress(update)
    } else if (typeof method === 'string') {
      // A question on the session's own stream names no call. It is passed on only if there can be no doubt.
      const [only] = this.#pending.size === 1 ? this.#pending.values() : []
      if (id !== undefined && id !== null) void this.#respond({ id, method, params }, own ?? only)
    } else {
      // JSON-RPC §5: an error has no id when the server could not read the request's.
      const answered = error && (id ?? null) === null ? own : this.#pending.get(id)
      answered?.answer(message)
      // Its own stream has nothing more to bring, and the server might never end it.
      if (answered !== own) answered?.hangUp()
    }
    return own?.isDone ?? false
  }

  async #respond(request: { id: unknown; method: string; params: unknown }, asker: Pending | undefined): Promise<void> {
    const outcome = await answerServer(request, asker?.call).then(
      (result) => ({ result }),
      ({ code, message }) => ({ error: { code: Number.isInteger(code) ? code : INTERNAL_ERROR, message } }),
    )
    await this.tell({ id: request.id, ...outcome }).catch((error: unknown) => {
      // The server would wait for this answer, and the call for the server.
      if ('result' in outcome && request.method !== 'ping') asker?.fail(new NoAnswer(Object(error).status ?? 0))
    })
  }
}

function pause({ retryMs = RETRY_MS }: Bookmark, signal: AbortSignal): Promise<void> {
  return setTimeout(Math.min(Math.max(retryMs, LEAST_RETRY_MS), 2 ** 31 - 1), undefined, { signal })
}
