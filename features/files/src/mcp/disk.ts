import { type Call, ToolError } from '@roomkey/tools'
import type { z } from 'zod'
import type { filesSettings } from '../settings.js'
import { DiskThread } from './disk-thread.js'
import type { JobName, Jobs } from './thread/jobs.js'
import { NO_FILES } from './thread/work.js'

const THREADS = 4
/** Work that takes longer counts against its account's share of time. */
const HEAVY_MS = 1
/** A larger one is read whole only once its account has room for it. */
const SMALL_FILE = 256 * 1024
/** Calls that their clients gave up on stay with a thread whose disk hangs, so they must not pile up for ever. */
const MOST_CALLS_OF_A_FOLDER = 1000

/** As much of a tool's context as the disk needs. */
export interface Caller {
  readonly project: { readonly folder: string | null }
  readonly call: Pick<Call, 'signal' | 'pace'>
}

/**
 * Does all work on projects' files, in threads of its own. So a slow disk or a long search holds up neither the event
 * loop nor Node's shared threads. One folder has one thread at a time, however many calls it gets.
 */
export class Disk {
  readonly #threads: DiskThread[]

  constructor({ filesRoot, files }: z.output<typeof filesSettings>) {
    const settings = { root: filesRoot, privatePatterns: files.private }
    this.#threads = Array.from({ length: THREADS }, () => new DiskThread(settings))
  }

  async run<Name extends JobName>(
    job: Name,
    args: Jobs[Name]['args'],
    { project: { folder }, call }: Caller,
  ): Promise<Jobs[Name]['result']> {
    call.signal.throwIfAborted()
    if (!folder) throw new ToolError('not_found', NO_FILES)
    const thread = this.#threads.find((each) => each.callsOf(folder) > 0) ?? this.#freest()
    if (thread.callsOf(folder) >= MOST_CALLS_OF_A_FOLDER) {
      throw new ToolError('unavailable', 'Too many calls are waiting for this project’s files. Try again later.')
    }
    let answer = await thread.ask({ job, args, folder, room: SMALL_FILE }, call.signal)
    if (answer.needsRoom) {
      await call.pace(0, answer.needsRoom)
      answer = await thread.ask({ job, args, folder, room: Infinity }, call.signal)
    }
    const { result, spentMs = 0 } = answer
    if (spentMs > HEAVY_MS) await call.pace(spentMs)
    return result as Jobs[Name]['result']
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.close()))
  }

  /** The first idle thread, or else the one whose oldest call is youngest, which passes over any that is stuck. */
  #freest(): DiskThread {
    return this.#threads.reduce((best, each) => (each.busySince > best.busySince ? each : best))
  }
}
