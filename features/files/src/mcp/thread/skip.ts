// A regular expression that ignores case looks at nearly every byte. If a query has a long word of ASCII, most of a UTF-8
// file can be passed over three times as fast: wherever the word stands, a look at every few bytes lands inside it.

/** How many bytes one look takes in. */
const LOOK = 4
/** With a shorter word the looks are too close together to gain anything. A longer one is cut, to bound the work. */
const WORD = /[!-~]{7,16}/g
/** The bit in which the two cases of an ASCII letter differ, in each byte of a look. */
const CASE_BITS = 0x20202020
/** More than any one character of a query takes in any of its spellings. */
const MOST_BYTES_OF_A_CHARACTER = 32

/** Gives an index, not below `from`, before which no match starts. With no match at all, that may be the end. */
export type Skip = (bytes: Buffer, from: number) => number

const hashOf = (look: number): number => Math.imul(look | CASE_BITS, 0x9e3779b1) >>> 20
const viewOf = ({ buffer, byteOffset, length }: Buffer): DataView => new DataView(buffer, byteOffset, length)

/** It is quick rather than exact: besides letter case, it takes a few signs for each other. */
function standsAt(bytes: Buffer, start: number, word: Buffer): boolean {
  return word.every((byte, index) => (((bytes[start + index] ?? 0) ^ byte) & ~0x20) === 0)
}

/** For UTF-8 only. Gives nothing if the query has no word that is long enough. */
export function compileSkip(query: string): Skip | undefined {
  const [longest] = [...query.normalize().matchAll(WORD)].sort((a, b) => b[0].length - a[0].length)
  if (!longest) return undefined
  const word = Buffer.from(longest[0])
  const mostBytesBefore = longest.index * MOST_BYTES_OF_A_CHARACTER
  const step = word.length - LOOK + 1
  /** For each hash of a look, one bit for each place in the word where such bytes stand. */
  const places = new Uint16Array(4096)
  for (let place = 0; place < step; place++) {
    const hash = hashOf(word.readInt32LE(place))
    places[hash] = (places[hash] as number) | (1 << place)
  }

  return (bytes, from) => {
    const view = viewOf(bytes)
    for (let at = from, last = bytes.length - LOOK; at <= last; at += step) {
      const found = places[hashOf(view.getInt32(at, true))] as number
      if (found === 0) continue
      for (let place = step - 1; place >= 0; place--) {
        const start = at - place
        if (found & (1 << place) && standsAt(bytes, start, word)) return Math.max(from, start - mostBytesBefore)
      }
    }
    return Math.max(from, bytes.length)
  }
}
