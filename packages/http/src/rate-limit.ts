import { randomInt } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import { tooManyRequests } from './errors.js'

/** Counts `cost` against a key. Gives 0 while the key is within its limit, and then the seconds to wait. */
export type RateLimit = (key: string, cost?: number) => number

/** Counts in this process alone and in bounded memory, so a flood costs no query. */
export function perMinute(limit: number, now: () => Date): RateLimit {
  const windows = new LRUCache<string, { used: number; endsAt: number }>({ max: 20_000 })
  return (key, cost = 1) => {
    const time = now().getTime()
    let window = windows.get(key)
    if (!window || window.endsAt <= time) {
      window = { used: 0, endsAt: time + 60_000 }
      windows.set(key, window)
    }
    window.used += cost
    return window.used <= limit ? 0 : Math.ceil((window.endsAt - time) / 1000)
  }
}

/**
 * Comes before a 429, and keeps a client which retries at once from taking the processor away from everyone else. Its
 * length varies, or all of that client's connections would come back together.
 */
export function pauseBeforeRefusal(): Promise<void> {
  return setTimeout(randomInt(100, 400))
}

/** Counts one request. Past the limit it gives a 429. */
export function spend(limit: RateLimit, key: string): Promise<never> | undefined {
  const seconds = limit(key)
  return seconds ? pauseBeforeRefusal().then(() => Promise.reject(tooManyRequests(seconds))) : undefined
}
