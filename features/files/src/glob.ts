import { appearanceOf, isPlain } from './appearance.js'

// Glob libraries compile to regular expressions, which backtrack without limit on a pattern like `*a*a*a*a*a*b`.
// Callers write these patterns, so matching here costs at most the pattern's length times the path's.

const STAR = Symbol('*')

/** `*`, one literal character, or a test of one character. */
type Token = typeof STAR | string | RegExp
type Segment = readonly Token[] | '**'
/** The form in which a name and a pattern's literal text are compared. */
type Form = (text: string) => string

export interface Glob {
  matches(path: string): boolean
  /** Whether anything below this folder could match. */
  reachesInto(path: string): boolean
}

/** One spelling for all the names that a case-insensitive disk would take to be the same. */
function fold(text: string): string {
  return text.toUpperCase().toLowerCase().replaceAll('ς', 'σ').normalize()
}

function expandBraces(pattern: string): string[] {
  const [, before = '', choices, after = ''] = /^(.*?)(?<!\\)\{([^{}]*)\}(.*)$/s.exec(pattern) ?? []
  return choices?.split(',').flatMap((choice) => expandBraces(before + choice + after)) ?? [pattern]
}

function parsePart(part: string, form: Form): Token[] {
  if (part === '*') return [STAR]
  if (part === '?') return [/./su]
  if (/^\[.+\]$/s.test(part)) return [new RegExp(part.replace(/^\[!/, '[^'), 'u')]
  return [...form(part.replace(/\\(.)/gsu, '$1'))]
}

/** As in `.gitignore`, a pattern with no slash before its end matches a name at any depth. */
function parse(pattern: string, form: Form): Segment[] {
  const names = pattern.split('/').filter((name) => name !== '' && name !== '.')
  if (!/\/./.test(pattern)) names.unshift('**')
  const partsOf = (name: string): string[] => name.match(/\[[^\]]+\]|(?:\\.|[^\\[*?])+|./gsu) ?? []
  return names.map((name) => (name === '**' ? name : partsOf(name).flatMap((part) => parsePart(part, form))))
}

/** On a mismatch only the latest `*` takes one more character: going back to an earlier one never helps. */
function matchesName(tokens: readonly Token[], name: readonly string[]): boolean {
  let [token, at, star, starAt] = [0, 0, -1, 0]
  while (at < name.length) {
    const expected = tokens[token]
    const character = name[at] as string
    if (expected === STAR) [star, starAt] = [token++, at]
    else if (expected instanceof RegExp ? expected.test(character) : expected === character) {
      token++
      at++
    } else if (star < 0) return false
    else {
      token = star + 1
      at = ++starAt
    }
  }
  return tokens.slice(token).every((rest) => rest === STAR)
}

/** Every place in the pattern that the path can lead to. */
function placesAfter(segments: readonly Segment[], names: readonly string[][]): Set<number> {
  const pastGlobstars = (places: Set<number>): Set<number> => {
    for (const place of places) if (segments[place] === '**') places.add(place + 1)
    return places
  }
  let places = pastGlobstars(new Set([0]))
  for (const name of names) {
    const next = new Set<number>()
    for (const place of places) {
      const segment = segments[place]
      if (segment === '**') next.add(place)
      else if (segment && matchesName(segment, name)) next.add(place + 1)
    }
    places = pastGlobstars(next)
  }
  return places
}

function compileIn(form: Form, patterns: readonly string[], contents: boolean): Glob {
  const alternatives = patterns
    .flatMap((pattern) => expandBraces(fold(pattern)))
    .map((pattern): Segment[] => (contents ? [...parse(pattern, form), '**'] : parse(pattern, form)))
  const leadsTo = (path: string, wanted: (place: number, end: number) => boolean): boolean => {
    if (alternatives.length === 0) return false
    const names = path.split('/').map((name) => [...form(name)])
    return alternatives.some((segments) => [...placesAfter(segments, names)].some((at) => wanted(at, segments.length)))
  }
  return {
    matches: (path) => leadsTo(path, (place, end) => place === end),
    reachesInto: (path) => leadsTo(path, (place, end) => place < end),
  }
}

/**
 * Compiles patterns that `globPattern` accepted. With `contents`, a folder's match extends to all inside it.
 * A path matches as it is spelled or as it looks. Both are needed: `?` must match `½`, whose look-alike `1⁄2` has three
 * characters.
 */
export function compileGlob(patterns: readonly string[], { contents = false } = {}): Glob {
  const spelled = compileIn(fold, patterns, contents)
  const seen = compileIn((text) => fold(appearanceOf(text)), patterns, contents)
  const arePlain = patterns.every(isPlain)
  const either = (test: keyof Glob) => (path: string) =>
    spelled[test](path) || (!(arePlain && isPlain(path)) && seen[test](path))
  return { matches: either('matches'), reachesInto: either('reachesInto') }
}
