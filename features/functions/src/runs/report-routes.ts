import { bearerOf, conflict, type HttpError, needsBearer, speakJson } from '@roomkey/http'
import { word } from '@roomkey/settings'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { sql } from 'kysely'
import { z } from 'zod'
import type { Engine } from '../mcp/engine.js'
import { silenceLease } from '../queue/lease.js'
import { MAX_WAIT_SECONDS } from './changes.js'
import { type Ending, endRun } from './end.js'
import { appendLogs, logLines, MAX_LOG_LINES } from './logs.js'
import { resultText } from './result.js'
import { message, RUN_COLUMNS, type Run, readRun, statusOf, updateUnfinished } from './run.js'
import { REPORTS_PATH, runKeyOf } from './token.js'

const watching = z.strictObject({
  wait: z.coerce.number().min(0).max(MAX_WAIT_SECONDS).default(0),
  until: word(['answered', 'ended']).default('answered'),
})
const logging = z.strictObject({ lines: logLines })
const asking = z.strictObject({ question: message })
/** Many languages write the field that is not in use as `null`. */
const finishing = z
  .strictObject({ result: z.unknown().optional(), error: message.nullish() })
  .refine(
    ({ result, error }) => (error ? (result ?? null) === null : result !== undefined),
    'give either `result` or `error`',
  )

const unauthorized = (): HttpError => needsBearer('Send this run’s token as a bearer token.')

function stateOf(run: Run): object {
  return { id: run.id, status: statusOf(run), question: run.question, answer: run.answer, answeredBy: run.answeredBy }
}

/** All that the token of a run which has ended can still do is learn how it ended. */
function sendEnded(reply: FastifyReply, run: Run | undefined): FastifyReply {
  const status = run?.status ?? 'deleted'
  return reply.code(410).send({ error: 'run_ended', error_description: `The run has ended: ${status}.`, status })
}

/** Where a long run reports, with its run token and nothing else. */
export async function reportRoutes(scope: FastifyInstance, { core, limits, changes }: Engine): Promise<void> {
  const { db, byKey, settings } = core
  const runs = new WeakMap<FastifyRequest, Run>()
  speakJson(scope, scope.roomkey.settings.limits)

  scope.addHook<{ Params: { id: string } }>('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store')
    const key = runKeyOf(settings.outboundSecret, bearerOf(request.headers.authorization))
    if (!key) throw unauthorized()
    // Every request is a sign of life. Until the host has accepted the run, the lease is its delivery's.
    const renewed = sql<Date>`case when accepted then ${silenceLease()} else due_at end`
    const run =
      (await updateUnfinished(db, key).set({ dueAt: renewed }).returning(RUN_COLUMNS).executeTakeFirst()) ??
      (await readRun(byKey, key))
    if (run && run.id !== request.params.id) throw unauthorized()
    if (!run || run.endedAt) return sendEnded(reply, run)
    runs.set(request, run)
  })
  const runOf = (request: FastifyRequest): Run => runs.get(request) as Run
  const path = `${REPORTS_PATH}/:id`

  scope.get(path, async (request, reply) => {
    const query = watching.parse(request.query)
    const gone = new AbortController()
    reply.raw.once('close', () => gone.abort())
    const run = await changes.wait(runOf(request), {
      // A request that waits must not itself count as silence.
      seconds: Math.min(query.wait, runOf(request).silenceSeconds / 2),
      signal: gone.signal,
      until: (run) => (query.until === 'ended' ? run.endedAt !== null : statusOf(run) !== 'waiting'),
    })
    return run && !run.endedAt ? stateOf(run) : sendEnded(reply, run)
  })

  scope.post(`${path}/logs`, async (request, reply) => {
    const { key } = runOf(request)
    const kept = await appendLogs(core, key, logging.parse(request.body).lines)
    const run = await readRun(byKey, key)
    if (!run || run.endedAt) return sendEnded(reply, run)
    if (!kept) throw conflict(`A run’s log holds ${MAX_LOG_LINES} lines at most.`)
    return stateOf(run)
  })

  scope.post(`${path}/question`, async (request, reply) => {
    const { key } = runOf(request)
    const { question } = asking.parse(request.body)
    const asked = await updateUnfinished(db, key)
      .set((row) => ({ question, answer: null, answeredBy: null, questionNumber: row('questionNumber', '+', 1) }))
      .where((row) => row('question', 'is', null).or('answer', 'is not', null))
      .returning(RUN_COLUMNS)
      .executeTakeFirst()
    const run = asked ?? (await readRun(byKey, key))
    if (!run || run.endedAt) return sendEnded(reply, run)
    if (!asked && run.question !== question) throw conflict('Another question is still open.')
    return stateOf(run)
  })

  scope.post(
    `${path}/finish`,
    { bodyLimit: settings.limits.bodyBytes + limits.resultBytes, config: { largeIntegers: 'refuse' } },
    async (request, reply) => {
      const { key } = runOf(request)
      const { result, error } = finishing.parse(request.body)
      const ending: Ending = error
        ? { status: 'failed', error }
        : { status: 'succeeded', result: resultText(result, limits) }
      const run = await endRun(core, key, ending)
      return run ? stateOf(run) : sendEnded(reply, await readRun(byKey, key))
    },
  )
}
