import { structuredPatch } from 'diff'
import { asYaml, type Lock, readLock } from './lock.js'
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

/** A terminal would hide these from the person who reviews a description, and a model would still read them. */
const INVISIBLE = /(?!\n)[\p{Cc}\p{Cf}]/gu

function textOf(pin: Pin | undefined): string {
  return pin ? asYaml(pin).replace(INVISIBLE, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`) : ''
}

export function differenceOf({ name: upstream }: Upstream, review: Review): Difference {
  const { tool, state } = review
  const unbound = tool.actions.filter(({ bind }) => !bind).map((action) => labelOf(tool, action))
  const heading = { upstream, tool: tool.ownName, state, unbound }
  if (review.state === 'unfit') return { ...heading, lines: [review.why] }
  if (review.state === 'pinned') return { ...heading, lines: [] }
  const { hunks } = structuredPatch('', '', textOf(review.pins[0]), textOf(review.live))
  return { ...heading, lines: hunks.flatMap(({ lines }, index) => (index > 0 ? [' …', ...lines] : lines)) }
}

export function reviewAll(upstream: Upstream, lock: Lock): Promise<Review[]> {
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
