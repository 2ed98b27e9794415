import type { Listed } from '../settings/tool.js'
import type { Upstream } from '../settings/upstream.js'
import { recorded } from './fingerprint.js'
import type { Entry, Lock } from './lock.js'
import type { Pin, Pins } from './pin.js'
import type { Review } from './review.js'

export interface Withheld {
  /** `tool` or `tool.action`, by the server's own name. */
  readonly tool: string
  readonly reason: 'unpinned' | 'changed' | 'unfit' | 'unbound' | 'unproven' | 'leaks' | 'denied'
  readonly why: string
}
type Reason = Omit<Withheld, 'tool'>

/** The pin to offer a tool by, with the lock file's entries, or why there is none. */
export type Verdict = { readonly pin: Pin; readonly entries: readonly Entry[] } | Reason
export type Verdicts = ReadonlyMap<string, Verdict>

const ACCEPT = 'run `roomkey upstream accept`'
export const UNPINNED: Reason = { reason: 'unpinned', why: `it has no pin; see \`roomkey upstream\`, then ${ACCEPT}` }
const CHANGED: Reason = { reason: 'changed', why: `it differs from its pin; see \`roomkey upstream\`, then ${ACCEPT}` }
const UNBOUND: Reason = { reason: 'unbound', why: 'it has no `bind` to confine it to the project' }
const DENIED: Reason = { reason: 'denied', why: 'it is on the denylist; remove it, or list it under `tools.except`' }
const LEAKS: Reason = { reason: 'leaks', why: 'it reached another project; `roomkey upstream check` shows how' }
const UNPROVEN: Reason = {
  reason: 'unproven',
  why: `it has no passing check for its present pin and settings; ${ACCEPT}, or give it \`trust: REASON\``,
}

export function verdictsOf(reviews: readonly Review[]): Verdicts {
  const verdictOf = (review: Review): Verdict => {
    if (review.state === 'unfit') return { reason: 'unfit', why: review.why }
    if (review.state === 'pinned') return { pin: review.live, entries: review.entries }
    return review.state === 'unpinned' ? UNPINNED : CHANGED
  }
  return new Map(reviews.map((review) => [review.tool.ownName, verdictOf(review)]))
}

/** Until the server has been heard from, a tool is shown by its newest pin. */
export function verdictsUnseen({ name, tools }: Upstream, lock: Lock): Verdicts {
  return new Map(
    tools.map(({ ownName }) => {
      const entries = lock[name]?.[ownName] ?? []
      return [ownName, entries[0] ? { pin: entries[0].pin, entries } : UNPINNED]
    }),
  )
}

/** What withholds an action whatever its proof. The denylist is also given the server's own names, so a `name` cannot evade it. */
function barOf({ denied }: Upstream, { tool, action }: Listed): Reason | undefined {
  if ([tool.target, tool.name, action.label].some(denied)) return DENIED
  return action.bind ? undefined : UNBOUND
}

/** The check calls only such actions. */
export function needsProof(upstream: Upstream, listed: Listed): boolean {
  return !barOf(upstream, listed) && !listed.action.trust && !upstream.server
}

/** Why an action of a pinned tool is not offered, if it is not. */
export function objection(
  upstream: Upstream,
  listed: Listed,
  pins: Pins,
  entries: readonly Entry[],
): Reason | undefined {
  const barred = barOf(upstream, listed)
  if (barred || !needsProof(upstream, listed)) return barred
  const result = recorded(upstream, listed, pins, entries)?.result
  if (result === 'confined') return undefined
  return result === 'leaks' ? LEAKS : UNPROVEN
}
