import type { Core } from '@roomkey/grants'
import { malformed } from '../../errors.js'
import type { Upstream } from '../../settings/upstream.js'
import type { Backend, CallContext, Definition, Reply, ToolCall } from '../backend.js'
import type { Channel } from './channel.js'
import { readDefinitions } from './definitions.js'
import { HeldCalls } from './held-calls.js'
import { Relay } from './relay.js'
import { replyTo } from './replies.js'

const MAY_ASK = ['tools/call', 'prompts/get', 'resources/read']

/** An MCP server, wherever it runs. */
export class McpBackend implements Backend {
  readonly #heldCalls: HeldCalls
  readonly #relay: Relay

  constructor(
    private readonly channel: Channel,
    private readonly upstream: Upstream,
    core: Core | undefined,
  ) {
    this.#heldCalls = new HeldCalls(upstream.timeoutMs, core)
    this.#relay = new Relay(channel, this.#heldCalls)
  }

  listTools(everything = false): Promise<Definition[]> {
    return readDefinitions(this.channel, everything ? undefined : this.upstream.tools)
  }

  async callTool({ name, args, rpc, mirrored, once, demands }: ToolCall, context: CallContext): Promise<Reply> {
    const { method, params } = rpc ?? { method: 'tools/call', params: { name, arguments: args } }
    const { call } = context
    const request = { method, params, timeoutMs: this.upstream.timeoutMs, mirrored, once, demands, call }
    const result = MAY_ASK.includes(method)
      ? await this.#relay.send(request, context)
      : await this.channel.request(context, { ...request, supports: await call.supports() })
    const reply = replyTo(method, result)
    if (reply.task && !(await call.supports()).tasks) throw malformed('a task, for a client that takes none')
    return reply
  }

  close(): Promise<void> {
    this.#heldCalls.close()
    return this.channel.close()
  }
}
