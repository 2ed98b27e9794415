import { randomUUID } from 'node:crypto'
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js'

/** Writing out this many characters takes about a tenth of a millisecond. */
export const PIECE = 64 * 1024
export const LONG = 4 * PIECE
const MARK = randomUUID()

/** JSON text that is written out only as it is asked for. */
export interface Pieces {
  /** About how many characters they have in all. */
  readonly length: number
  readonly pieces: Iterable<string>
}

const isLong = (value: unknown): value is string => typeof value === 'string' && value.length > LONG

function hasLongString(part: unknown): boolean {
  const { text, data, blob, resource } = Object(part)
  return isLong(text) || isLong(data) || isLong(blob) || (resource !== undefined && hasLongString(resource))
}

/** A surrogate pair that is cut in two is written as two escapes, which read as the same character. */
function* woven(frame: readonly string[], strings: readonly string[]): Generator<string> {
  for (const [index, between] of frame.entries()) {
    yield between
    const text = strings[index] ?? ''
    for (let at = 0; at < text.length; at += PIECE) yield JSON.stringify(text.slice(at, at + PIECE)).slice(1, -1)
  }
}

/** A message with an image, a file or a long text in it, as pieces. Written at once, it would hold up every other call. */
export function inPiecesIfLong(message: JSONRPCMessage): Pieces | undefined {
  if (!('result' in message)) return undefined
  const name = message.result.contents ? 'contents' : 'content'
  const parts = message.result[name]
  if (!Array.isArray(parts) || !parts.some(hasLongString)) return undefined

  const strings: string[] = []
  const marked = JSON.stringify(parts, (_, value) => (isLong(value) && strings.push(value) ? MARK : value))
  const frame = JSON.stringify({ ...message, result: { ...message.result, [name]: JSON.parse(marked) } }).split(MARK)
  return { length: [...frame, ...strings].reduce((sum, { length }) => sum + length, 0), pieces: woven(frame, strings) }
}
