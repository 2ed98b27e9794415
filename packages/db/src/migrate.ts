import fs from 'node:fs/promises'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { FileMigrationProvider, Migrator } from 'kysely'
import { openDatabase } from './database.js'
import { checkPooler } from './pooler.js'

/** Brings the tables up to date and names what it applied. Replicas may run it together: they queue on one lock. */
export async function migrate(databaseUrl: string): Promise<string[]> {
  await checkPooler(databaseUrl)
  const { db } = openDatabase(databaseUrl, { queryMs: 0, connections: 1 })
  try {
    const migrator = new Migrator({
      db: db.withoutPlugins(),
      migrationTableSchema: 'roomkey',
      provider: new FileMigrationProvider({
        fs,
        path: { join: (...parts) => pathToFileURL(path.join(...parts)).href },
        migrationFolder: path.join(import.meta.dirname, 'migrations'),
      }),
    })
    // Looking first spares a role that may not change the schema from trying to.
    if ((await migrator.getMigrations()).every(({ executedAt }) => executedAt)) return []
    const { error, results = [] } = await migrator.migrateToLatest()
    if (error) throw error
    return results.map(({ migrationName }) => migrationName)
  } finally {
    await db.destroy()
  }
}
