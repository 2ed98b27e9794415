import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'

export type ToolErrorCode = 'not_found' | 'invalid_arguments' | 'conflict' | 'too_large' | 'unavailable' | 'failed'

/**
 * A failure that the model should read. The message of any other error stays in the log.
 *
 * @example throw new ToolError('not_found', 'There is no such ticket.')
 */
export class ToolError extends Error {
  constructor(
    readonly code: ToolErrorCode,
    message: string,
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(message)
  }

  /** Text only: clients check structured content against the output schema, even on an error. */
  toResult(): CallToolResult {
    const text = JSON.stringify({ error: this.code, message: this.message, ...this.details })
    return { isError: true, content: [{ type: 'text', text }] }
  }
}

/** Refuses a call's arguments, naming every problem at once. */
export function invalidArguments(problems: readonly string[], details?: Record<string, unknown>): ToolError {
  return new ToolError('invalid_arguments', problems.join('; '), details)
}

/** The same error for what lies outside the grant as for what does not exist. */
export function reached<Row>(row: Row | undefined, what: string): Row {
  if (row === undefined) throw new ToolError('not_found', `There is no such ${what}.`)
  return row
}

/**
 * A result with content of its own, where JSON text will not do.
 *
 * @example return new RichResult({ content: [{ type: 'image', mimeType, data }], structuredContent: { path } })
 */
export class RichResult {
  constructor(readonly result: CallToolResult) {}
}

export function toResult(value: object): CallToolResult {
  if (value instanceof RichResult) return value.result
  return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: { ...value } }
}
