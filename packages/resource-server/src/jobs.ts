import { type Core, checkGrant, type TokenAdmission } from '@roomkey/grants'
import { type Arguments, type Call, contextOf, type Job, type Supports, type TaskState } from '@roomkey/tools'
import { type ActionRef, admitAgain } from './action-ref.js'
import { AskingCall, accessLost, checkAskable } from './asking-call.js'
import { auditCall } from './audit-lines.js'
import type { Answers, Kept } from './conversation.js'
import { RPC } from './errors.js'
import type { Gate } from './gate.js'
import { asToolError, Mishap } from './tool-error.js'

const CHECK_EVERY_MS = 500

export interface QueuedCall extends Job, ActionRef {
  /** They name the client. They admit nothing: no signature is with them. */
  readonly claims: TokenAdmission['claims']
  readonly args: Arguments
  readonly prepared: unknown
  readonly supports: Supports
  readonly kept?: Kept
  readonly traceHeaders: Call['traceHeaders']
}

export interface JobControls {
  /** Aborts when the task is cancelled, or the worker stops. */
  readonly signal: AbortSignal
  /** The answers to all the questions that its last run ended with. */
  readonly answers?: Answers | undefined
  readonly progress?: Call['progress']
}

/**
 * Runs a queued call under the live decision, and gives its task's new state. With `input_required` comes the job to
 * store for the next run. It rejects only in an outage before anything was started: no other run may be repeated.
 */
export type RunJob = (job: Job, controls: JobControls) => Promise<TaskState & { readonly job?: Job }>

class JobCall extends AskingCall implements Call {
  readonly lost = new AbortController()
  readonly signal: AbortSignal
  readonly progress: Call['progress']

  constructor(
    protected readonly accountId: string,
    private readonly job: QueuedCall,
    { signal, answers = {}, progress = () => {} }: JobControls,
    private readonly admit: () => Promise<unknown>,
  ) {
    super()
    this.signal = AbortSignal.any([signal, this.lost.signal])
    this.progress = progress
    this.conversation.resume(job.kept, answers)
  }

  get traceHeaders(): Call['traceHeaders'] {
    return this.job.traceHeaders
  }

  async confirm(): Promise<void> {
    if (!this.signal.aborted && !(await this.admit())) this.lost.abort(accessLost(this.mayAct))
    this.signal.throwIfAborted()
  }

  async pace(): Promise<void> {
    await new Promise(setImmediate)
  }

  async requireApproval(): Promise<void> {
    throw new TypeError('call.requireApproval: a task is approved before it is queued, so set `approve`.')
  }

  async supports(): Promise<Supports> {
    return { ...this.job.supports, tasks: false }
  }
}

export function jobRunner(core: Core, gate: Gate): RunJob {
  async function admit(job: QueuedCall): ReturnType<typeof admitAgain> {
    // A task may outlast the key that signed its token, so that is not asked for.
    const decision = await checkGrant(core, await core.grants.byId(job.grantId), Boolean(job.claims?.cnf))
    if (typeof decision === 'string') return undefined
    return admitAgain(core, gate, Object.assign(decision, { claims: job.claims }), job)
  }

  function stateAfter(thrown: unknown, job: QueuedCall, call: JobCall): TaskState {
    if (call.signal.aborted && !call.lost.signal.aborted) return { status: 'cancelled' }
    const error = asToolError(call.lost.signal.reason ?? thrown, job.tool, { log: core.log, id: 'task' })
    if (error instanceof Mishap) return { status: 'failed', error: { code: RPC.internal, message: error.message } }
    return { status: 'completed', result: error.toResult() }
  }

  return async (given, controls) => {
    const job = given as QueuedCall
    const admitted = await admit(job)
    if (!admitted) return { status: 'completed', result: accessLost(false).toResult() }
    const { admission, action } = admitted
    const call = new JobCall(admission.account.id, job, controls, () => admit(job))
    // In an outage the work goes on, and whoever next needs a fresh check learns of it.
    const watch = setInterval(() => call.confirm().catch(() => {}), CHECK_EVERY_MS).unref()

    let state: Awaited<ReturnType<RunJob>>
    try {
      call.signal.throwIfAborted()
      call.starts(action)
      const working = action.invoke(job.args, contextOf(admission, call) as never, job.prepared)
      const result = await working.catch((error) => (call.isWaiting ? undefined : Promise.reject(error)))
      if (result && !call.isWaiting) state = { status: 'completed', result }
      else {
        const { questions, kept } = call.conversation.pause()
        checkAskable(questions, job.supports)
        state = { status: 'input_required', questions, job: { ...job, kept } }
      }
    } catch (thrown) {
      state = stateAfter(thrown, job, call)
    } finally {
      clearInterval(watch)
    }
    if (action.writes) {
      const outcome = state.status !== 'completed' ? state.status : state.result.isError ? 'failed' : 'ok'
      await auditCall(core, admission, { tool: job.tool, action: job.action, outcome })
    }
    return state
  }
}
