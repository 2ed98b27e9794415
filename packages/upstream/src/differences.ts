import { isDeepStrictEqual } from 'node:util'
import { structuredPatch } from 'diff'
import { asYaml, type Lock, readLock, writeLock } from './lock.js'
import { labelOf } from './offer.js'
import type { Pin } from './pin.js'
import { type Review, review } from './review.js'
import type { Upstream } from './settings.js'
import { choose, visit } from './visit.js'

export interface Difference {
  readonly upstream: string
  readonly tool: string
  readonly state: Review['state']
  /** Why it is unfit, or the lines of its pin that would change. */
  readonly lines: readonly string[]
  /** Each `tool` or `tool.action` that is withheld whatever its pin, for lack of a `bind`. */
  readonly unbound: readonly string[]
}

export interface Accepting {
  /** Only these upstreams. */
  readonly names?: readonly string[]
  /** Only these tools, by the server's own names. */
  readonly tools?: readonly string[] | undefined
  /** Keeps the pin before beside the new one, for a rolling deploy. */
  readonly keep?: boolean | undefined
}

/** A terminal would hide these from the person who reviews a description, and a model would still read them. */
const INVISIBLE = /(?!\n)[\p{Cc}\p{Cf}]/gu

function textOf(pin: Pin | undefined): string {
  return pin ? asYaml(pin).replace(INVISIBLE, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`) : ''
}

function differenceOf({ name: upstream }: Upstream, review: Review): Difference {
  const { tool, state } = review
  const unbound = tool.actions.filter(({ bind }) => !bind).map((action) => labelOf(tool, action))
  const heading = { upstream, tool: tool.ownName, state, unbound }
  if (review.state === 'unfit') return { ...heading, lines: [review.why] }
  if (review.state === 'pinned') return { ...heading, lines: [] }
  const { hunks } = structuredPatch('', '', textOf(review.pins[0]), textOf(review.live))
  return { ...heading, lines: hunks.flatMap(({ lines }, index) => (index > 0 ? [' …', ...lines] : lines)) }
}

function reviewAll(upstream: Upstream, lock: Lock): Promise<Review[]> {
  return visit(upstream, (definitions) =>
    upstream.tools.map((tool) => review(tool, definitions, lock[upstream.name]?.[tool.ownName])),
  )
}

/** Compares each listed tool, as its server describes it now, with its pins. */
export async function findDifferences(options: unknown, names: readonly string[] = []): Promise<Difference[]> {
  const { lockFile, upstreams } = choose(options, names)
  const lock = await readLock(lockFile)
  const found: Difference[] = []
  for (const upstream of upstreams) {
    for (const each of await reviewAll(upstream, lock)) found.push(differenceOf(upstream, each))
  }
  return found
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
