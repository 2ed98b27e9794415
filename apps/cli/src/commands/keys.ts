import type { KeyEntry, KeyRing } from '@roomkey/authorization-server'
import { Command } from 'commander'
import { keyRingOf } from '../operate/key-ring.js'
import { withCore } from '../operate/with-core.js'
import { columns, say } from '../terminal.js'

function table(keys: readonly KeyEntry[]): string {
  const time = (date: Date | null): string => date?.toISOString().replace(/\.\d+/, '') ?? ''
  const rows = keys.map(({ kid, state, signsFrom, withdrawnAt }) => [kid, state, time(signsFrom), time(withdrawnAt)])
  return columns([['KEY', 'STATE', 'SIGNS FROM', 'WITHDRAWN'], ...rows])
}

/** Every subcommand ends by showing the keys as they now stand. */
function thenList(change?: (ring: KeyRing) => Promise<unknown>): Promise<void> {
  return withCore(async (core, settings) => {
    const ring = keyRingOf(core, settings)
    await change?.(ring)
    const keys = await ring.list()
    say(command.opts().json ? JSON.stringify(keys) : table(keys))
  })
}

export const command = new Command('keys')
  .description('list, rotate or withdraw the keys that sign access tokens, with apps/auth’s settings')
  .option('--json', 'print the keys as JSON')

command
  .command('list', { isDefault: true })
  .description('show each key and its state')
  .action(() => thenList())

command
  .command('rotate')
  .description('publish the next key, which signs after keys.publishMinutes')
  .option('--now', 'sign with it at once')
  .action(({ now = false }) => thenList((ring) => ring.rotate({ atOnce: now })))

command
  .command('withdraw')
  .description('refuse a leaked key’s tokens from the next request on; clients refresh and carry on')
  .argument('[key]', 'its id, as the list shows it')
  .option('--all', 'withdraw every key')
  .action((kid: string | undefined, { all = false }) => {
    if (all === (kid !== undefined)) throw new Error('Give either a key’s id or --all.')
    return thenList(async (ring) => {
      const found = await ring.withdraw(kid?.trim().toLowerCase() ?? { all: true })
      if (!found && !all) throw new Error(`There is no key ${JSON.stringify(kid)}. \`roomkey keys\` lists them.`)
    })
  })
