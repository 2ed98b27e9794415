import { Command } from 'commander'

export const command = new Command('auth')
  .description('run the OAuth server, the pages and the admin API, with settings from the environment')
  .action(async (): Promise<void> => {
    const { startAuth } = await import('@roomkey/auth')
    await startAuth()
  })
