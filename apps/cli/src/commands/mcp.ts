import { Command } from 'commander'

export const command = new Command('mcp')
  .description('run the MCP server, with settings from the environment')
  .action(async (): Promise<void> => {
    const { startMcp } = await import('@roomkey/mcp')
    await startMcp()
  })
