import { isUtf8 } from 'node:buffer'

/**
 * Text is cut and searched as a string of its code units, one character for each. So an index always gives a byte
 * offset, even in a damaged file, and only what goes into a reply is decoded.
 */
export interface Encoding {
  /** The bytes in one code unit. */
  readonly width: number
  unitsOf(bytes: Buffer): string
  /** The code units of this text. */
  spell(text: string): string
  /** Whether this code unit belongs to the character before it. */
  continues(unit: number): boolean
  isValid(bytes: Buffer): boolean
  decode(units: string): string
}

const UTF_8: Encoding = {
  width: 1,
  unitsOf: (bytes) => bytes.toString('latin1'),
  spell: (text) => Buffer.from(text).toString('latin1'),
  continues: (unit) => (unit & 0xc0) === 0x80,
  isValid: isUtf8,
  decode: (units) => Buffer.from(units, 'latin1').toString(),
}

function utf16(toLittleEndian: (bytes: Buffer) => Buffer): Encoding {
  function unitsOf(bytes: Buffer): string {
    const odd = bytes.length % 2
    // Half a unit at the end of a file is damage, as a lone surrogate is.
    return toLittleEndian(bytes.subarray(0, bytes.length - odd)).toString('utf16le') + '\ud800'.repeat(odd)
  }
  return {
    width: 2,
    unitsOf,
    spell: (text) => text,
    continues: (unit) => (unit & 0xfc00) === 0xdc00,
    isValid: (bytes) => unitsOf(bytes).isWellFormed(),
    decode: (units) => units.toWellFormed(),
  }
}

const UTF_16_BY_MARK = new Map([
  ['fffe', utf16((bytes) => bytes)],
  ['feff', utf16((bytes) => Buffer.from(bytes).swap16())],
])

/** UTF-8, unless a byte order mark says otherwise. Nothing is guessed. */
export function encodingOf(head: Buffer): Encoding {
  return UTF_16_BY_MARK.get(head.toString('hex', 0, 2)) ?? UTF_8
}

/** The code units that a character can have after its first. */
export const MAX_CONTINUATION = 3

/** Moves an index back to the first unit of the character that it points into. */
export function characterStart({ continues }: Encoding, units: string, index: number): number {
  for (let at = index; at >= Math.max(0, index - MAX_CONTINUATION); at--) {
    if (!continues(units.charCodeAt(at))) return at
  }
  return index
}
