import { fingerprintOf } from '../pins/fingerprint.js'
import { type Entry, type Proof, readAnyLock, writeLock } from '../pins/lock.js'
import type { Pins } from '../pins/pin.js'
import { entryFor, livePins, type Review } from '../pins/review.js'
import type { Upstream } from '../settings/upstream.js'
import { choose } from './choose.js'
import { type Difference, type Finding, survey } from './survey.js'

export interface Accepting {
  /** Only these upstreams. */
  readonly names?: readonly string[]
  /** Only these tools, by the server's own names. */
  readonly tools?: readonly string[] | undefined
  /** Keeps the pin before, with its proofs, beside the new one, for a rolling deploy. */
  readonly keep?: boolean | undefined
}

function entriesAfter(
  upstream: Upstream,
  review: Review,
  findings: readonly Finding[],
  pins: Pins,
  keep: boolean,
): Entry[] {
  const { tool, entries } = review
  if (review.state === 'unfit') return [...entries]
  const proofs = tool.actions.flatMap((action): [string, Proof][] => {
    const result = findings.find((finding) => finding.action === action.label)?.result
    if (result !== 'confined' && result !== 'leaks' && result !== 'unproven') return []
    return [[action.label, { result, of: fingerprintOf(upstream, { tool, action }, pins) }]]
  })
  const before = entries.filter((entry) => entry !== entryFor(entries, review.live))
  return [{ pin: review.live, proofs: Object.fromEntries(proofs) }, ...before.slice(0, keep ? 1 : 0)]
}

/**
 * Pins the listed tools as their servers describe them now, runs the check, and records both in the lock file. An
 * upstream that cannot be read keeps what it had.
 *
 * @example const findings = (await acceptPins(options)).flatMap(({ findings }) => findings)
 */
export async function acceptPins(options: unknown, accepting: Accepting = {}): Promise<Difference[]> {
  const { names = [], tools, keep = false } = accepting
  const { lockFile, upstreams } = choose(options, names)
  const listed = upstreams.flatMap((upstream) => upstream.tools.map(({ ownName }) => ownName))
  const unknown = tools?.find((tool) => !listed.includes(tool))
  if (unknown) throw new Error(`The settings list no tool ${unknown}. They list ${listed.join(', ')}.`)

  const { lock } = await readAnyLock(lockFile)
  const found: Difference[] = []
  let changed = false
  for (const upstream of upstreams) {
    const { reviews, differences } = await survey(upstream, lock, { probes: true, tools })
    found.push(...differences)
    if (upstream.server || differences[0]?.state === 'unread') continue
    const findings = differences.flatMap((each) => each.findings)
    const accepted = reviews
      .filter(({ tool }) => tools?.includes(tool.ownName) ?? true)
      .map(
        (review) => [review.tool.ownName, entriesAfter(upstream, review, findings, livePins(reviews), keep)] as const,
      )
    const untouched = tools || keep ? lock[upstream.name] : {}
    lock[upstream.name] = { ...untouched, ...Object.fromEntries(accepted.filter(([, entries]) => entries[0])) }
    changed = true
  }
  if (changed) await writeLock(lockFile, lock)
  return found
}
