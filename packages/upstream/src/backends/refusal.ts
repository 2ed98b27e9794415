import { writeJson } from '@roomkey/http'
import { TASKS, type ToolErrorCode } from '@roomkey/tools'
import { UpstreamFailure } from '../errors.js'
import { isRecord, textOf, tryJson } from '../loose-json.js'
import type { Head, Received } from './http.js'

const MOST_SAID = 2000
/** Where servers explain an error, by RFC 9457, JSON-RPC, OAuth and habit. */
const EXPLAINING = ['message', 'error', 'error_description', 'title', 'detail', 'errors']

export const INVALID_PARAMS = -32602

export const REST_CODES: Readonly<Record<number, ToolErrorCode>> = {
  400: 'invalid_arguments',
  404: 'not_found',
  409: 'conflict',
  410: 'not_found',
  412: 'conflict',
  413: 'too_large',
  422: 'invalid_arguments',
}

function wordsIn(value: unknown): string {
  if (!isRecord(value)) return textOf(value)
  const parts = EXPLAINING.flatMap((member) => (value[member] ? [wordsIn(value[member])] : []))
  return parts.length > 0 ? parts.join('; ') : writeJson(value)
}

function secondsToWait({ headers }: Head): number | undefined {
  const value = String(headers['retry-after'] ?? '').trim()
  const seconds = /^\d+$/.test(value) ? Number(value) : Math.ceil((Date.parse(value) - Date.now()) / 1000)
  return Number.isNaN(seconds) ? undefined : Math.max(seconds, 0)
}

/** What the host most likely got wrong. */
function adviceFor(status: number): string {
  if (status === 401 || status === 403) return '; check `headers` and `listHeaders`, or the server’s assertion key'
  if (status >= 300 && status < 400) return ', a redirect, which is never followed; set `url` to its target'
  return ''
}

/** An answer with an HTTP status that is no success. */
export class Refusal extends UpstreamFailure {
  readonly status: number
  /** The `detail` without the server's own words. */
  readonly brief: string
  readonly rpcCode: unknown
  /** The extension that the client must declare. The gate then refuses the call as the protocol says. */
  readonly needs: string | undefined
  readonly sessionId: string | undefined

  constructor(received: Received, codes: Readonly<Record<number, ToolErrorCode>> = {}) {
    const { status, headers, body } = received
    const text = body.toString().trim()
    const json = tryJson(text)
    const rpcCode = Object(Object(json).error).code
    const said = (json === undefined ? text.replace(/^<.*/s, '') : wordsIn(json)).slice(0, MOST_SAID)
    // A 401 is about Roomkey's own credentials, and a 5xx may show the server's insides.
    const shown = said && status >= 400 && status < 500 && status !== 401 ? `: ${said}` : '.'
    const wait = secondsToWait(received)
    const busy = status >= 500 || status === 429 || status === 408
    super(
      `answered with HTTP ${status}${shown}${wait === undefined ? '' : ` Try again in ${wait} seconds.`}`,
      `HTTP ${status}${said && ` (${said})`}${adviceFor(status)}`,
      busy ? 'unavailable' : rpcCode === INVALID_PARAMS ? 'invalid_arguments' : (codes[status] ?? 'failed'),
      { status, retry_after_seconds: wait },
    )
    this.status = status
    this.brief = `HTTP ${status}${adviceFor(status)}`
    this.rpcCode = rpcCode
    this.needs = Object(json).error?.data?.requiredCapabilities?.extensions?.[TASKS] && TASKS
    this.sessionId = headers['mcp-session-id']?.toString()
  }
}
