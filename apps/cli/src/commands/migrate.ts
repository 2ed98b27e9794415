import { databaseUrlSchema, migrate } from '@roomkey/db'
import { parseSettings, readSettings } from '@roomkey/settings'
import { Command } from 'commander'
import { z } from 'zod'
import { say } from '../terminal.js'

export const command = new Command('migrate')
  .description('bring the database at DATABASE_URL up to date')
  .action(async (): Promise<void> => {
    const { databaseUrl } = parseSettings(z.object({ databaseUrl: databaseUrlSchema }), readSettings(process.env))
    const applied = await migrate(databaseUrl)
    for (const name of applied) say(`Applied ${name}`)
    say('The database is up to date.')
  })
