import { type Core, later } from '@roomkey/grants'
import { DocumentError, type FetchJson } from '../../outbound/fetch-json.js'
import type { ClientRules } from '../settings.js'
import { readDocument } from './document.js'

/** Anyone can send an assertion in a client's name, so its publisher is asked at most this often, over all replicas. */
export const RENEWAL_SECONDS = 30

/** Reads a client's keys again, and says whether the saved ones are now what it publishes. */
export type RenewKeys = (id: string) => Promise<boolean>

export function keyRenewer({ db, now, log }: Core, { appSchemes }: ClientRules, fetchJson: FetchJson): RenewKeys {
  const underWay = new Map<string, Promise<boolean>>()

  async function takeTurn(id: string): Promise<boolean> {
    const since = later(now(), -RENEWAL_SECONDS * 1000)
    const { numUpdatedRows } = await db
      .updateTable('clients')
      .set({ keysAskedAt: now() })
      .where('id', '=', id)
      .where((where) => where('keysAskedAt', 'is', null).or('keysAskedAt', '<=', since))
      .executeTakeFirst()
    return numUpdatedRows > 0
  }

  async function renew(id: string): Promise<boolean> {
    if (!(await takeTurn(id))) return false
    try {
      const { publicKeys } = (await readDocument(fetchJson, id, appSchemes)).document
      if (publicKeys === undefined) throw new DocumentError('names keys that cannot be read')
      await db.updateTable('clients').set({ publicKeys }).where('id', '=', id).execute()
      return true
    } catch (error) {
      if (!(error instanceof DocumentError)) throw error
      log.warn({ host: new URL(id).host }, `A client’s metadata document ${error.message}.`)
      return false
    }
  }

  return (id) => {
    const renewal = underWay.get(id) ?? renew(id).finally(() => underWay.delete(id))
    underWay.set(id, renewal)
    return renewal
  }
}
