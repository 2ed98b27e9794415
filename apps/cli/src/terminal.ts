import { stripVTControlCharacters } from 'node:util'

/** Control characters other than tab and newline, and the marks that reorder text. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu

/** Text from a server must not move the cursor, retitle the window or fill the clipboard. */
function printable(text: string): string {
  return stripVTControlCharacters(text).replace(UNPRINTABLE, '')
}

/** Prints a result, on stdout. */
export function say(text: string): void {
  process.stdout.write(`${printable(text)}\n`)
}

/** Prints progress or a problem, on stderr. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`)
}

/** Lines of aligned columns, indented by two spaces. */
export function columns(rows: readonly (readonly string[])[]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join('  ')}`.trimEnd()).join('\n')
}

function messagesOf(error: unknown): string[] {
  if (error instanceof AggregateError && !error.message) return messagesOf(error.errors[0])
  if (!(error instanceof Error)) return [String(error)]
  return [error.message, ...(error.cause instanceof Error ? messagesOf(error.cause) : [])]
}

/** An error's message with its causes, since "fetch failed" alone names nothing. One that is already quoted is left out. */
export function describeError(error: unknown): string {
  return messagesOf(error).reduce((text, cause) => (text.includes(cause) ? text : `${text}: ${cause}`))
}
