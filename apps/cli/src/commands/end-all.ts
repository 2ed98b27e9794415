import { type Core, revokeGrants } from '@roomkey/grants'
import { Command } from 'commander'
import { keyRingOf } from '../operate/key-ring.js'
import { withCore } from '../operate/with-core.js'
import { say } from '../terminal.js'

const GRANTS_AT_ONCE = 5000

async function endEveryGrant(core: Core): Promise<number> {
  const active = core.db.selectFrom('grants').select('id').where('endedAt', 'is', null).limit(GRANTS_AT_ONCE)
  let ended = 0
  for (let rows = await active.execute(); rows.length > 0; rows = await active.execute()) {
    ended += await revokeGrants(core, { ids: rows.map(({ id }) => id) }, 'ended_for_all')
  }
  return ended
}

export const command = new Command('end-all')
  .description('end every connection and sign-in and replace the signing keys, as a restored backup needs')
  .option('--yes', 'go ahead: everybody will have to sign in and approve again')
  .option('--new-refresh-key', 'also replace the key behind refresh tokens; stop apps/auth first')
  .action(async ({ yes = false, newRefreshKey = false }): Promise<void> => {
    if (!yes) throw new Error('This ends every connection and sign-in, and cannot be undone. Add --yes to go ahead.')
    await withCore(
      async (core, settings) => {
        // A backup also revives the keys that were withdrawn after it was made.
        const ring = keyRingOf(core, settings)
        await ring.withdraw({ all: true })
        if (newRefreshKey) await ring.replaceRefreshKey()
        // Sign-ins go before grants, so that none is left to approve a new one.
        const { numDeletedRows } = await core.db.deleteFrom('sessions').executeTakeFirstOrThrow()
        say(`Connections ended: ${await endEveryGrant(core)}. Sign-ins ended: ${numDeletedRows}. The keys are new.`)
      },
      { patient: true },
    )
  })
