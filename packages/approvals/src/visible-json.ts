/** Signs that show as nothing or as a space, or that move or cover the text around them. */
const UNSEEN = /(?![\n ])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]|(?<=\p{M}{4})\p{M}/gu
/** Symbols that are drawn blank, and runs of spaces that could push text out of sight. The JSON's own indent is neither. */
const BLANK = /[\u2800\u303f\ufffc\u{13441}\u{13442}\u{1d159}]|(?<=[^\n ]) {9,}/gu

const escaped = (sign: string): string =>
  sign.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** The same JSON, indented, with an escape in place of each sign that a person could not see. */
export function visibleJson(json: string): string {
  return JSON.stringify(JSON.parse(json), null, 2).replace(UNSEEN, escaped).replace(BLANK, escaped)
}
