import { word } from '@roomkey/settings'
import {
  defineAction,
  defineTool,
  type ProjectContext,
  pageOf,
  pagingInput,
  pagingOutput,
  reached,
  readCursor,
  type Tool,
  ToolError,
} from '@roomkey/tools'
import { sql } from 'kysely'
import { z } from 'zod'
import type { Engine } from '../mcp/engine.js'
import { howManyFit } from '../page-size.js'
import { getAction, replyAction, runId, runOutput, shown, summaryOf, summaryOutput } from './actions.js'
import { endRun } from './end.js'
import { hasStatus, type Run, STATUSES, SUMMARY_COLUMNS, selectRuns } from './run.js'
import { readVisible } from './visible.js'

const position = z.tuple([z.iso.datetime().regex(/^(?!0000)/), z.uuid()])

/** The `runs` tool: a project's activity, whoever started it. */
export function runsTool(engine: Engine): Tool {
  const { core } = engine

  async function find(id: string, context: ProjectContext): Promise<Run> {
    const one = selectRuns(core.byKey).where('id', '=', id)
    return reached((await readVisible(core, context, one))[0], 'run')
  }

  return defineTool<'project'>({
    name: 'runs',
    title: 'Runs',
    description: 'Shows what is running in this project and what has run: function calls, and the product’s own runs.',
    actions: {
      list: defineAction({
        description: 'Lists runs, newest first.',
        scope: 'runs:read',
        input: { status: word(STATUSES).optional().describe('Only runs in this state.'), ...pagingInput },
        output: { runs: z.array(z.object(summaryOutput)), ...pagingOutput },
        async run({ status, cursor, limit }, context) {
          const after = readCursor(cursor, position)
          let query = core.db.selectFrom('runs').select(SUMMARY_COLUMNS)
          if (status) query = query.where(hasStatus(status))
          if (after) query = query.where(sql<boolean>`(created_at, key) < (${after[0]}, ${after[1]})`)
          const newest = query.orderBy('createdAt', 'desc').orderBy('key', 'desc')
          const found = await readVisible(core, context, newest.limit(limit + 1))
          const { rows, next_cursor } = pageOf(found, limit, ({ createdAt, key }) => [createdAt, key])
          return { runs: rows.map(summaryOf), next_cursor }
        },
      }),

      get: getAction(engine, {
        description: 'Gives one run’s state, with its result, error or open question.',
        scope: 'runs:read',
        find,
      }),

      logs: defineAction({
        description: 'Gives a run’s log, oldest line first.',
        scope: 'runs:read',
        input: { id: runId, ...pagingInput },
        output: { lines: z.array(z.object({ line: z.int(), time: z.string(), text: z.string() })), ...pagingOutput },
        async run({ id, cursor, limit }, context) {
          const found = await core.db
            .selectFrom('runLogs')
            .select(['line', 'time', 'text'])
            .where('runKey', '=', (await find(id, context)).key)
            .where('line', '>', readCursor(cursor, z.int32()) ?? 0)
            .orderBy('line')
            .limit(limit + 1)
            .execute()
          const sizes = found.map(({ text }) => Buffer.byteLength(text))
          const { rows, next_cursor } = pageOf(found, howManyFit(sizes, limit), ({ line }) => line)
          return { lines: rows.map((row) => ({ ...row, time: row.time.toISOString() })), next_cursor }
        },
      }),

      stop: defineAction({
        description: 'Stops a run for good. What it has done so far is not undone.',
        scope: 'runs:control',
        input: { id: runId },
        output: runOutput,
        async run({ id }, context) {
          const { key } = await find(id, context)
          await context.call.confirm()
          const run = (await endRun(core, key, { status: 'stopped' })) ?? (await find(id, context))
          if (run.status !== 'stopped') throw new ToolError('conflict', `The run has already ${run.status}.`)
          return shown(run)
        },
      }),

      reply: replyAction(engine, {
        description: 'Answers the question of a run that is `waiting`, and waits for what follows.',
        scope: 'runs:control',
        find,
      }),
    },
  })
}
