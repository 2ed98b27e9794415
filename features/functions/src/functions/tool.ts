import {
  defineAction,
  defineTool,
  type ProjectContext,
  pagingInput,
  pagingOutput,
  reached,
  readCursor,
  type SchemaChecker,
  type Tool,
} from '@roomkey/tools'
import { z } from 'zod'
import type { Engine } from '../mcp/engine.js'
import { getAction, replyAction, runOutput, shown, waitSeconds, whenSettled } from '../runs/actions.js'
import { MAX_WAIT_SECONDS } from '../runs/changes.js'
import { type Run, selectRuns } from '../runs/run.js'
import { isTask, taskOfRun } from './as-task.js'
import { FunctionCalls } from './call.js'
import { CALL_SCOPE as scope } from './callable.js'
import { listFunctions } from './list.js'

const listed = z.object({ name: z.string(), description: z.string(), input_schema: z.looseObject({}) })

/** The `functions` tool: calls what the host has published, and follows the caller's own calls. */
export function functionsTool(engine: Engine, checker: SchemaChecker): Tool {
  const { core } = engine
  const calls = new FunctionCalls(engine, checker)

  async function find(id: string, { binding, account }: ProjectContext): Promise<Run> {
    const run = await selectRuns(core.byKey)
      .where((row) => row.and({ binding, id, accountId: account.id }))
      .where('grantId', 'is not', null)
      .executeTakeFirst()
    return reached(run, 'run')
  }

  return defineTool<'project'>({
    name: 'functions',
    title: 'Project functions',
    description:
      'Runs the functions that this project publishes, as the person. They do real work in the product. ' +
      'Use `list` first, for their names and input schemas.',
    // What a function reaches is the host's affair.
    annotations: { openWorldHint: true },
    actions: {
      list: defineAction({
        description: 'Lists the functions that you can call.',
        scope,
        writes: false,
        input: pagingInput,
        output: { functions: z.array(listed), ...pagingOutput },
        run: ({ cursor, limit }, context) => listFunctions(core, context, readCursor(cursor, z.string()) ?? '', limit),
      }),

      call: defineAction({
        description:
          'Starts a function and waits for its `result`. If the run is still `queued` or `running`, do not call ' +
          'again: follow its `id` with `get`. If it is `waiting`, put its `question` to the person and `reply`.',
        scope,
        input: {
          name: z.string().trim().max(200).describe('The function’s name, from `list`.'),
          input: z.looseObject({}).default({}).describe('The function’s input, which must fit its `input_schema`.'),
          idempotency_key: z
            .string()
            .trim()
            .min(1)
            .max(200)
            // Postgres would refuse it, and with it the calls that are stored in the same statement.
            .refine((key) => !key.includes('\0'), 'leave the NUL character out')
            .optional()
            .describe('Any unique text. Repeating a call with the same key gives the first run, and starts no other.'),
          wait_seconds: waitSeconds,
        },
        output: runOutput,
        async run(
          { name, input, idempotency_key: idempotencyKey, wait_seconds: waitSeconds = MAX_WAIT_SECONDS },
          context,
        ) {
          const start = performance.now()
          const run = await calls.start({ name, input, idempotencyKey, waitSeconds }, context)
          const settled = await whenSettled(engine, run, context, waitSeconds - (performance.now() - start) / 1000)
          if (!settled.endedAt && (await isTask(settled, context))) context.call.offerTask(taskOfRun(settled))
          return shown(settled)
        },
      }),

      get: getAction(engine, {
        description: 'Gives the state of one of your own calls. Pass `wait_seconds` rather than asking over and over.',
        scope,
        find,
      }),

      reply: replyAction(engine, {
        description: 'Answers the question of one of your own calls, and waits for what follows.',
        scope,
        find,
      }),
    },
  })
}
