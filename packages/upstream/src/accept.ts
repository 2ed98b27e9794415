import { isDeepStrictEqual } from 'node:util'
import { type Difference, differenceOf, reviewAll } from './differences.js'
import { readLock, writeLock } from './lock.js'
import type { Pin } from './pin.js'
import type { Review } from './review.js'
import { choose } from './visit.js'

export interface Accepting {
  /** Only these upstreams. */
  readonly names?: readonly string[]
  /** Only these tools, by the server's own names. */
  readonly tools?: readonly string[] | undefined
  /** Keeps the pin before beside the new one, for a rolling deploy. */
  readonly keep?: boolean | undefined
}

function pinsAfter(review: Review, keep: boolean): readonly Pin[] {
  if (review.state === 'unfit') return review.pins
  const before = review.pins.filter((pin) => !isDeepStrictEqual(pin, review.live))
  return [review.live, ...before.slice(0, keep ? 1 : 0)]
}

/** Pins the listed tools as their servers describe them now. Gives the differences that this accepted, or could not. */
export async function acceptPins(options: unknown, accepting: Accepting = {}): Promise<Difference[]> {
  const { names = [], tools, keep = false } = accepting
  const { lockFile, upstreams } = choose(options, names)
  const listed = upstreams.flatMap((upstream) => upstream.tools.map(({ ownName }) => ownName))
  const unknown = tools?.find((tool) => !listed.includes(tool))
  if (unknown) throw new Error(`The settings list no tool ${unknown}. They list ${listed.join(', ')}.`)

  const lock = await readLock(lockFile)
  const found: Difference[] = []
  for (const upstream of upstreams) {
    const reviews = (await reviewAll(upstream, lock)).filter(({ tool }) => tools?.includes(tool.ownName) ?? true)
    const pins = reviews.map((each) => [each.tool.ownName, pinsAfter(each, keep)] as const)
    const untouched = tools || keep ? lock[upstream.name] : {}
    lock[upstream.name] = {
      ...untouched,
      ...Object.fromEntries(pins.flatMap(([tool, some]) => (some[0] ? [[tool, [...some]]] : []))),
    }
    found.push(...reviews.map((each) => differenceOf(upstream, each)))
  }
  await writeLock(lockFile, lock)
  return found
}
