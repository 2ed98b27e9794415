import type { Bench } from './scenario.js'
import { CONNECTIONS, type Measurement } from './wrk.js'

export interface Contender {
  readonly name: string
  /** One run. It throws if any reply was wrong. */
  measure(): Promise<Measurement>
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/**
 * Warms each contender up, then runs them in turns, so that a machine that drifts slows all alike. Prints a table, and
 * gives the ratio of the first one's median rate to the second's, rounded down.
 */
export async function compare({ rounds, seconds, grants }: Bench, title: string, contenders: Contender[]) {
  console.log(`\n${title}: ${grants} grants, ${CONNECTIONS} connections, median of ${rounds} × ${seconds} s`)
  for (const contender of contenders) await contender.measure()

  const results = contenders.map((contender) => ({ contender, runs: [] as Measurement[] }))
  for (let round = 0; round < rounds; round++) {
    for (const { contender, runs } of round % 2 ? results.toReversed() : results) runs.push(await contender.measure())
  }

  const medians = results.map(({ runs }) => median(runs.map((run) => run.perSecond)))
  const rows = results.map(({ contender, runs }, index) => [
    contender.name,
    {
      'per second': Math.round(medians[index]),
      slowest: Math.round(Math.min(...runs.map((run) => run.perSecond))),
      fastest: Math.round(Math.max(...runs.map((run) => run.perSecond))),
      'p50 ms': Number(median(runs.map((run) => run.p50Ms)).toFixed(1)),
      'p99 ms': Number(median(runs.map((run) => run.p99Ms)).toFixed(1)),
      'replies checked': runs.reduce((sum, run) => sum + run.replies, 0),
    },
  ])
  console.table(Object.fromEntries(rows))
  return Math.floor((100 * medians[0]) / medians[1]) / 100
}
