import { randomUUID } from 'node:crypto'
import { openDatabase } from './database.js'
import { classify, UnsuitablePooler } from './errors.js'

/**
 * Stops a start behind a pooler that would otherwise fail only now and then, under load. Two connections prepare a
 * statement under one name, which is an error only if they were given the same session. An outage is left to others.
 */
export async function checkPooler(databaseUrl: string): Promise<void> {
  const { pool } = openDatabase(databaseUrl, { queryMs: 5000, connections: 2 })
  const statement = { name: `pooler-${randomUUID()}`, text: 'select 1' }
  try {
    const first = await pool.connect()
    try {
      for (let round = 0; round < 3; round++) {
        await first.query(statement)
        await pool.query(statement)
      }
    } finally {
      first.release()
    }
  } catch (cause) {
    const error = classify(cause)
    if (error instanceof UnsuitablePooler) throw error
  } finally {
    await pool.end()
  }
}
