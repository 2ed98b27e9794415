import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { request } from 'undici'

/** Fields of a form or a query. A list repeats its name, and `undefined` leaves it out. */
export type Fields = Record<string, string | readonly string[] | undefined>

export interface Sending {
  /** POST if there is a body, else GET. */
  method?: string
  headers?: Record<string, string | undefined>
  token?: string
  json?: unknown
  form?: Fields
  body?: string | Buffer
}

export interface Reply {
  status: number
  headers: Record<string, any>
  text: string
  /** The parsed text, if it is JSON. */
  body: any
}

/** The part of a tap test that the kit needs. Teardowns run last to first. */
export interface Owner {
  teardown(step: () => unknown): void
}

export function encode(fields: Fields): string {
  const pairs = Object.entries(fields).flatMap(([name, value]) => [value ?? []].flat().map((one) => [name, one]))
  return new URLSearchParams(pairs as [string, string][]).toString()
}

/** One request, exactly as described: no redirect is followed and no header is added unasked. */
export async function send(url: string, { method, headers, token, json, form, body }: Sending = {}): Promise<Reply> {
  const payload = body ?? (form ? encode(form) : JSON.stringify(json))
  const response = await request(url, {
    method: method ?? (payload === undefined ? 'GET' : 'POST'),
    body: payload,
    headers: {
      ...(json !== undefined && { 'content-type': 'application/json' }),
      ...(form && { 'content-type': 'application/x-www-form-urlencoded' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  })
  const text = await response.body.text()
  const isJson = text !== '' && String(response.headers['content-type']).includes('json')
  return { status: response.statusCode, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined }
}

/** Stops a story whose set-up went wrong, and says how. */
export function succeeded(reply: Reply, step: string): Reply {
  if (reply.status >= 300) throw new Error(`${step} answered ${reply.status}: ${reply.text}`)
  return reply
}

/** Plays another party, such as a client's callback or a host's endpoint, on loopback. Gives its origin. */
export async function serve(t: Owner, listener: RequestListener): Promise<string> {
  const server = createServer(listener)
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  t.teardown(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
}
