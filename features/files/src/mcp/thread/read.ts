import { formatOf, NOT_TEXT, PDF, readBytes } from './content.js'
import { characterStart, type Encoding, MAX_CONTINUATION } from './encoding.js'
import type { Opened, ProjectFolder } from './folder.js'
import { withPath } from './locate.js'
import { NeedsRoom, Refusal, type Work } from './work.js'

/** In base64 this stays under the 5 MB that model APIs take for one image. */
const MAX_WHOLE_MIB = 3
const MAX_WHOLE_BYTES = MAX_WHOLE_MIB * 2 ** 20
const TOO_LARGE = `A file over ${MAX_WHOLE_MIB} MiB cannot be given whole.`
const UNDECODED =
  'Some bytes are not valid UTF-8 or UTF-16, and show as �. The file may be in another encoding, such as ' +
  'Windows-1252 or GBK. Saved as UTF-8, it can be read in full.'

interface Range {
  readonly offset: number
  readonly length: number
}

export interface Reading {
  readonly path: string
  readonly type: 'text' | 'image' | 'binary'
  readonly size: number
  readonly mime_type?: string
  readonly offset?: number
  readonly end?: number
  readonly text?: string
  readonly note?: string
  /** The offset of the next range, if there is more. */
  readonly next?: number
  /** All of an image or a PDF. */
  readonly bytes?: Uint8Array
}

export type WholeFile = { readonly path: string; readonly mimeType: string } & (
  | { text: string }
  | { bytes: Uint8Array }
)

const withoutMark = (text: string): string => text.replace(/^\ufeff/, '')

function allOf(file: Opened, room: number): Buffer {
  const size = Number(file.stats.size)
  const inBase64 = Math.ceil(size / 3) * 4
  if (inBase64 > room) throw new NeedsRoom(inBase64)
  return readBytes(file, 0, Buffer.allocUnsafeSlow(size))
}

/** Both ends move back to the start of a character, so ranges that meet give each character exactly once. */
function readText(file: Opened, encoding: Encoding, range: Range): Partial<Reading> {
  const { width } = encoding
  const first = Math.floor(range.offset / width)
  const length = Math.floor((range.offset + range.length) / width) - first
  const origin = Math.max(0, first - MAX_CONTINUATION)
  const bytes = readBytes(file, origin * width, Buffer.allocUnsafe((length + 3 * MAX_CONTINUATION) * width))
  const units = encoding.unitsOf(bytes)

  const start = characterStart(encoding, units, first - origin)
  let end = start
  // A range too short for its first character grows to hold it, or a reader would never get on.
  for (let reach = first - origin + length; end <= start; reach++) end = characterStart(encoding, units, reach)
  const part = bytes.subarray(start * width, end * width)
  const text = encoding.decode(units.slice(start, end))
  const offset = (origin + start) * width
  return {
    offset,
    end: offset + part.length,
    text: offset === 0 ? withoutMark(text) : text,
    ...(!encoding.isValid(part) && { note: UNDECODED }),
    ...(end < units.length && { next: offset + part.length }),
  }
}

function withFile<Result>(folder: ProjectFolder, path: string, use: (file: Opened) => Result): Work<Result> {
  return withPath(folder, path, function* (file) {
    if (file.stats.isDirectory()) throw new Refusal('invalid_arguments', 'path: this is a folder, so use `list`')
    yield
    return use(file)
  })
}

/** A range of a text file, or all of an image or a PDF. */
export function read(
  folder: ProjectFolder,
  { path, offset, length }: Range & { path: string },
  room: number,
): Work<Reading> {
  return withFile(folder, path, (file): Reading => {
    const format = formatOf(file)
    const { type, mimeType } = format
    const size = Number(file.stats.size)
    const about = { path: file.path, type, size }
    if (type === 'text')
      return { ...about, ...readText(file, format.encoding, { offset: Math.min(offset, size), length }) }
    if (type === 'binary' && format !== PDF) return { ...about, note: NOT_TEXT }
    if (size > MAX_WHOLE_BYTES) return { ...about, mime_type: mimeType, note: TOO_LARGE }
    return { ...about, mime_type: mimeType, bytes: allOf(file, room) }
  })
}

/** Text that cannot be decoded without loss is given as its bytes. */
export function readWhole(folder: ProjectFolder, { path }: { path: string }, room: number): Work<WholeFile> {
  return withFile(folder, path, (file): WholeFile => {
    if (file.stats.size > MAX_WHOLE_BYTES) {
      throw new Refusal('too_large', `${TOO_LARGE} The \`files\` tool reads text a range at a time.`)
    }
    const format = formatOf(file)
    const bytes = allOf(file, room)
    const about = { path: file.path, mimeType: format.mimeType }
    if (format.type !== 'text' || !format.encoding.isValid(bytes)) return { ...about, bytes }
    return { ...about, text: withoutMark(format.encoding.decode(format.encoding.unitsOf(bytes))) }
  })
}
