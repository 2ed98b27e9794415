import { Client, InMemoryTransport, ProtocolError, SdkErrorCode } from '@modelcontextprotocol/client'
import { writeJson } from '@roomkey/http'
import { NO_CALL, type ProjectContext, ToolError } from '@roomkey/tools'
import { z } from 'zod'
import { detailOf, malformed, tooSlow } from '../../errors.js'
import type { ServerFactory, Upstream } from '../../settings/upstream.js'
import type { CallContext } from '../backend.js'
import { answerServer, type Channel, capabilitiesOf, type RpcRequest } from './channel.js'
import { CLIENT_INFO, INTERNAL_ERROR, rpcFailure } from './messages.js'

/** The context for reading the tool list. Its ids are empty, and no tool is called with it. */
const NOBODY: ProjectContext = {
  grantId: '',
  account: { id: '', name: '', email: null, attributes: {} },
  project: { kind: '', id: '', title: '', folder: null, attributes: {} },
  binding: '',
  role: 'owner',
  access: 'use',
  scopes: [],
  permissions: [],
  client: null,
  call: NO_CALL,
}

/** An error of the SDK's client, in Roomkey's terms. */
function failureOf(error: unknown, timeoutMs: number): ToolError {
  if (error instanceof ToolError) return error
  if (error instanceof ProtocolError) return rpcFailure(error)
  return Object(error).code === SdkErrorCode.RequestTimeout ? tooSlow(timeoutMs) : malformed(detailOf(error))
}

/** The host's own SDK server. Each call gets a new one, made for that call's context. */
export class InProcess implements Channel {
  constructor(
    private readonly create: ServerFactory,
    private readonly upstream: Upstream,
  ) {}

  request(context: CallContext | null, request: RpcRequest): Promise<unknown> {
    const { method, timeoutMs: timeout, call = NO_CALL } = request
    const params = { ...request.params, _meta: call.traceHeaders }
    return this.#connected(context ?? NOBODY, request, async (client) => {
      await call.confirm()
      const options = { timeout, signal: call.signal, onprogress: call.progress.bind(call) }
      // As JSON, so that a client gets what it would over HTTP: a date as text, and no `undefined`.
      return JSON.parse(writeJson(await client.request({ method, params }, z.unknown(), options)))
    })
  }

  instructions(): Promise<string | undefined> {
    return this.#connected(NOBODY, {}, async (client) => client.getInstructions())
  }

  async close(): Promise<void> {}

  async #connected<Result>(
    context: CallContext,
    { call, supports }: Partial<RpcRequest>,
    work: (client: Client) => Promise<Result>,
  ): Promise<Result> {
    const { timeoutMs: timeout } = this.upstream
    const server = await this.create(context as ProjectContext)
    const [ours, theirs] = InMemoryTransport.createLinkedPair()
    const client = new Client(CLIENT_INFO, { capabilities: capabilitiesOf(supports) })
    client.fallbackRequestHandler = (request) => answerServer(request, call)
    await server.connect(theirs as never)
    try {
      await client.connect(ours, { timeout })
      return await work(client)
    } catch (error) {
      call?.signal.throwIfAborted()
      // What the host's own code throws is for its log, as with its other tools.
      if (error instanceof ProtocolError && error.code === INTERNAL_ERROR) throw error
      throw failureOf(error, timeout)
    } finally {
      await client.close()
    }
  }
}
