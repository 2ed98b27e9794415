import { writeJson } from '@roomkey/http'
import { createParser } from 'eventsource-parser'
import { malformed } from '../../errors.js'
import { isRecord, tryJson } from '../../loose-json.js'
import type { HeaderValues } from '../header-values.js'
import { type Head, type Http, mediaTypeOf, type Received, type Sending } from '../http.js'
import { Refusal } from '../refusal.js'
import type { Message } from './messages.js'

/** A stream that ends soon after its answer leaves its connection fit for the next call. */
const LINGER_MS = 1000

/** Where one caller's requests go, and as whom. */
export interface Line {
  readonly http: Http
  readonly url: URL
  readonly replyBytes: number
  readonly capabilities: object
  /** Asked for each request, so that the assertion is fresh. */
  identify(): HeaderValues
}

/** How far a stream of events has got, from where it can be resumed. */
export interface Bookmark {
  lastEventId?: string | undefined
  retryMs?: number
}

/** One HTTP request to an MCP server. */
export interface Exchange extends Pick<Sending, 'method' | 'headers' | 'signal' | 'timeoutMs'> {
  readonly message?: Message
  readonly bookmark?: Bookmark
  onHead?(head: Head): void
  /** Gets each message of the reply. It gives `true` once it wants no more. */
  hear?(message: Message): boolean
}

export const isEventStream = (head: Head): boolean => head.status === 200 && mediaTypeOf(head) === 'text/event-stream'

/** Sends the request as the line's caller, and reads its reply, which may be JSON or a stream of events. */
export async function exchange(line: Line, asked: Exchange): Promise<Received> {
  const { method, message, signal, timeoutMs, hear, bookmark = {} } = asked
  let linger: NodeJS.Timeout | undefined

  function readEvents(stop: () => void): (chunk: Buffer) => boolean {
    // It drops a byte order mark, with which a stream may start.
    const decoder = new TextDecoder()
    let completed = false
    const parser = createParser({
      onRetry(retryMs) {
        bookmark.retryMs = retryMs
      },
      onEvent({ id, event = 'message', data }) {
        completed = true
        if (id) bookmark.lastEventId = id
        const heard = event === 'message' && data !== '' && !linger && tryJson(data)
        if (isRecord(heard) && hear?.(heard)) linger = setTimeout(stop, LINGER_MS)
      },
    })
    return (chunk) => {
      completed = false
      parser.feed(decoder.decode(chunk, { stream: true }))
      // A GET stream may last as long as its session, so there the bound on size is for each event.
      return completed && method === 'GET'
    }
  }

  try {
    const received = await line.http.send({
      url: line.url,
      method,
      headers: { ...line.identify(), ...asked.headers },
      body: message && writeJson({ jsonrpc: '2.0', ...message }),
      mostBytes: line.replyBytes,
      timeoutMs,
      signal,
      onHead(head, stop) {
        asked.onHead?.(head)
        return isEventStream(head) ? readEvents(stop) : undefined
      },
    })
    if (received.status >= 300) throw new Refusal(received)
    if (hear && isJson(received)) messagesIn(received).some(hear)
    return received
  } finally {
    clearTimeout(linger)
  }
}

export const isJson = (received: Received): boolean =>
  received.body.length > 0 && mediaTypeOf(received) === 'application/json'

function messagesIn({ status, body }: Received): Message[] {
  const json = tryJson(new TextDecoder().decode(body))
  if (json === undefined) throw malformed(`HTTP ${status} with a body that is not JSON`)
  return (Array.isArray(json) ? json : [json]).filter(isRecord)
}
