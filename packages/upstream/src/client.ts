import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import type { Call } from '@roomkey/tools'
import { z } from 'zod'
import { claimsOf, type Signer, signer } from './assertion.js'
import { Credentials } from './credentials.js'
import { Endpoint } from './endpoint.js'
import { malformed } from './errors.js'
import { ASSERTION_HEADER, type HeaderValues } from './header-values.js'
import { resultOf } from './result.js'
import { type Answer, BRIEF_MS, type RpcRequest, refusal, Session, type SessionTerms } from './session.js'
import { Sessions } from './sessions.js'
import type { Upstream } from './settings.js'
import type { Caller } from './template.js'

/** What servers answer, before acting, to a session or revision that they do not know. */
const UNKNOWN_TERMS = [undefined, -32000, -32001, -32022, -32600]
const MOST_PAGES = 100

/** Only the name is checked here, so that one malformed tool withholds no other. */
const pageSchema = z.object({ tools: z.array(z.looseObject({ name: z.string() })), nextCursor: z.string().nullish() })
export type Definition = z.output<typeof pageSchema>['tools'][number]

export interface ToolCall {
  readonly name: string
  readonly args: Readonly<Record<string, unknown>>
  readonly mirrored: HeaderValues
}

function lostTerms({ status, error }: Answer): boolean {
  return (status === 400 || status === 404) && UNKNOWN_TERMS.includes(error?.code)
}

/** Calls one upstream, for anyone. Callers share its connections and nothing else. */
export class UpstreamClient {
  readonly #endpoint: Endpoint
  readonly #credentials: Credentials
  readonly #sessions: Sessions
  readonly #sign: Signer
  /** Set once a handshake shows that the server keeps no sessions. From then on nobody needs one. */
  #stateless: SessionTerms | undefined

  constructor(
    readonly upstream: Upstream,
    now: () => Date = () => new Date(),
  ) {
    this.#endpoint = new Endpoint(upstream.url, upstream.replyBytes)
    this.#credentials = new Credentials(upstream, now)
    this.#sessions = new Sessions(upstream)
    this.#sign = signer(upstream, 'server', now)
  }

  async listTools(): Promise<Definition[]> {
    const tools: Definition[] = []
    let cursor: string | undefined
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const answer = await this.#request(null, { method: 'tools/list', params: { cursor }, timeoutMs: BRIEF_MS })
      if (!answer.result) throw answer.error && answer.status < 300 ? malformed(answer.error.message) : refusal(answer)
      const page = pageSchema.safeParse(answer.result).data
      if (!page) throw malformed('tools/list gave no list of named tools')
      tools.push(...page.tools)
      if (!page.nextCursor) return tools
      cursor = page.nextCursor
    }
    throw malformed(`tools/list has more than ${MOST_PAGES} pages`)
  }

  async callTool({ name, args, mirrored }: ToolCall, caller: Caller, call: Call): Promise<CallToolResult> {
    const { timeoutMs } = this.upstream
    const params = { name, arguments: args }
    const answer = await this.#request(caller, { method: 'tools/call', params, timeoutMs, mirrored, call })
    return resultOf(answer)
  }

  async close(): Promise<void> {
    await this.#sessions.close()
    await Promise.all([this.#endpoint.close(), this.#credentials.close()])
  }

  async #request(caller: Caller | null, request: RpcRequest): Promise<Answer> {
    const headers = await this.#credentials.headersFor(caller)
    const answer = await this.#attempt(caller, headers, request)
    return lostTerms(answer) ? this.#attempt(caller, headers, request) : answer
  }

  async #attempt(caller: Caller | null, headers: HeaderValues, request: RpcRequest): Promise<Answer> {
    const identify = (): HeaderValues => ({ ...headers, [ASSERTION_HEADER]: this.#sign(caller) })
    if (this.#stateless) {
      const answer = await new Session(this.#endpoint, identify, this.#stateless).request(request)
      if (lostTerms(answer)) this.#stateless = undefined
      return answer
    }
    // A server may remember what it was told at `initialize`, so other powers or credentials get another session.
    const key = JSON.stringify([caller && claimsOf(caller), headers])
    const open = (): Promise<Session> => new Session(this.#endpoint, identify).open()
    return this.#sessions.use(key, open, async (session, drop) => {
      const answer = await session.request(request)
      if (lostTerms(answer) || !session.terms.id) drop()
      if (answer.result && !session.terms.id) this.#stateless = session.terms
      return answer
    })
  }
}
