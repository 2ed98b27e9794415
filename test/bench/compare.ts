import type { Bench } from './scenario.js'
import type { Measurement } from './wrk.js'

export interface Contender {
  readonly name: string
  /** One run. It throws if any reply was wrong. */
  measure(): Promise<Measurement>
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

export const ratio = (one: number, other: number) => Math.round((100 * one) / other) / 100

/** Warms each contender up, then runs them in turns, so that a machine that drifts slows all alike. Prints a table. */
export async function race({ rounds, seconds, connections }: Bench, title: string, contenders: Contender[]) {
  console.log(`\n${title}: ${connections} connections, median of ${rounds} × ${seconds} s`)
  for (const contender of contenders) await contender.measure()

  const results = contenders.map((contender) => ({ contender, runs: [] as Measurement[] }))
  for (let round = 0; round < rounds; round++) {
    for (const { contender, runs } of round % 2 ? results.toReversed() : results) runs.push(await contender.measure())
  }

  const medians = results.map(({ runs }) => ({
    perSecond: median(runs.map((run) => run.perSecond)),
    p50Ms: median(runs.map((run) => run.p50Ms)),
    p99Ms: median(runs.map((run) => run.p99Ms)),
  }))
  const rows = results.map(({ contender, runs }, index) => [
    contender.name,
    {
      'per second': Math.round(medians[index].perSecond),
      slowest: Math.round(Math.min(...runs.map((run) => run.perSecond))),
      fastest: Math.round(Math.max(...runs.map((run) => run.perSecond))),
      'p50 ms': Number(medians[index].p50Ms.toFixed(2)),
      'p99 ms': Number(medians[index].p99Ms.toFixed(1)),
      'replies checked': runs.reduce((sum, run) => sum + run.replies, 0),
    },
  ])
  console.table(Object.fromEntries(rows))
  return medians
}

/** A race that gives the ratio of the first contender's median rate to the second's. */
export async function compare(bench: Bench, title: string, contenders: Contender[]): Promise<number> {
  const [first, second] = await race(bench, title, contenders)
  return ratio(first.perSecond, second.perSecond)
}
