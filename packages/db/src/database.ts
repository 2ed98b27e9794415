import { CamelCasePlugin, CompiledQuery, Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely'
import pg from 'pg'
import { z } from 'zod'
import { classify, Unavailable } from './errors.js'
import { sharingRoundTrips } from './round-trips.js'
import type { Tables } from './tables.js'

export const databaseUrlSchema = z
  .string({ error: 'give a URL such as postgres://user:password@host/database' })
  .regex(/^postgres(ql)?:\/\//, { abort: true })
  // A URL for a Unix socket may have a user and no host.
  .refine((url) => URL.canParse(url.replace('@/', '@localhost/')), 'percent-encode any / ? or # in the password')

/** Roomkey's tables, which are all in the Postgres schema `roomkey`. Also a transaction on them. */
export type Db = Kysely<Tables>

/** A hot query. Postgres plans it once for each connection, under its name. */
export interface Statement {
  readonly name: string
  readonly text: string
  /** Reads by key and takes no lock, so it may share a round trip with others like it. */
  readonly lookUp?: boolean
}
export type Run = <Row extends object>(statement: Statement, values: unknown[]) => Promise<Row[]>

export interface Database {
  readonly db: Db
  readonly run: Run
  readonly pool: pg.Pool
}

/** A connection that missed a deadline may be mid-query or mid-transaction, so it is never used again. */
async function checkOut(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch((cause: Error) => {
    throw new Unavailable(`Postgres is unavailable: ${cause.message}`)
  })
  let broken: Unavailable | undefined
  const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
    if (broken) throw broken
    return client.query(text, values).catch((cause: unknown) => {
      const error = classify(cause)
      if (error instanceof Unavailable) broken = error
      throw error
    })
  }
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(broken) }
}

/** Deadlines are kept here in Node, since a frozen Postgres cannot keep them. A `queryMs` of 0 sets none. */
export function openDatabase(url: string, limits: { queryMs: number; connections: number }): Database {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'roomkey',
    max: limits.connections,
    connectionTimeoutMillis: limits.queryMs || 10_000,
    query_timeout: limits.queryMs,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    pipeline: true,
  })
  // A lost connection fails its query, if it has one, and leaves the pool. The event has nothing to add.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))

  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: { connect: () => checkOut(pool), end: () => pool.end() } }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  }).withSchema('roomkey')

  const lookUp = sharingRoundTrips(pool)
  const run: Run = async (statement, values) => {
    if (statement.lookUp) return lookUp(statement, values)
    const { name, text } = statement
    try {
      return (await pool.query({ name, text, values })).rows
    } catch (cause) {
      throw classify(cause)
    }
  }
  return { db, run, pool }
}

/** Runs hot statements inside a transaction, where they see its writes. */
export function runWithin(transaction: Db): Run {
  return async <Row extends object>({ text }: Statement, values: unknown[]) =>
    (await transaction.executeQuery<Row>(CompiledQuery.raw(text, values))).rows
}
