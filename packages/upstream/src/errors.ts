import { ToolError, type ToolErrorCode } from '@roomkey/tools'

/** A call that got no usable answer. The client reads `message`; `detail`, which may name addresses, is for the host. */
export class UpstreamFailure extends ToolError {
  constructor(
    message: string,
    readonly detail: string = message,
    code: ToolErrorCode = 'unavailable',
  ) {
    super(code, `The server behind this tool ${message}`)
  }
}

export function malformed(detail: string): UpstreamFailure {
  return new UpstreamFailure('gave an answer that is not valid MCP.', detail, 'failed')
}

/** A tool as the server describes it cannot be offered as the settings describe it. */
export class Unfit extends Error {}

/** An error's cause, in words for the host. */
export function detailOf(error: unknown): string {
  if (error instanceof UpstreamFailure) return error.detail
  return error instanceof Error ? error.message || String(Object(error).code) : String(error)
}
