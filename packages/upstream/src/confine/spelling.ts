const PLAIN = /^[\w -]*$/
const DOT_SEGMENT = /(^|[/\\]) *\.[. ]*($|[/\\?#;\0])/
const SEPARATOR = /[/\\?#&]/
const QUERY_SIGN = /[?#&]/
/** More layers of escaping than any chain of proxies takes off. */
const MOST_LAYERS = 5
/** Overlong UTF-8, which some old decoders take for ASCII. */
const OVERLONG = /(?:%c([01])|%e0%8([01])|%f0%80%8([01]))%([89ab][\da-f])/gi

const characterOf = (hex: string): string => String.fromCharCode(Number.parseInt(hex, 16))

/** Takes off one layer of whatever a server, its URL library or a proxy behind it may take off. */
function unescaped(text: string): string {
  return text
    .replace(OVERLONG, (_, a, b, c, low) =>
      String.fromCharCode((Number(a ?? b ?? c) << 6) | (Number.parseInt(low, 16) & 63)),
    )
    .replace(/%u([\da-f]{4})/gi, (_, hex) => characterOf(hex))
    .replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString())
    .normalize('NFKC')
    .replace(/(?!\0)[\p{Cc}\p{Cf}]/gu, '')
}

function inAnySpelling(pattern: RegExp, given: string): boolean {
  if (PLAIN.test(given)) return false
  let text = given
  for (let layer = 0; layer <= MOST_LAYERS; layer++) {
    if (pattern.test(text)) return true
    const next = unescaped(text)
    if (next === text) return false
    text = next
  }
  return true
}

/** Whether text that is written into a URL could climb: `..`, `a/../b`, `%2e%2e`, `..;` and their like. */
export const hasDotSegment = (text: string): boolean => inAnySpelling(DOT_SEGMENT, text)

/** Whether text that is written into a URL could end its segment or parameter. */
export const hasSeparator = (text: string): boolean => inAnySpelling(SEPARATOR, text)

/** Whether text that is written into a URL could add a parameter, or cut off those that follow. */
export const hasQuerySign = (text: string): boolean => inAnySpelling(QUERY_SIGN, text)
