import { readBytes } from './content.js'
import { characterStart, type Encoding } from './encoding.js'
import type { Opened } from './folder.js'
import { compileQuery } from './query.js'
import { compileSkip, type Skip } from './skip.js'

// These lengths count code units.
const CHUNK = 65_536
/** Shown on either side of a match, where its line is that long. */
const CONTEXT = 160
/** Read before and after a chunk, so that a match that starts in it is whole, with its context. */
const [BEFORE, AFTER] = [256, 4096]

/** Most files hold no match, so lines are counted only once there is one, and `counted` can lag behind `offset`. */
export interface Place {
  /** The byte from which the search goes on. */
  readonly offset: number
  /** The byte that is known to lie on `line`. */
  readonly counted: number
  readonly line: number
}

/** A place to resume at, with the match that starts there, or with word that what follows cannot be decoded. */
export interface Finding {
  readonly place: Place
  readonly text?: string
  readonly isUndecoded?: boolean
}

/** Counts LF, CRLF and CR. A CR that comes before an LF is left for that LF, even if the range ends between them. */
function countLines(units: string, from: number, to: number): number {
  const range = units.slice(from, to)
  let count = 0
  for (let at = range.indexOf('\n'); at >= 0; at = range.indexOf('\n', at + 1)) count++
  for (let at = range.indexOf('\r'); at >= 0; at = range.indexOf('\r', at + 1)) {
    if (units[from + at + 1] !== '\n') count++
  }
  return count
}

/** The match's line, cut down to its context, and where to go on: a line that is shown to its end counts once. */
function excerpt(encoding: Encoding, units: string, start: number, end: number): { text: string; resume: number } {
  const left = characterStart(encoding, units, Math.max(0, start - CONTEXT))
  const right = characterStart(encoding, units, end + CONTEXT)
  const before = units.slice(left, start)
  const from = left + Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1
  const newline = units.slice(end, right).search(/[\r\n]/)
  const to = newline < 0 ? Math.min(right, units.length) : end + newline
  return { text: encoding.decode(units.slice(from, to)).trim(), resume: to < right ? to : end }
}

/** Searches one file after another for the same query. */
export class TextFinder {
  readonly #chunk = Buffer.allocUnsafe(2 * (BEFORE + CHUNK + AFTER))
  /** For going back to count lines, while the chunk is still in use. */
  readonly #earlier = Buffer.allocUnsafe(2 * (CHUNK + 1))
  readonly #patterns = new Map<Encoding, RegExp>()
  readonly #skip: Skip | undefined

  constructor(private readonly query: string) {
    this.#skip = compileSkip(query)
  }

  /** Gives each match, and a place after each chunk. */
  *find(file: Opened, encoding: Encoding, from: Place): Generator<Finding, void, undefined> {
    const { width } = encoding
    const pattern = this.#patterns.get(encoding) ?? compileQuery(this.query, encoding)
    this.#patterns.set(encoding, pattern)
    let [next, counted, line] = [Math.floor(from.offset / width), Math.floor(from.counted / width), from.line]
    const read = (into: Buffer, unit: number, count: number): Buffer =>
      readBytes(file, unit * width, into.subarray(0, count * width))
    const placeAt = (unit: number): Place => ({ offset: unit * width, counted: counted * width, line })

    for (let isUndecoded = false; ; ) {
      const origin = Math.max(0, next - BEFORE)
      const bytes = read(this.#chunk, origin, BEFORE + CHUNK + AFTER)
      const units = encoding.unitsOf(bytes)
      const chunkEnd = next - origin + CHUNK
      const [first, last] = [next - origin, chunkEnd].map((at) => characterStart(encoding, units, at) * width)
      if (!isUndecoded && !encoding.isValid(bytes.subarray(first, last))) {
        isUndecoded = true
        yield { place: placeAt(next), isUndecoded }
      }

      const matchFrom = (index: number): RegExpExecArray | null => {
        pattern.lastIndex = width === 1 && this.#skip ? this.#skip(bytes, index) : index
        return pattern.exec(units)
      }
      for (let match = matchFrom(next - origin); match && match.index < chunkEnd; match = matchFrom(next - origin)) {
        const start = origin + match.index
        while (counted < origin) {
          const length = Math.min(CHUNK, origin - counted)
          line += countLines(encoding.unitsOf(read(this.#earlier, counted, length + 1)), 0, length)
          counted += length
          yield { place: placeAt(start) }
        }
        line += countLines(units, counted - origin, match.index)
        counted = start
        const { text, resume } = excerpt(encoding, units, match.index, pattern.lastIndex)
        yield { place: placeAt(start), text }
        next = origin + resume
      }
      if (chunkEnd >= units.length) return
      next = Math.max(next, origin + chunkEnd)
      yield { place: placeAt(next) }
    }
  }
}
