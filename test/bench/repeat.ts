import type { Load, Measurement } from './scenario.js'

/** Load for work of several steps, which wrk cannot follow: one lane for each connection. `step` throws on a wrong reply. */
export async function repeat(
  { seconds, connections }: Load,
  step: (lane: number) => Promise<unknown>,
): Promise<Measurement> {
  const times: number[] = []
  const start = performance.now()
  await Promise.all(
    Array.from({ length: connections }, async (_, lane) => {
      for (let began = start; began < start + seconds * 1000; began = performance.now()) {
        await step(lane)
        times.push(performance.now() - began)
      }
    }),
  )
  const perSecond = times.length / ((performance.now() - start) / 1000)
  times.sort((a, b) => a - b)
  const at = (share: number) => times[Math.floor(times.length * share)]
  return { replies: times.length, perSecond, p50Ms: at(0.5), p99Ms: at(0.99) }
}
