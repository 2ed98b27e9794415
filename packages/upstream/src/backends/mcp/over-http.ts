import type { Supports } from '@roomkey/tools'
import { NoAnswer } from '../../errors.js'
import type { Upstream } from '../../settings/upstream.js'
import type { Caller } from '../../template.js'
import { urlFiller } from '../../url-template.js'
import { claimsOf } from '../assertion.js'
import { Credentials } from '../credentials.js'
import type { HeaderValues } from '../header-values.js'
import { BRIEF_MS, Http } from '../http.js'
import { Refusal } from '../refusal.js'
import { type Channel, capabilitiesOf, type RpcRequest } from './channel.js'
import { Handshakes } from './handshake.js'
import { Session } from './session.js'
import { Sessions } from './sessions.js'
import type { Line } from './wire.js'

const UNSUPPORTED_REVISION = -32022

/** How servers answer a session or revision that they do not know, as after a restart. */
function mayBeForgotten(error: unknown): error is Refusal {
  return error instanceof Refusal && [400, 401, 404].includes(error.status) && error.code !== 'invalid_arguments'
}

/**
 * Whether the server provably did not run a call that it refused. The status alone does not show that. But if a ping in
 * the same session gets the same status, the server had lost the session, and so never got as far as the call.
 */
async function wasTurnedAway({ status, rpcCode }: Refusal, session: Session): Promise<boolean> {
  if (rpcCode === UNSUPPORTED_REVISION) return true
  if (status === 400 || !session.id) return false
  return session.request({ method: 'ping', params: {}, timeoutMs: BRIEF_MS }).then(
    () => false,
    (error: unknown) => error instanceof Refusal && error.status === status,
  )
}

/** Calls one Streamable HTTP server, for anyone. Callers share its connections and nothing else. */
export class OverHttp implements Channel {
  readonly #http = new Http()
  readonly #credentials: Credentials
  readonly #handshakes: Handshakes
  readonly #sessions: Sessions
  readonly #urlFor: (caller: Caller) => URL
  /** The server's revision, once a handshake has shown that it keeps no sessions. From then on nobody needs one. */
  #stateless: string | undefined

  constructor(
    private readonly upstream: Upstream,
    now: () => Date,
  ) {
    this.#credentials = new Credentials(upstream, this.#http, now)
    this.#handshakes = new Handshakes(Math.min(BRIEF_MS, Math.max(upstream.timeoutMs, 1000)))
    this.#sessions = new Sessions(upstream)
    this.#urlFor = urlFiller(upstream.url)
  }

  /** They come with the handshake, so only a new one shows them as they are now. */
  async instructions(): Promise<string | undefined> {
    const { session, instructions } = await this.#handshakes.open((await this.#lineFor(null)).line)
    await session.close()
    return instructions
  }

  async close(): Promise<void> {
    await this.#sessions.close()
    await this.#http.close()
  }

  async #lineFor(caller: Caller | null, supports?: Supports): Promise<{ line: Line; key(): string }> {
    const { listUrl, url: template, replyBytes } = this.upstream
    const url = caller ? this.#urlFor(caller) : new URL(listUrl ?? template)
    const headers = await this.#credentials.headersFor(caller)
    const identify = (): HeaderValues => this.#credentials.signed(headers, caller)
    return {
      line: { http: this.#http, url, replyBytes, identify, capabilities: capabilitiesOf(supports) },
      // A server may remember what it was told at `initialize`, so other powers or credentials get another session.
      key: () => JSON.stringify([caller && claimsOf(caller), url, headers, supports]),
    }
  }

  async request(caller: Caller | null, request: RpcRequest): Promise<unknown> {
    const { line, key } = await this.#lineFor(caller, request.supports)
    let again = false
    const attempt = (): Promise<unknown> =>
      this.#inSession(line, key, (session, drop) =>
        session.request(request).catch(async (error: unknown) => {
          if (mayBeForgotten(error) || error instanceof NoAnswer) drop()
          again = mayBeForgotten(error) && (!request.once || (await wasTurnedAway(error, session)))
          throw error
        }),
      )
    return attempt().catch((error: unknown) => (again ? attempt() : Promise.reject(error)))
  }

  #inSession(
    line: Line,
    key: () => string,
    work: (session: Session, drop: () => void) => Promise<unknown>,
  ): Promise<unknown> {
    if (this.#stateless) {
      return work(new Session(line, this.#stateless), () => {
        this.#stateless = undefined
      })
    }
    return this.#sessions.use(
      key(),
      async () => (await this.#handshakes.open(line)).session,
      async (session, drop) => {
        if (!session.id) drop()
        const result = await work(session, drop)
        this.#stateless = session.id ? undefined : session.version
        return result
      },
    )
  }
}
