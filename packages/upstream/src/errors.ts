import { ToolError, type ToolErrorCode } from '@roomkey/tools'

/** A call that got no usable answer. The client reads `message`; `detail`, which may name addresses, is for the host. */
export class UpstreamFailure extends ToolError {
  constructor(
    message: string,
    readonly detail: string = message,
    code: ToolErrorCode = 'unavailable',
    details?: Readonly<Record<string, unknown>>,
  ) {
    super(code, `The server behind this tool ${message}`, details)
  }
}

/** Nothing was sent, as no connection could be made. */
export class Unreachable extends UpstreamFailure {
  constructor(detail: string) {
    super('cannot be reached. Try later.', detail)
  }
}

/** A reply that ended, or a stream that was refused, before the answer had come. */
export class NoAnswer extends UpstreamFailure {
  constructor(status: number) {
    const reply = status ? `HTTP ${status}` : 'a lost connection'
    const detail = `${reply} with no MCP answer; check that \`url\` is a Streamable HTTP endpoint, path included`
    super('ended its reply with no answer. It may still have acted on the call.', detail)
  }
}

export const isTooLarge = (error: unknown): boolean => error instanceof UpstreamFailure && error.code === 'too_large'

export function malformed(detail: string): UpstreamFailure {
  return new UpstreamFailure('gave an answer that is not valid MCP.', detail, 'failed')
}

export function tooSlow(timeoutMs: number): UpstreamFailure {
  const message = `did not answer within ${timeoutMs} ms. It may still have acted on the call.`
  return new UpstreamFailure(message, `no answer within ${timeoutMs} ms`)
}

/** The same for a record of another project as for one that does not exist. `detail` is for the check. */
export class NoSuchRecord extends ToolError {
  constructor(readonly detail: string) {
    super('not_found', 'There is no such record in this project.')
  }
}

/** Whether the server looked at a call and said no, as opposed to being down or busy, or to not being asked. */
export function isDenial(error: unknown): error is ToolError {
  return error instanceof ToolError && error.code !== 'unavailable' && error.code !== 'too_large'
}

/** A tool as the server describes it cannot be offered as the settings describe it. */
export class Unfit extends Error {}

/** An error's cause, in words for the host. */
export function detailOf(error: unknown): string {
  if (error instanceof UpstreamFailure || error instanceof NoSuchRecord) return error.detail
  return error instanceof Error ? error.message || String(Object(error).code) : String(error)
}
