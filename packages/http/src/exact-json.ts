import { randomUUID } from 'node:crypto'

/** A number that `JSON.parse` would round, as it was written: an id beyond 2⁵³ − 1, or a long decimal. */
export class LargeInteger {
  constructor(readonly text: string) {}

  get cause(): string {
    const fault = Math.abs(Number(this.text)) > Number.MAX_SAFE_INTEGER ? 'is too large' : 'has too many digits'
    return `the number ${this.text.slice(0, 40)} ${fault} to be carried exactly`
  }

  get problem(): string {
    return `${this.cause}; send it as a string`
  }
}

/** Thrown for JSON that holds a {@link LargeInteger}. */
export class InexactNumber extends Error {
  readonly statusCode = 400

  constructor({ problem }: LargeInteger) {
    super(`In this JSON, ${problem}.`)
  }
}

/** Most JSON has nothing like it, and is spared the closer look. */
const MAY_BE_INEXACT = /\d(?:[\d.]{15}|[eE][-+]?\d{3})/
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/g
/** As many as any language prints for a double. */
const DOUBLE_DIGITS = 17
/**
 * `readJson` holds a number that a double would change as text behind this mark. It counts only in a value that is the
 * mark and a number and nothing else, so whoever knows it can spell a number with it, and no more.
 */
const MARK = randomUUID()
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/.source
const ONLY_NUMBER = new RegExp(`^${NUMBER}$`)
const MARKED = new RegExp(`^${MARK}(${NUMBER})$`)
/** In the output of `JSON.stringify`: not after an escaped quote inside a string, and not as a key. */
const MARKED_IN_JSON = new RegExp(`(?<!\\\\)"${MARK}(${NUMBER})"(?!:)`, 'g')

const digitsOf = (number: string): string => /[1-9](?:\d*[1-9])?/.exec(number.replace(/e.*|\./gi, ''))?.[0] ?? ''

/** Whether a token is a number other than a double as some language prints it. */
function isInexact(token: string): boolean {
  if (token.startsWith('"') || !MAY_BE_INEXACT.test(token)) return false
  const value = Math.abs(Number(token))
  // Written out in full, it is most likely an id, and its neighbours are the same double.
  if (value > Number.MAX_SAFE_INTEGER && !/e/i.test(token)) return true
  const digits = digitsOf(token)
  if (digits === digitsOf(String(value))) return false
  if (digits === '' || digits.length > DOUBLE_DIGITS) return true
  const printed = (length: number): string => digitsOf(value.toExponential(length - 1))
  // C rounds a half to even, where JavaScript rounds it up.
  return printed(digits.length) !== digits && printed(digits.length + 1) !== `${digits}5`
}

/** Whether text is a JSON number that parsing would change. */
export function isInexactNumber(text: string): boolean {
  return ONLY_NUMBER.test(text) && isInexact(text)
}

/** The first number in valid JSON text that parsing would change. */
export function largeIntegerIn(json: string): LargeInteger | undefined {
  if (!MAY_BE_INEXACT.test(json)) return undefined
  for (const [token] of json.matchAll(STRING_OR_NUMBER)) if (isInexact(token)) return new LargeInteger(token)
  return undefined
}

/** A number as `writeJson` will write it: with these very digits. */
export function exactNumber(digits: string): number | string {
  return isInexact(digits) ? MARK + digits : Number(digits)
}

const marked = (json: string): string =>
  json.replace(STRING_OR_NUMBER, (token) => (isInexact(token) ? `"${MARK}${token}"` : token))

/** `JSON.parse`, but no number changes. Write the value with `writeJson`. */
export function readJson(text: string): unknown {
  // It is parsed as it came first: marking would turn a bare number that stands as a key into valid JSON.
  const value = JSON.parse(text)
  return largeIntegerIn(text) ? JSON.parse(marked(text)) : value
}

export function writeJson(value: unknown): string {
  return JSON.stringify(value).replace(MARKED_IN_JSON, '$1')
}

/** Whether it holds a number that only `writeJson` can write. */
export function holdsExactNumber(value: unknown): boolean {
  return JSON.stringify(value).includes(MARK)
}

/** A string, number or boolean as it is written in a URL. */
export function scalarText(value: unknown): string {
  return String(value).replace(MARKED, '$1')
}

/** `JSON.parse`, but it throws an {@link InexactNumber} rather than round one. */
export function parseJson(json: string): unknown {
  const value = JSON.parse(json)
  const large = largeIntegerIn(json)
  if (large) throw new InexactNumber(large)
  return value
}

/** Parses valid JSON text, with a {@link LargeInteger} in the place of each number that would be rounded. */
export function parseKeepingLarge(json: string): unknown {
  return JSON.parse(marked(json), (_, value) =>
    typeof value === 'string' && MARKED.test(value) ? new LargeInteger(scalarText(value)) : value,
  )
}

/** What is wrong with the first {@link LargeInteger} that is still in a value, led by its path. */
export function largeIntegerProblem(value: unknown, path = ''): string | undefined {
  if (value instanceof LargeInteger) return `${path}: ${value.problem}`
  if (typeof value !== 'object' || value === null) return undefined
  for (const [key, inner] of Object.entries(value)) {
    const problem = largeIntegerProblem(inner, path ? `${path}.${key}` : key)
    if (problem) return problem
  }
  return undefined
}
