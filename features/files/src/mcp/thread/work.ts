/** Blocking work that yields wherever it may be paused or dropped. What it holds open, it closes in a `finally`. */
export type Work<Result> = Generator<undefined, Result, undefined>

/** Becomes a `ToolError` outside the thread, which starts faster and smaller for not loading that class's package. */
export class Refusal extends Error {
  constructor(
    readonly code: 'not_found' | 'invalid_arguments' | 'too_large',
    message: string,
  ) {
    super(message)
  }
}

/** Thrown in place of a result that is longer than its question has room for. It is asked again once there is room. */
export class NeedsRoom {
  constructor(readonly bytes: number) {}
}

export const NO_FILES = 'This project has no files.'
