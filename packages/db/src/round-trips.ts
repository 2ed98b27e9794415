import type pg from 'pg'
import type { Run } from './database.js'
import { classify, Unavailable } from './errors.js'

/** Past this many unanswered statements a connection is taken to be slow, and the next ones get another. */
const MOST_UNANSWERED = 8

interface Line {
  readonly client: Promise<pg.PoolClient>
  unanswered: number
  broken?: Error
}

/**
 * Pipelines statements down one connection while it has any unanswered, and those of one tick in one write. One busy
 * backend costs less than several that keep being woken. An error fails only its own statement; a missed deadline
 * fails all on that connection.
 */
export function sharingRoundTrips(pool: pg.Pool): Run {
  let open: Line | undefined

  return async ({ name, text }, values) => {
    if (!open || open.broken || open.unanswered === 0 || open.unanswered >= MOST_UNANSWERED) {
      open = { client: pool.connect(), unanswered: 0 }
    }
    const line = open
    line.unanswered += 1
    const client = await line.client.catch((cause: Error) => {
      line.broken = new Unavailable(`Postgres is unavailable: ${cause.message}`)
      throw line.broken
    })
    try {
      const { stream } = (client as unknown as pg.Client).connection
      stream.cork()
      process.nextTick(() => stream.uncork())
      return (await client.query({ name, text, values })).rows
    } catch (cause) {
      const error = classify(cause)
      if (error instanceof Unavailable) line.broken = error
      throw error
    } finally {
      line.unanswered -= 1
      if (line.unanswered === 0) client.release(line.broken)
    }
  }
}
