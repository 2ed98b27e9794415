const TICK_MS = 100

/**
 * Says whether the event loop is overloaded: late by more than `limitMs` twice in a row. One long pause, as for garbage
 * collection or a paused machine, is over by the time that it is noticed, and sheds nothing.
 */
export function watchEventLoop(limitMs: number): () => boolean {
  let lateTicks = 0
  let last = performance.now()
  setInterval(() => {
    const now = performance.now()
    lateTicks = now - last - TICK_MS > limitMs ? lateTicks + 1 : 0
    last = now
  }, TICK_MS).unref()
  return () => lateTicks >= 2
}
