import { databaseUrlSchema } from '@roomkey/db'
import { z } from 'zod'

const upTo = (most: number): z.ZodInt => z.int().min(1).max(most)

export const silenceSeconds = upTo(30 * 86_400)

export const runsSettings = z.object({
  listenUrl: databaseUrlSchema
    .optional()
    .describe('A direct connection to Postgres, for the queue and `LISTEN`, where `DATABASE_URL` leads to a pooler.'),
  runs: z
    .strictObject({
      timeoutMs: upTo(300_000).default(20_000).describe('How long a function’s endpoint has for its whole answer.'),
      attempts: upTo(10).default(4).describe('Deliveries of one call, at most.'),
      retryMs: upTo(60_000).default(1000).describe('The pause before the first retry. It triples each time.'),
      silenceSeconds: silenceSeconds.default(300).describe('How long a long run may go without a report.'),
      resultBytes: upTo(2 ** 24)
        .default(256 * 1024)
        .describe('The size of a run’s result, as JSON.'),
      concurrency: upTo(1000)
        .default(32)
        .describe('Deliveries at once for one project’s function, on each replica. A burst may add three.'),
      unfinished: upTo(100_000).default(500).describe('Unfinished runs of one account in one project.'),
    })
    .prefault({})
    .describe('How function calls are delivered.'),
})
export type RunLimits = z.output<typeof runsSettings>['runs']
