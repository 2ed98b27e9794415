import { largeIntegerIn, nestsDeeper, type Signing, webhookHeaders } from '@roomkey/http'
import type { TraceHeaders } from '@roomkey/tools'
import { type Dispatcher, request } from 'undici'
import { z } from 'zod'
import type { Ending } from '../runs/end.js'
import { message } from '../runs/run.js'

/** `retry` is a failure that another attempt may get past. */
export type Outcome = Ending | { readonly status: 'accepted' } | { readonly status: 'retry'; readonly error: string }

export interface Delivery extends Signing {
  readonly url: string
  readonly payload: object
  readonly traceHeaders: TraceHeaders | null
}

export interface Bounds {
  readonly dispatcher: Dispatcher
  readonly timeoutMs: number
  readonly resultBytes: number
  readonly nesting: number
}

const refusalSchema = z.object({ error: message.refine((text) => !text.includes('\0')) })
const failed = (what: string): Outcome => ({ status: 'failed', error: `The function’s endpoint ${what}` })

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

async function judge({ statusCode, body }: Dispatcher.ResponseData, { nesting }: Bounds): Promise<Outcome> {
  // Some frameworks answer every POST with 201, and a handler that returns nothing with 204.
  if (statusCode === 200 || statusCode === 201) {
    const text = await body.text()
    const result = parse(text)
    if (result === undefined) return failed('answered with something that is not JSON.')
    const large = largeIntegerIn(text)
    if (large) return failed(`did the work, but in its result ${large.problem}.`)
    if (nestsDeeper(result, nesting)) return failed(`answered with JSON that nests deeper than ${nesting} levels.`)
    return { status: 'succeeded', result: JSON.stringify(result) }
  }
  const passing = statusCode >= 500 || statusCode === 408 || statusCode === 429
  if (statusCode >= 400 && !passing) {
    const reason = refusalSchema.safeParse(parse(await body.text())).data?.error
    return failed(`refused the call with HTTP ${statusCode}${reason ? `: ${reason}` : '.'}`)
  }
  void body.dump().catch(() => {})
  if (statusCode === 204) return { status: 'succeeded', result: 'null' }
  if (statusCode === 202) return { status: 'accepted' }
  if (passing) return { status: 'retry', error: `The function’s endpoint answered HTTP ${statusCode}.` }
  if (statusCode >= 300) return failed(`answered with a redirect (HTTP ${statusCode}), which is never followed.`)
  return failed(`answered HTTP ${statusCode}, where 200 with JSON or 202 is expected.`)
}

/** One signed request. Whatever the endpoint does comes back as an outcome, in words that give no address away. */
export async function post({ url, payload, traceHeaders, ...signing }: Delivery, bounds: Bounds): Promise<Outcome> {
  const { dispatcher, timeoutMs, resultBytes } = bounds
  const body = JSON.stringify(payload)
  const headers = { ...traceHeaders, ...webhookHeaders(signing, body) }
  // Not `AbortSignal.timeout`, whose timer and signal would outlive each quick call by the whole timeout.
  const deadline = new AbortController()
  const { signal } = deadline
  const timer = setTimeout(() => deadline.abort(), timeoutMs)
  try {
    return await judge(await request(url, { method: 'POST', headers, body, dispatcher, signal }), bounds)
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException
    // Not tried again: the endpoint may still be at work on this very call.
    if (signal.aborted) {
      return failed(`timed out: it gave no whole answer in ${timeoutMs / 1000} seconds. It may still do the work.`)
    }
    if (code === 'UND_ERR_RES_EXCEEDED_MAX_SIZE') return failed(`answered too much: the limit is ${resultBytes} bytes.`)
    if (name === 'HTTPParserError') return failed('answered with something that is not HTTP.')
    return { status: 'retry', error: `The function’s endpoint could not be reached, or hung up (${code ?? name}).` }
  } finally {
    clearTimeout(timer)
  }
}
