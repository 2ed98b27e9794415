import { describeError } from '../terminal.js'
import { Fault } from './check.js'

export interface Answer {
  /** The request, as in "POST /token". */
  readonly asked: string
  readonly status: number
  readonly headers: Headers
  /** The body, if it is a JSON object. */
  readonly json: Record<string, unknown> | undefined
  /** How far the `Date` header is ahead of this machine's clock, or 0 without one. */
  readonly aheadMs: number
}

function parse(text: string): Answer['json'] {
  try {
    const value: unknown = JSON.parse(text)
    return typeof value === 'object' && value !== null ? (value as Answer['json']) : undefined
  } catch {
    return undefined
  }
}

/** One request, with no redirect followed. It goes to `origin` whatever address the server's own documents name. */
export async function ask(origin: string, path: string, init: RequestInit = {}): Promise<Answer> {
  const asked = `${init.method ?? 'GET'} ${path}`
  try {
    const response = await fetch(origin + path, { ...init, redirect: 'manual', signal: AbortSignal.timeout(15_000) })
    const { status, headers } = response
    const aheadMs = Date.parse(headers.get('date') ?? '') - Date.now() || 0
    return { asked, status, headers, aheadMs, json: parse(await response.text()) }
  } catch (error) {
    const cause = describeError(error)
    const fix = /certificate|ssl|tls/i.test(cause)
      ? 'Serve a certificate for this name, with its whole chain. For a private authority, set NODE_EXTRA_CA_CERTS here.'
      : 'Check the URL, its DNS record, and that the proxy is running.'
    throw new Fault(`${asked} failed: ${cause}`, fix)
  }
}

/** Refuses plain http where the deployment is https. */
export function checkScheme(origin: string, where: string, url: string): void {
  if (!origin.startsWith('https:') || !url.startsWith('http:')) return
  throw new Fault(
    `http:// leaks in ${where}: ${url}`,
    `Set PUBLIC_URL=${origin} for both services, and have the proxy rewrite no URL and make no redirect of its own.`,
  )
}

/** Gives the JSON of an answer that `service` itself made with this status. Otherwise says who answered in its place. */
export function expectJson(
  answer: Answer,
  expected: number,
  service: 'apps/auth' | 'apps/mcp',
): Record<string, unknown> {
  const { asked, status, headers, json } = answer
  if (status === expected && json) return json
  const route = `Have the proxy send this path to ${service}, unchanged and ahead of any other rule.`
  if (status >= 300 && status < 400) {
    const message = `${asked} is redirected (${status}) to ${headers.get('location')}`
    const why = asked.startsWith('POST') ? ' A redirected POST loses its body or its Authorization header.' : ''
    throw new Fault(message, `Remove the redirect, or use the URL that it leads to.${why} ${route}`)
  }
  if (status >= 500) {
    const form = json ? '' : ' Have the proxy answer a JSON 503: on other errors, clients discard their tokens.'
    throw new Fault(`${asked} answers ${status}.`, `Start ${service}, or read its log.${form}`)
  }
  if (status === expected && status >= 400) {
    const fix = 'Have the proxy pass errors on as they are (nginx: proxy_intercept_errors off), and ask for no login.'
    throw new Fault(`${asked} answers ${status}, but not in JSON.`, fix)
  }
  const page = headers.get('content-type')?.includes('html') ? ' with a web page' : ''
  throw new Fault(`${asked} is not routed to ${service}: it answers ${status}${page}.`, route)
}
