import { type AdminRoutes, deleteRoute, found, idSchema, nameSchema, needed } from '@roomkey/admin-api'
import type { Db, OfProject } from '@roomkey/db'
import { accountIdSchema } from '@roomkey/directory'
import type { Core } from '@roomkey/grants'
import { conflict, invalidRequest } from '@roomkey/http'
import { boundTo, PROJECT_PATH, projectParams } from '@roomkey/projects/auth'
import { instant, word } from '@roomkey/settings'
import { z } from 'zod'
import { silenceLease } from '../queue/lease.js'
import { auditEnd } from '../runs/end.js'
import { resultText } from '../runs/result.js'
import { message, RUN_COLUMNS, type Run, STATUSES, selectRuns, statusOf } from '../runs/run.js'
import { REPORTS_PATH, runToken } from '../runs/token.js'
import { type RunLimits, silenceSeconds } from '../settings.js'

const params = projectParams.extend({ run: idSchema })
const body = z
  .strictObject({
    name: nameSchema,
    status: word(['running', 'succeeded', 'failed', 'stopped']).describe('`running` unless given.'),
    startedBy: accountIdSchema.nullable(),
    startedAt: instant.describe('Now unless given.'),
    endedAt: instant.describe('For a final status. Now unless given.'),
    result: z.unknown(),
    error: message.nullable(),
    silenceSeconds: silenceSeconds.describe('How long it may go without a report. `runs.silenceSeconds` unless given.'),
  })
  .partial()
const saved = z.object({
  id: z.string(),
  name: z.string(),
  status: z.enum(STATUSES),
  startedBy: z.string().nullable(),
  startedAt: z.date(),
  endedAt: z.date().nullable(),
  result: z.unknown(),
  error: z.string().nullable(),
  question: z.string().nullable(),
  answer: z.string().nullable(),
  answeredBy: z.string().nullable(),
  runToken: z.string().optional().describe('For logs and questions, while a run that the host recorded lasts.'),
  runUrl: z.string().optional(),
})
const response = { 200: saved }

function shown({ settings: { outboundSecret, publicUrl } }: Core, run: Run): z.output<typeof saved> {
  const reporting = outboundSecret && !run.endedAt && run.grantId === null
  return {
    ...run,
    status: statusOf(run),
    startedBy: run.accountId,
    startedAt: run.createdAt,
    ...(reporting && { runToken: runToken(outboundSecret, run.key), runUrl: `${publicUrl}${REPORTS_PATH}/${run.id}` }),
  }
}

/** The host has the last word on how its own run ended, but cannot undo a person's stop or start a run again. */
async function record(
  db: Db,
  key: OfProject & { id: string },
  given: z.output<typeof body>,
  { now, limits }: { now: Date; limits: RunLimits },
): Promise<Run> {
  const fresh = { status: 'running', accepted: true, silenceSeconds: limits.silenceSeconds, createdAt: now } as const
  if (given.name) {
    await db
      .insertInto('runs')
      .values({ ...key, ...fresh, name: given.name, dueAt: now })
      .onConflict((existing) => existing.doNothing())
      .execute()
  }
  const query = selectRuns(db).where((row) => row.and(key))
  const run = needed(await query.forUpdate().executeTakeFirst(), 'name')
  if (run.grantId !== null) throw conflict('This run is a function’s call. Report on it with its run token.')

  const { name, startedBy, startedAt, status = run.status, silenceSeconds = run.silenceSeconds } = given
  if (run.status === 'stopped' || (run.endedAt && status === 'running')) return run
  if (status === 'running' && (given.endedAt || given.error || (given.result ?? null) !== null)) {
    throw invalidRequest('status: give a final one with `endedAt`, `result` or `error`')
  }
  return db
    .updateTable('runs')
    .where('key', '=', run.key)
    .set({
      name,
      status,
      silenceSeconds,
      accountId: startedBy,
      createdAt: startedAt,
      dueAt: silenceLease(silenceSeconds),
      endedAt: status === 'running' ? null : (given.endedAt ?? run.endedAt ?? now),
      result: given.result === undefined ? undefined : resultText(given.result, limits),
      error: status === 'succeeded' ? null : given.error,
    })
    .returning(RUN_COLUMNS)
    .executeTakeFirstOrThrow()
}

export function runRoutes(admin: AdminRoutes, limits: RunLimits): void {
  const core = admin.roomkey
  const path = `${PROJECT_PATH}/runs/:run`

  admin.get(path, { schema: { summary: 'Get a run', params, response } }, async ({ params }) => {
    const key = { ...(await boundTo(core, params)), id: params.run }
    const query = selectRuns(core.db).where((row) => row.and(key))
    return shown(core, found(await query.executeTakeFirst(), 'run'))
  })

  admin.put(
    path,
    {
      schema: { summary: 'Record a run of the host’s own', params, body, response },
      config: { largeIntegers: 'refuse' },
    },
    async ({ params, body }) => {
      const key = { ...(await boundTo(core, params)), id: params.run }
      return shown(
        core,
        await core.db.transaction().execute((db) => record(db, key, body, { now: core.now(), limits })),
      )
    },
  )

  deleteRoute(admin, path, { summary: 'Delete a run', params }, async (params) => {
    const key = { ...(await boundTo(core, params)), id: params.run }
    const query = core.db.deleteFrom('runs').where((row) => row.and(key))
    const run = found(await query.returning(['name', 'accountId', 'grantId', 'endedAt']).executeTakeFirst(), 'run')
    if (!run.endedAt) await auditEnd(core, { ...key, ...run, status: 'stopped' })
  })
}
