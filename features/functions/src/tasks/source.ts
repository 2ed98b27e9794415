import { randomUUID } from 'node:crypto'
import { type AccountContext, type ProjectContext, type TaskSource, ToolError } from '@roomkey/tools'
import type { Engine } from '../mcp/engine.js'
import { LEASE, queueing, type TaskRow, taskOf } from './rows.js'

const WORKING = `'{"status":"working"}'`

const STORE = queueing(`
  insert into roomkey.task_runs (key, kind, project_id, account_id, grant_id, job, stage, state, created_at, updated_at, due_at)
  select $1::uuid, $2::text, $3::text, $4::text, $5::uuid, $6::json, 'queued', ${WORKING}, $7::timestamptz, $7, ${LEASE}
  where (select count(*) from roomkey.task_runs where account_id = $4 and stage <> 'ended') < $8`)

/** It holds only if no other answer has come since the row was read. */
const ANSWER = queueing(`
  update roomkey.task_runs set answers = $3, version = version + 1, updated_at = $5,
    stage = case when $4 then 'queued' else stage end,
    state = case when $4 then ${WORKING} else state end,
    due_at = case when $4 then ${LEASE} end
  where key = $1 and stage = 'waiting' and version = $2`)

/** The queue of the host's tools that set `task`. Their rows are apart from runs, which other members can see. */
export function taskQueue({ core, worker, limits }: Engine): TaskSource {
  const find = (key: string, { grantId }: AccountContext): Promise<TaskRow | undefined> =>
    core.db
      .selectFrom('taskRuns')
      .selectAll()
      .where((row) => row.and({ key, grantId }))
      .executeTakeFirst()

  return {
    form: 'tasks',

    async enqueue(job, context) {
      const { project, account, grantId, call } = context as Partial<ProjectContext> & AccountContext
      const [id, createdAt] = [randomUUID(), core.now()]
      await worker.installed()
      await call.confirm()
      const values = [
        id,
        project?.kind,
        project?.id,
        account.id,
        grantId,
        JSON.stringify(job),
        createdAt,
        limits.unfinished,
      ]
      if ((await core.run(STORE, values)).length === 0) {
        throw new ToolError('unavailable', `You have ${limits.unfinished} unfinished tasks. Wait for some to end.`)
      }
      return taskOf({
        key: id,
        state: { status: 'working' },
        answers: {},
        message: null,
        createdAt,
        updatedAt: createdAt,
      })
    },

    async get(key, context) {
      const row = await find(key, context)
      return row && taskOf(row)
    },

    async update(key, given, context) {
      for (;;) {
        const row = await find(key, context)
        if (row?.state.status !== 'input_required') return row !== undefined
        const asked = Object.keys(row.state.questions)
        const fresh = Object.entries(given).filter(([name]) => asked.includes(name))
        const answers = { ...Object.fromEntries(fresh), ...row.answers }
        const isComplete = asked.every((name) => Object.hasOwn(answers, name))
        await context.call.confirm()
        const changed = await core.run(ANSWER, [key, row.version, JSON.stringify(answers), isComplete, core.now()])
        if (changed.length > 0) return true
      }
    },

    async cancel(key, context) {
      await core.db
        .updateTable('taskRuns')
        .set({
          stage: 'ended',
          state: '{"status":"cancelled"}',
          job: null,
          answers: '{}',
          dueAt: null,
          updatedAt: core.now(),
        })
        .where((row) => row.and({ key, grantId: context.grantId }))
        .where('stage', '<>', 'ended')
        .execute()
      return (await find(key, context)) !== undefined
    },
  }
}
