import { digest } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import type { ClientRules } from './settings.js'

/** Grants refer to a client's row, so each client of the settings gets one at the start. A block stays in force. */
export async function preregister({ db, now }: Core, { preregistered }: ClientRules): Promise<void> {
  for (const [id, { name, redirectUris, secret }] of Object.entries(preregistered)) {
    const secretHash = secret ? digest(secret) : null
    const client = {
      name,
      redirectUris,
      secretHash,
      source: 'settings',
      needsAssertion: false,
      publicKeys: null,
    } as const
    await db
      .insertInto('clients')
      .values({ id, ...client, createdAt: now(), firstGrantAt: now() })
      .onConflict((existing) =>
        existing.column('id').doUpdateSet((row) => ({
          ...client,
          firstGrantAt: row.fn.coalesce('clients.firstGrantAt', 'excluded.firstGrantAt'),
        })),
      )
      .execute()
  }
}
