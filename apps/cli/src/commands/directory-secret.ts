import { directorySecret } from '@roomkey/directory'
import { parseSettings, readSettings, secretSchema } from '@roomkey/settings'
import { Command } from 'commander'
import { z } from 'zod'
import { say } from '../terminal.js'

export const command = new Command('directory-secret')
  .description('print the secret with which a directory endpoint verifies Roomkey’s requests')
  .action((): void => {
    const { outboundSecret } = parseSettings(z.object({ outboundSecret: secretSchema }), readSettings(process.env))
    say(directorySecret(outboundSecret))
  })
