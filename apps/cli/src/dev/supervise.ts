import { setTimeout as sleep } from 'node:timers/promises'
import { describeError, warn } from '../terminal.js'

const LONGEST_PAUSE_MS = 30_000

export interface Running {
  readonly pid: number
  readonly ended: Promise<string>
  stop(): Promise<void>
}

/** Starts `first` again whenever it dies, pausing longer after each failed try. Returns how to stop it for good. */
export function supervise(name: string, first: Running, start: () => Promise<Running>): () => Promise<void> {
  const stopping = new AbortController()
  const { signal } = stopping
  let current = first

  async function restart(): Promise<void> {
    for (let pause = 1000; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      await sleep(pause, undefined, { signal }).catch(() => {})
      if (signal.aborted) return
      try {
        current = await start()
        return signal.aborted ? await current.stop() : warn(`${name} is running again, as pid ${current.pid}.`)
      } catch (error) {
        warn(describeError(error))
      }
    }
  }

  async function watch(): Promise<void> {
    while (!signal.aborted) {
      const ending = await current.ended
      if (signal.aborted) return
      warn(`${name} stopped (${ending}). Restarting it.`)
      await restart()
    }
  }

  const watching = watch()
  return async () => {
    stopping.abort()
    await Promise.all([current.stop(), watching])
  }
}
