import type { Call } from '@roomkey/tools'
import { acceptsEvents, type Exchange } from './exchange.js'

export type Notify = (notification: { method: string; params: Record<string, unknown> }) => Promise<void>

export interface RpcRequest {
  readonly id: string | number
  readonly method: string
  readonly params?:
    | { readonly _meta?: { readonly progressToken?: unknown }; readonly [name: string]: unknown }
    | undefined
}

/** The calls in this process that watch their signal, by grant and JSON-RPC id. */
const watching = new Map<string, Set<AbortController>>()
const keyOf = ({ admission }: Exchange, id: unknown): string => `${admission.grant.id} ${JSON.stringify(id)}`

/** A 2025 client cancels in a request of its own. Processes that share a grant may share an id; then neither is stopped. */
export function cancelCall(exchange: Exchange, id: unknown): void {
  const [only, another] = watching.get(keyOf(exchange, id)) ?? []
  if (!another) only?.abort()
}

/** Most tools look at neither signal nor progress, so nothing is set up until one does. */
export class ToolCall implements Call {
  readonly #exchange: Exchange
  readonly #request: RpcRequest
  readonly #notify: Notify
  #signal: AbortSignal | undefined

  constructor(exchange: Exchange, request: RpcRequest, notify: Notify) {
    this.#exchange = exchange
    this.#request = request
    this.#notify = notify
  }

  get signal(): AbortSignal {
    this.#signal ??= this.#watch()
    return this.#signal
  }

  progress(update: Parameters<Call['progress']>[0]): void {
    const progressToken = this.#request.params?._meta?.progressToken
    if (progressToken === undefined || !acceptsEvents(this.#exchange)) return
    // A client that has gone cannot be told, and that is no reason to fail the call.
    this.#notify({ method: 'notifications/progress', params: { ...update, progressToken } }).catch(() => {})
  }

  #watch(): AbortSignal {
    const response = this.#exchange.reply.raw
    if (response.destroyed) return AbortSignal.abort()
    const controller = new AbortController()
    const key = keyOf(this.#exchange, this.#request.id)
    const calls = watching.get(key) ?? new Set()
    watching.set(key, calls.add(controller))
    response.once('close', () => {
      if (calls.delete(controller) && calls.size === 0) watching.delete(key)
      if (!response.writableFinished) controller.abort()
    })
    return controller.signal
  }
}
