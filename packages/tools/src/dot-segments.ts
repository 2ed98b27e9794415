const PLAIN = /^[\w -]*$/
const DOT_SEGMENT = /(^|[/\\?#])\s*\.[.\s]*($|[/\\?#;\0])/
/** More layers of escaping than any chain of proxies takes off. */
const MOST_LAYERS = 5
/** Stands for text with more layers than that. Nothing honest has them, so it counts as holding every sign. */
const ANYTHING = '/../?\0'
/** Overlong UTF-8, which some old decoders take for ASCII. */
const OVERLONG = /(?:%c([01])|%e0%8([01])|%f0%80%8([01]))%([89ab][\da-f])/gi
/** What URL parsers drop. A NUL stays, since it ends a path in C. */
const INVISIBLE = /(?!\0)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu

/** Takes off one layer of whatever a server, its URL library or a proxy behind it may take off. */
function unescaped(text: string): string {
  return text
    .replace(OVERLONG, (_, a, b, c, low) =>
      String.fromCharCode((Number(a ?? b ?? c) << 6) | (Number.parseInt(low, 16) & 63)),
    )
    .replace(/%u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString())
    .normalize('NFKC')
}

/** All that text may become on its way to a path, from itself to its plainest form. */
function spellingsOf(given: string): string[] {
  const spellings = [given]
  if (PLAIN.test(given)) return spellings
  for (let text = given, layer = 0; layer <= MOST_LAYERS; layer++) {
    const decoded = unescaped(text)
    const visible = decoded.replace(INVISIBLE, '')
    if (decoded === text && visible === text) return spellings
    spellings.push(decoded, visible)
    text = visible
  }
  return [...spellings, ANYTHING]
}

export const plainest = (text: string): string => spellingsOf(text).at(-1) ?? text

const inAnySpelling = (pattern: RegExp, text: string): boolean => spellingsOf(text).some((each) => pattern.test(each))

/** Whether text that is written into a URL could climb: `..`, `a/../b`, `%2e%2e`, `..;` and their like. */
export const hasDotSegment = (text: string): boolean => inAnySpelling(DOT_SEGMENT, text)

/** Whether text that is written into a URL could end its segment or parameter. */
export const hasSeparator = (text: string): boolean => inAnySpelling(/[/\\?#&]/, text)

/** Whether text that is written into a URL could add a parameter, or cut off those that follow. */
export const hasQuerySign = (text: string): boolean => inAnySpelling(/[?#&]/, text)

/** Whether text holds a dot segment or a control character, however it is spelt. */
export const climbs = (text: string): boolean => hasDotSegment(text) || inAnySpelling(/\p{Cc}/u, text)
