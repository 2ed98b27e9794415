import { LRUCache } from 'lru-cache'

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
