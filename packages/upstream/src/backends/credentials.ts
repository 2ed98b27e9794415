import { inTime } from '@roomkey/http'
import { ToolError } from '@roomkey/tools'
import { z } from 'zod'
import { detailOf, UpstreamFailure } from '../errors.js'
import { digitsAsText, tryJson } from '../loose-json.js'
import type { HeadersHook, Upstream } from '../settings/upstream.js'
import { type Caller, fill, placeholders } from '../template.js'
import { type Signer, signer } from './assertion.js'
import { ASSERTION_HEADER, type HeaderValues, headerName, headerValue } from './header-values.js'
import { BRIEF_MS, type Http } from './http.js'

const ANSWER_BYTES = 16 * 1024

/** An empty answer would leave the call to the static credential, so it is malformed. */
const suppliedSchema = z
  .record(headerName, z.string().trim().min(1))
  .refine((headers) => Object.keys(headers).length > 0)
  .nullable()

async function askEndpoint(http: Http, url: URL, sign: Signer, caller: Caller): Promise<unknown> {
  const headers = { [ASSERTION_HEADER]: sign(caller), 'content-type': 'application/json' }
  const sending = { url, method: 'POST', headers, body: '{}', mostBytes: ANSWER_BYTES, timeoutMs: BRIEF_MS }
  const { status, body } = await http.send(sending)
  if (status !== 200) throw new Error(`HTTP ${status}`)
  return digitsAsText(Object(tryJson(body.toString())).headers)
}

async function askHook(hook: HeadersHook, caller: Caller): Promise<unknown> {
  const { account, project, binding, role, permissions, access } = caller
  return inTime(BRIEF_MS, () => hook({ account, project, binding, role, permissions, access }))
}

/** The host's own headers for a request: from the settings, the project's attributes, and `headersFrom`. */
export class Credentials {
  readonly #sign: Signer
  readonly #ask: ((caller: Caller) => Promise<unknown>) | undefined

  constructor(
    private readonly upstream: Upstream,
    http: Http,
    now: () => Date,
  ) {
    this.#sign = signer(upstream, 'server', now)
    const { headersFrom } = upstream
    if (typeof headersFrom === 'function') this.#ask = (caller) => askHook(headersFrom, caller)
    if (typeof headersFrom !== 'string') return
    const sign = signer(upstream, 'headers', now)
    this.#ask = (caller) => askEndpoint(http, new URL(headersFrom), sign, caller)
  }

  /** With no caller, those for reading the tool list. */
  async headersFor(caller: Caller | null): Promise<HeaderValues> {
    const { headers, listHeaders } = this.upstream
    const templates = Object.entries(headers)
    const own = caller
      ? templates.map(([name, template]) => [name, fill(template, caller)] as const)
      : templates.filter(([, template]) => placeholders(template).length === 0)
    const added = Object.entries(caller ? await this.#supplied(caller) : listHeaders)
    return Object.fromEntries([...own, ...added].map(([name, value]) => [name, headerValue(value)]))
  }

  /** Adds a fresh assertion, as each request needs. */
  signed(headers: HeaderValues, caller: Caller | null): HeaderValues {
    return { ...headers, [ASSERTION_HEADER]: this.#sign(caller) }
  }

  async #supplied(caller: Caller): Promise<HeaderValues> {
    if (!this.#ask) return {}
    const failure = (detail: string): UpstreamFailure =>
      new UpstreamFailure('needs credentials that could not be fetched. Try later.', `headersFrom: ${detail}`)
    const answer = await this.#ask(caller).catch((error: unknown) => Promise.reject(failure(detailOf(error))))
    const { success, data } = suppliedSchema.safeParse(answer)
    if (!success) throw failure('give `headers` as null, or as names that Roomkey does not set, each with text')
    if (!data) throw new ToolError('not_found', 'This tool is not set up for you in this project.')
    return data
  }
}
