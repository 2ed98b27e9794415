import {
  type AccountContext,
  type Answer,
  invalidArguments,
  type ProjectContext,
  type Task,
  type TaskSource,
  type TaskState,
} from '@roomkey/tools'
import type { Engine } from '../mcp/engine.js'
import { answerRun, shown } from '../runs/actions.js'
import { endRun } from '../runs/end.js'
import { message, type Run, selectRuns, statusOf } from '../runs/run.js'

const POLL_MS = 1000
const FORM = {
  type: 'object',
  properties: { answer: { type: 'string', minLength: 1, maxLength: 4000 } },
  required: ['answer'],
}

/** Each question has a key of its own, so that an answer cannot go to a later one. */
const keyOf = ({ questionNumber }: Run): string => `question_${questionNumber}`

function completed(run: Run): TaskState {
  const structuredContent = shown(run)
  const content = [{ type: 'text' as const, text: JSON.stringify(structuredContent) }]
  return { status: 'completed', result: { content, structuredContent } }
}

function stateOf(run: Run): TaskState {
  const status = statusOf(run)
  if (status === 'queued' || status === 'running') return { status: 'working' }
  if (status === 'stopped') return { status: 'cancelled' }
  if (status === 'waiting') {
    return {
      status: 'input_required',
      questions: { [keyOf(run)]: { message: run.question ?? '', requestedSchema: FORM } },
    }
  }
  return completed(run)
}

/** A client that cannot show a form gets a run's question as `call` gives it to any other, and goes on with `reply`. */
export async function isTask(run: Run, { call }: AccountContext): Promise<boolean> {
  return statusOf(run) !== 'waiting' || (await call.supports()).form
}

/** A run as a task. It ends with what `call` would have given, had it waited. */
export function taskOfRun(run: Run): Task {
  const { key: id, createdAt, endedAt, lastLog } = run
  const times = { createdAt, updatedAt: endedAt ?? createdAt, ttlMs: null, pollIntervalMs: POLL_MS }
  return { ...stateOf(run), ...times, id, statusMessage: lastLog ?? undefined }
}

/** The runs that `functions.call` has handed out as tasks. */
export function runTasks(engine: Engine): TaskSource {
  const { core } = engine
  const find = (key: string, context: object): Promise<Run | undefined> => {
    const { binding, account } = context as ProjectContext
    return selectRuns(core.byKey)
      .where((row) => row.and({ key, binding, accountId: account.id }))
      .executeTakeFirst()
  }

  /** A function has no way to be told "no answer", so a person who declines stops the run. */
  async function take(run: Run, answer: Answer, context: ProjectContext): Promise<unknown> {
    if (answer.action !== 'accept') return endRun(core, run.key, { status: 'stopped' })
    const text = message.safeParse(answer.content.answer).data
    if (!text) throw invalidArguments(['answer: give text of up to 4,000 characters'])
    return answerRun(engine, run, text, context)
  }

  return {
    form: 'tasks',
    answersAs: 'reply',
    async get(key, context) {
      const run = await find(key, context)
      return run && { ...taskOfRun(run), ...(!(await isTask(run, context)) && completed(run)) }
    },
    async update(key, answers, context) {
      const run = await find(key, context)
      const answer = run && statusOf(run) === 'waiting' && answers[keyOf(run)]
      await context.call.confirm()
      if (answer) await take(run, answer, context as ProjectContext)
      return run !== undefined
    },
    async cancel(key, context) {
      const run = await find(key, context)
      await context.call.confirm()
      if (run) await endRun(core, key, { status: 'stopped' })
      return run !== undefined
    },
  }
}
