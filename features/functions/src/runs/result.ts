import { HttpError } from '@roomkey/http'
import type { RunLimits } from '../settings.js'

/** A result that the host reports, as it is stored. One over the limit is refused, and the run goes on. */
export function resultText(result: unknown, { resultBytes }: RunLimits): string {
  const text = JSON.stringify(result)
  if (Buffer.byteLength(text) <= resultBytes) return text
  throw new HttpError(413, 'invalid_request', `result: it is over the limit of ${resultBytes} bytes`)
}
