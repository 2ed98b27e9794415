import { setTimeout as sleep } from 'node:timers/promises'
import { Unavailable } from '@roomkey/http'
import type { FastifyBaseLogger } from 'fastify'

const PAUSE_MS = 500
const SAVING_TRIES = 10
const SAVING_PAUSE_MS = 1000

/** Sleeps, but not past `signal`. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {})
}

/**
 * Starts `work` again whenever it fails, until `signal` aborts. It calls `working` once it is up. An outage gets one
 * line for each new cause and one when it is over.
 */
export async function keepAlive(
  name: string,
  { log, signal }: { log: FastifyBaseLogger; signal: AbortSignal },
  work: (working: () => void) => Promise<void>,
): Promise<void> {
  let cause: string | undefined
  function working(): void {
    if (cause !== undefined) log.info(`${name} works again.`)
    cause = undefined
  }
  while (!signal.aborted) {
    await work(working).catch(({ message }: Error) => {
      if (message !== cause && !signal.aborted) log.warn(`${name} is down, and keeps trying: ${message}`)
      cause = message
    })
    await pause(PAUSE_MS, signal)
  }
}

/** For the outcome of work that has been done. Outlasting a short outage keeps it from being lost, or done twice. */
export async function saveDespiteOutage<Saved>(save: () => Promise<Saved>): Promise<Saved> {
  for (let tries = 1; ; tries++) {
    try {
      return await save()
    } catch (error) {
      if (!(error instanceof Unavailable) || tries === SAVING_TRIES) throw error
      await sleep(SAVING_PAUSE_MS)
    }
  }
}
