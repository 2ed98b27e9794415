import { setTimeout as sleep } from 'node:timers/promises'

/** Asks until the answer is truthy, and gives that answer. For what happens beside a request: logs, rows, workers. */
export async function eventually<T>(ask: () => T | Promise<T>, patienceMs = 30_000): Promise<NonNullable<T>> {
  const deadline = Date.now() + patienceMs
  while (Date.now() < deadline) {
    const answer = await ask()
    if (answer) return answer
    await sleep(20)
  }
  throw new Error(`Still not true after ${patienceMs} ms: ${ask}`)
}
