import type { Bench, Measure, Measurement } from './scenario.js'

type Medians = Omit<Measurement, 'replies'>
/** Works out figures for the last line from the contenders' medians, which come in their order. */
type Figures = (...medians: Medians[]) => Record<string, number>

const WARM_UP_CONNECTIONS = 32
/** A peer that has just started needs this long to reach its full speed. */
const LEAST_WARM_UP_SECONDS = 3

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

export const ratio = (one: number, other: number) => Math.round((100 * one) / other) / 100

function mediansOf(label: string, runs: Measurement[]): Medians {
  const rates = runs.map((run) => run.perSecond)
  const [perSecond, p50Ms, p99Ms] = [rates, runs.map((run) => run.p50Ms), runs.map((run) => run.p99Ms)].map(median)
  const range = runs.length > 1 ? ` (${Math.min(...rates).toFixed()} to ${Math.max(...rates).toFixed()})` : ''
  const checked = runs.reduce((sum, run) => sum + run.replies, 0)
  const times = `p50 ${p50Ms.toFixed(2)} ms, p99 ${p99Ms.toFixed(2)} ms`
  console.log(`  ${label.padEnd(64)} ${perSecond.toFixed().padStart(6)}/s${range}, ${times}, ${checked} checked`)
  return { perSecond, p50Ms, p99Ms }
}

/** Warms each contender up once. Then, at each count, runs them in turns, so that a machine that drifts slows all alike. */
export async function* inTurns(bench: Bench, title: string, contenders: Record<string, Measure>, warmUp: number) {
  const { seconds, rounds } = bench
  for (const measure of warmUp > 0 ? Object.values(contenders) : [])
    await measure({ seconds: warmUp, connections: WARM_UP_CONNECTIONS })
  for (const connections of bench.connections) {
    const results = Object.entries(contenders).map(([name, measure]) => ({ name, measure, runs: [] as Measurement[] }))
    for (let round = 0; round < rounds; round++) {
      for (const { measure, runs } of round % 2 ? results.toReversed() : results) {
        runs.push(await measure({ seconds, connections }))
      }
    }
    const medians = results.map(({ name, runs }) => ({
      name,
      ...mediansOf(`${title}: ${name}, at ${connections}`, runs),
    }))
    yield { connections, medians }
  }
}

/** Measures contenders at the same work, and gives each a row in the summary. */
export async function race(bench: Bench, title: string, contenders: Record<string, Measure>, figures?: Figures) {
  const { summary, seconds } = bench
  const warmUp = Math.max(seconds, LEAST_WARM_UP_SECONDS)
  for await (const { connections, medians } of inTurns(bench, title, contenders, warmUp)) {
    for (const each of medians) summary.cell(`${title}: ${each.name}`, String(connections), each)
    for (const [name, value] of Object.entries(figures?.(...medians) ?? {})) summary.figure(name, connections, value)
  }
}

/** The figure that is the first contender's rate over the second's. */
export function rateRatio(name: string): Figures {
  return (first, second) => ({ [name]: ratio(first.perSecond, second.perSecond) })
}

/** The figure that is the milliseconds by which the first contender's median exceeds the second's. */
export function addedMs(name: string): Figures {
  return (first, second) => ({ [name]: Math.ceil(100 * (first.p50Ms - second.p50Ms)) / 100 })
}
