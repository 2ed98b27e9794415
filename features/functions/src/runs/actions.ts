import { type Action, defineAction, type ProjectContext, reached, ToolError } from '@roomkey/tools'
import { z } from 'zod'
import type { Engine } from '../mcp/engine.js'
import { MAX_WAIT_SECONDS } from './changes.js'
import { message, RUN_COLUMNS, type Run, type RunSummary, STATUSES, statusOf, updateUnfinished } from './run.js'

export const runId = z.string().trim().max(200).describe('The run’s id.')
export const waitSeconds = z
  .number()
  .min(0)
  .max(MAX_WAIT_SECONDS)
  .optional()
  .describe(`How long to wait for the run to end or ask. Unless set: 0 for \`get\`, otherwise ${MAX_WAIT_SECONDS}.`)

export const summaryOutput = {
  id: z.string(),
  name: z.string(),
  status: z.enum(STATUSES).describe('`waiting`: it has asked a question. The last three are final.'),
  started_by: z.string().optional().describe('An account’s id.'),
  started_at: z.string(),
  ended_at: z.string().optional(),
}
export const runOutput = {
  ...summaryOutput,
  result: z.unknown().optional().describe('Present once it has succeeded.'),
  error: z.string().optional().describe('Why it failed.'),
  question: z.string().optional().describe('Put this to the person, and send what they say with `reply`.'),
  question_number: z.int().optional(),
  last_log: z.string().optional(),
}
type Shown = z.input<z.ZodObject<typeof runOutput>>

export function summaryOf(run: RunSummary): z.input<z.ZodObject<typeof summaryOutput>> {
  return {
    id: run.id,
    name: run.name,
    status: statusOf(run),
    started_at: run.createdAt.toISOString(),
    ...(run.accountId !== null && { started_by: run.accountId }),
    ...(run.endedAt && { ended_at: run.endedAt.toISOString() }),
  }
}

/** A run as the tools show it. Its input is never shown. */
export function shown(run: Run): Shown {
  return {
    ...summaryOf(run),
    ...(run.status === 'succeeded' && { result: run.result }),
    ...(run.error !== null && { error: run.error }),
    ...(statusOf(run) === 'waiting' && { question: run.question ?? '', question_number: run.questionNumber }),
    ...(run.lastLog !== null && { last_log: run.lastLog }),
  }
}

/** Gives the run as soon as it has ended or needs the person, or else when the time is up. */
export async function whenSettled(
  { changes }: Engine,
  run: Run,
  { call }: ProjectContext,
  seconds = MAX_WAIT_SECONDS,
): Promise<Run> {
  const until = (run: Run): boolean => run.endedAt !== null || statusOf(run) === 'waiting'
  return until(run) ? run : reached(await changes.wait(run, { seconds, signal: call.signal, until }), 'run')
}

/** `runs` and `functions` both get a run and reply to it. They differ in their scope and in which runs they find. */
export interface RunLookup {
  readonly scope: string
  readonly description: string
  /** Throws `not_found` for a run that is out of reach. */
  find(id: string, context: ProjectContext): Promise<Run>
}

export function getAction(engine: Engine, { find, ...heading }: RunLookup): Omit<Action<ProjectContext>, 'name'> {
  return defineAction({
    ...heading,
    writes: false,
    input: { id: runId, wait_seconds: waitSeconds },
    output: runOutput,
    run: async ({ id, wait_seconds = 0 }, context) =>
      shown(await whenSettled(engine, await find(id, context), context, wait_seconds)),
  })
}

/** Gives nothing if the run is no longer waiting for an answer to the question that it had. */
export async function answerRun(
  engine: Engine,
  { key, name, grantId, questionNumber }: Run,
  answer: string,
  { binding, account, call }: ProjectContext,
): Promise<Run | undefined> {
  // An answer steers the function, so it takes the same right as a call.
  if (grantId !== null && !(await engine.findCallable({ binding, accountId: account.id }, name))) {
    throw new ToolError('not_found', 'This run’s function is no longer offered to you, so you cannot answer it.')
  }
  await call.confirm()
  return updateUnfinished(engine.core.db, key)
    .set({ answer, answeredBy: account.id })
    .where('questionNumber', '=', questionNumber)
    .where('question', 'is not', null)
    .where('answer', 'is', null)
    .returning(RUN_COLUMNS)
    .executeTakeFirst()
}

export function replyAction(engine: Engine, { find, ...heading }: RunLookup): Omit<Action<ProjectContext>, 'name'> {
  return defineAction({
    ...heading,
    input: {
      id: runId,
      answer: message.describe('What the person said. Do not answer for them.'),
      question_number: z
        .int32()
        .min(1)
        .optional()
        .describe('As the run showed it. Pass it, so that the answer cannot go to a later question.'),
      wait_seconds: waitSeconds,
    },
    output: runOutput,
    async run({ id, answer, question_number, wait_seconds }, context) {
      const run = await find(id, context)
      const isCurrent = (question_number ?? run.questionNumber) === run.questionNumber
      const answered = isCurrent && (await answerRun(engine, run, answer, context))
      if (!answered) throw new ToolError('conflict', 'The run is not waiting for this answer. `get` shows its state.')
      return shown(await whenSettled(engine, answered, context, wait_seconds))
    },
  })
}
