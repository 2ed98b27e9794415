import { BUILT_IN_WORDS } from './vocabulary.js'

/** Whether a field, header, query key, path segment or error code is a name, as opposed to data in a name's place. */
export type IsName = (text: string) => boolean

const MOST_WORDS = 6
const SPELLING = /^[_$@]{0,2}[a-z][a-z0-9]*([_.-][a-z0-9]+)*$/i
const WORD_BREAK = /[_.$@-]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/
const VERSION = /^v\d\d?$/

export function wordsOf(name: string): string[] {
  return name
    .split(WORD_BREAK)
    .filter(Boolean)
    .map((word) => word.toLowerCase())
}

/**
 * No test of spelling can tell the field `nickname` from the password `hunter` used as a key. So nothing is kept for
 * how it looks: a name is kept only if every word of it was known before the sample arrived.
 */
export function nameCheck(hostNames: readonly string[]): IsName {
  const words = new Set([...BUILT_IN_WORDS, ...hostNames.flatMap(wordsOf)])
  const known = (word: string): boolean =>
    VERSION.test(word) ||
    [word, word.replace(/s$/, ''), word.replace(/(?<=s|x|ch)es$/, ''), word.replace(/ies$/, 'y')].some((form) =>
      words.has(form),
    )
  return (text) => {
    if (text.length > 64 || !SPELLING.test(text)) return false
    const parts = wordsOf(text)
    return parts.length <= MOST_WORDS && parts.every(known)
  }
}
