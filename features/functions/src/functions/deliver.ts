import type { Core } from '@roomkey/grants'
import { Unavailable } from '@roomkey/http'
import type { Gate } from '@roomkey/resource-server'
import type { ProjectContext } from '@roomkey/tools'
import type { Dispatcher } from 'undici'
import { leaseOf, SLACK_MS, silenceLease } from '../queue/lease.js'
import type { RunMetrics } from '../queue/metrics.js'
import { saveDespiteOutage } from '../queue/outage.js'
import { auditEnd, PLACE_COLUMNS, type PlacedRun } from '../runs/end.js'
import { retryRun } from '../runs/queueing.js'
import { returning, updateUnfinished } from '../runs/run.js'
import { REPORTS_PATH, runToken } from '../runs/token.js'
import type { RunLimits } from '../settings.js'
import type { FindCallable } from './callable.js'
import { endpointSecret } from './endpoint-secret.js'
import { type Outcome, post } from './post.js'
import { recheck } from './recheck.js'
import type { Claimed, WriteRun } from './write-run.js'

/** The parts of the engine that a delivery uses. */
export interface DeliveryParts {
  readonly core: Core
  readonly tools: Gate
  readonly limits: RunLimits
  readonly dispatcher: Dispatcher
  readonly metrics: RunMetrics
  readonly findCallable: FindCallable
  readonly write: WriteRun
}

/** What a fresh check lets a delivery do: act as this member, at this endpoint. */
export interface Clearance extends Pick<ProjectContext, 'project' | 'account' | 'role' | 'permissions'> {
  readonly url: string
}

const CLAIM = {
  name: 'runs-claim',
  text: `
    update roomkey.runs set status = 'running', attempts = attempts + 1, due_at = ${leaseOf('$2::int')}
    where key = $1 and status = 'queued'
    ${returning(['key', 'name', 'input', 'traceHeaders', 'usesDpop', 'attempts', 'accountId', 'grantId', ...PLACE_COLUMNS])}`,
}
const LONGEST_PAUSE_MS = 300_000

const withheld = (why: string): Outcome => ({ status: 'failed', error: `The call was not delivered: ${why}.` })

/** Reads afresh whether the caller still has access and the function is still offered. If not, it says why. */
async function clear({ core, tools, findCallable }: DeliveryParts, run: Claimed): Promise<Clearance | string> {
  const target = await findCallable(run, run.name)
  // Last, so that the check does not grow old while something else is awaited.
  const standing = await recheck(core, tools, run)
  if (!standing) return 'the caller no longer has access'
  if (!target) return 'the function is no longer offered'
  const { project, account, membership } = standing
  return { project, account, role: membership.role, permissions: membership.permissions, url: target.url }
}

async function attempt(parts: DeliveryParts, run: Claimed, given: Clearance | undefined): Promise<Outcome> {
  const { core, limits, dispatcher } = parts
  const { outboundSecret, publicUrl } = core.settings
  const clearance = given ?? (await clear(parts, run))
  if (typeof clearance === 'string') return withheld(clearance)
  if (!outboundSecret) return withheld('the server has no ROOMKEY_OUTBOUND_SECRET to sign it with')

  const { project, account, role, permissions, url } = clearance
  const { kind, id, title, folder, attributes } = project
  const payload = {
    runId: run.key,
    function: run.name,
    project: { kind, id, title, folder, attributes },
    account: { id: account.id, name: account.name, email: account.email },
    role,
    permissions,
    input: run.input,
    runToken: runToken(outboundSecret, run.key),
    runUrl: `${publicUrl}${REPORTS_PATH}/${run.key}`,
  }
  return post(
    {
      id: run.key,
      url,
      secret: endpointSecret(outboundSecret, url),
      time: core.now(),
      payload,
      traceHeaders: run.traceHeaders,
    },
    { ...limits, dispatcher, nesting: core.settings.limits.nesting },
  )
}

async function save(
  { core, limits, write }: DeliveryParts,
  { key, attempts }: Claimed,
  outcome: Outcome,
): Promise<PlacedRun | undefined> {
  if (outcome.status === 'accepted') {
    await updateUnfinished(core.db, key).set({ status: 'running', accepted: true, dueAt: silenceLease() }).execute()
    return undefined
  }
  if (outcome.status !== 'retry') return write({ key, ...outcome })
  if (attempts >= limits.attempts)
    return write({ key, status: 'failed', error: `${outcome.error} Attempts made: ${attempts}.` })
  await retryRun(core, key, attempts, Math.min(limits.retryMs * 3 ** (attempts - 1), LONGEST_PAUSE_MS))
  return undefined
}

/**
 * Posts the call and saves what came of it. Access is checked first, unless a `clearance` of this moment is given.
 * It gives the run if that has now ended, and the caller sees to {@link auditEnd}.
 */
export async function deliver(
  parts: DeliveryParts,
  run: Claimed,
  clearance?: Clearance,
): Promise<PlacedRun | undefined> {
  const measured = parts.metrics.deliveries.startTimer()
  const outcome = await attempt(parts, run, clearance).catch((error: unknown): Outcome => {
    if (!(error instanceof Unavailable)) throw error
    return { status: 'retry', error: 'The caller’s access could not be checked.' }
  })
  measured({ outcome: outcome.status })
  return saveDespiteOutage(() => save(parts, run, outcome))
}

/** Delivers a queued run, unless another replica has claimed it. */
export async function claimAndDeliver(parts: DeliveryParts, key: string): Promise<void> {
  const [run] = await parts.core.run<Claimed>(CLAIM, [key, parts.limits.timeoutMs + SLACK_MS])
  const ended = run && (await deliver(parts, run))
  if (ended) await auditEnd(parts.core, ended)
}
