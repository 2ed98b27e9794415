import type { Backend } from '../backends/backend.js'
import { recorded } from '../pins/fingerprint.js'
import { type Lock, readAnyLock } from '../pins/lock.js'
import { livePins, type Review, reviewInDepth } from '../pins/review.js'
import { needsProof, objection } from '../pins/verdicts.js'
import { runCheck, type Trial } from '../proof/check.js'
import { type ActionSettings, actionsIn } from '../settings/tool.js'
import type { Upstream } from '../settings/upstream.js'
import { choose } from './choose.js'
import { linesOf } from './pin-diff.js'
import { Unread, visit } from './visit.js'

/** How one action stands. It is offered if this is `confined` or `trusted`, and its tool matches its pin. */
export interface Finding {
  readonly upstream: string
  /** `tool` or `tool.action`, or `*` for an upstream that could not be read. */
  readonly action: string
  readonly result: 'confined' | 'trusted' | 'leaks' | 'unproven' | 'unbound' | 'denied' | 'unfit'
  /** What was seen, with the server's own error and the fix; or the reason for the trust. */
  readonly detail: string
}

/** How one listed tool stands. An upstream that could not be read gives one, for the tool `*`. */
export interface Difference {
  readonly upstream: string
  readonly tool: string
  readonly state: Review['state'] | 'unread'
  /** Why it is unfit or unread, or the lines of its pin that change. */
  readonly lines: readonly string[]
  readonly findings: readonly Finding[]
}

export interface Surveyed {
  readonly reviews: readonly Review[]
  readonly differences: readonly Difference[]
}

export interface Surveying {
  /** Whether to run the check. Otherwise the findings are those in the lock file. */
  readonly probes: boolean
  /** Only these tools. */
  readonly tools?: readonly string[] | undefined
}

async function trialsOf(
  upstream: Upstream,
  backend: Backend,
  reviews: readonly Review[],
  only?: readonly string[],
): Promise<Map<string, Trial>> {
  const fit = reviews.filter(({ state }) => state !== 'unfit')
  const due = actionsIn(fit.map(({ tool }) => tool)).filter((listed) => needsProof(upstream, listed))
  const chosen = due.filter(({ tool }) => only?.includes(tool.ownName) ?? true)
  // A write is seen through the reads of every tool.
  const writes = upstream.check?.writes && chosen.some(({ action }) => action.access === 'use')
  const needed = due.filter((each) => chosen.includes(each) || (writes && each.action.access === 'view'))
  return runCheck(upstream, backend, needed, livePins(reviews))
}

/** Compares an upstream's tools with their pins, and finds how each action stands. It never throws for one that is down. */
export async function survey(upstream: Upstream, lock: Lock, { probes, tools }: Surveying): Promise<Surveyed> {
  const { name } = upstream
  try {
    return await visit(upstream, async (definitions, backend) => {
      const reviews = reviewInDepth(upstream, definitions, lock)
      const pins = livePins(reviews)
      const trials = probes ? await trialsOf(upstream, backend, reviews, tools) : new Map<string, Trial>()

      function standing(review: Review, action: ActionSettings): Pick<Finding, 'result' | 'detail'> {
        if (review.state === 'unfit') return { result: 'unfit', detail: review.why }
        const listed = { tool: review.tool, action }
        const trial = trials.get(action.label)
        const before = recorded(upstream, listed, pins, review.entries)
        if (trial && !(trial.untried && before && before.result !== 'unproven')) return trial
        const { reason, why = '' } = objection(upstream, listed, pins, review.entries) ?? {}
        if (reason) return { result: reason as Finding['result'], detail: why }
        if (upstream.server)
          return { result: 'trusted', detail: action.trust ?? 'the host’s own server, in this process' }
        if (action.trust) return { result: 'trusted', detail: action.trust }
        return {
          result: 'confined',
          detail: trial ? `by the lock file; not checked again, as ${trial.detail}` : 'by the lock file',
        }
      }

      const differences = reviews
        .filter(({ tool }) => tools?.includes(tool.ownName) ?? true)
        .map((review) => {
          const findings = review.tool.actions.map((action) => {
            const { result, detail } = standing(review, action)
            return { upstream: name, action: action.label, result, detail }
          })
          return { upstream: name, tool: review.tool.ownName, state: review.state, lines: linesOf(review), findings }
        })
      return { reviews, differences }
    })
  } catch (error) {
    if (!(error instanceof Unread)) throw error
    const findings = [{ upstream: name, action: '*', result: 'unproven', detail: error.message } as const]
    return {
      reviews: [],
      differences: [{ upstream: name, tool: '*', state: 'unread', lines: [error.message], findings }],
    }
  }
}

async function surveyAll(options: unknown, names: readonly string[], probes: boolean): Promise<Difference[]> {
  const { lockFile, upstreams } = choose(options, names)
  const { lock } = await readAnyLock(lockFile)
  const found: Difference[] = []
  for (const upstream of upstreams) found.push(...(await survey(upstream, lock, { probes })).differences)
  return found
}

/**
 * Compares each listed tool, as its server describes it now, with its pins and proofs. It calls no tool.
 *
 * @example const changed = (await findDifferences(options)).filter(({ state }) => state !== 'pinned')
 */
export function findDifferences(options: unknown, names: readonly string[] = []): Promise<Difference[]> {
  return surveyAll(options, names, false)
}

/**
 * Runs the check on the tools as their servers describe them now, pinned or not. It records nothing.
 *
 * @example const leaks = (await checkUpstreams(options)).filter(({ result }) => result === 'leaks')
 */
export async function checkUpstreams(options: unknown, names: readonly string[] = []): Promise<Finding[]> {
  return (await surveyAll(options, names, true)).flatMap(({ findings }) => findings)
}
