/** What a page can have left out, each with the words that tell the caller. */
const CAUSES = {
  binary: 'Not searched, being binary or UTF-16 with no byte order mark',
  undecoded: 'Not valid UTF-8 or UTF-16, so words outside ASCII may be missed, and show as �',
  name: 'Left out, since the name is not valid UTF-8',
}
const MOST_NAMED = 5

export interface Gap {
  readonly cause: keyof typeof CAUSES
  readonly path: string
}

/** Node reads a name that is not UTF-8 with a replacement character, and no file has that name. */
export function gapOfMissing(path: string): Gap | undefined {
  return /\ufffd[^/]*$/.test(path) ? { cause: 'name', path } : undefined
}

/** Gathers a page's gaps into one note of bounded length. */
export class Gaps {
  readonly #found = new Map<Gap['cause'], { paths: string[]; more: number }>()

  add({ cause, path }: Gap): void {
    const found = this.#found.get(cause) ?? { paths: [], more: 0 }
    if (found.paths.length < MOST_NAMED) found.paths.push(path)
    else found.more++
    this.#found.set(cause, found)
  }

  toNote(): { note?: string } {
    const sentences = Array.from(
      this.#found,
      ([cause, { paths, more }]) => `${CAUSES[cause]}: ${paths.join(', ')}${more > 0 ? ` and ${more} more` : ''}.`,
    )
    return sentences.length > 0 ? { note: sentences.join(' ') } : {}
  }
}
