import type { JobName } from './jobs.js'
import type { Refusal } from './work.js'

export interface ThreadSettings {
  readonly root: string | undefined
  readonly privatePatterns: readonly string[]
}

export interface Question {
  readonly job: JobName
  readonly args: unknown
  /** The project's folder, as the directory gave it. */
  readonly folder: string
  /** How many bytes a whole file may take in the result. */
  readonly room: number
}

/** Without a question, it cancels the earlier order of that id. */
export interface Order {
  readonly id: number
  readonly question?: Question
}

/** Every question gets one, also if it was cancelled. */
export interface Answer {
  readonly id: number
  readonly result?: unknown
  readonly refusal?: Pick<Refusal, 'code' | 'message'>
  readonly error?: unknown
  readonly needsRoom?: number
  /** How long the thread worked for the result. */
  readonly spentMs?: number
}

/**
 * A result's `bytes` are handed over to the main thread, not copied. So they must have a buffer of their own, as
 * `Buffer.allocUnsafeSlow` gives.
 */
export function buffersOf({ result }: Answer): ArrayBuffer[] {
  const { bytes } = Object(result)
  return bytes ? [bytes.buffer] : []
}
