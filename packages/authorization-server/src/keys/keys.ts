import { Unavailable } from '@roomkey/http'
import { repeat } from '@roomkey/service'
import type { FastifyInstance } from 'fastify'
import { LRUCache } from 'lru-cache'
import { KeyRing, REFRESH_KEY } from './ring.js'
import type { KeysSettings } from './settings.js'
import { type Signer, signerOf } from './signer.js'

/** What it takes to write both tokens. */
export interface TokenKeys {
  readonly sign: Signer
  readonly refreshKey: Buffer
}

export interface Keys {
  /** What refresh tokens are an HMAC under. */
  readonly refreshKey: Buffer
  /** Chooses among the keys that were read along with this grant, so that none is used that has been withdrawn. */
  current(grant: { readonly usableKeys: readonly string[] }): Promise<TokenKeys>
}

/** Newest first. */
type Schedule = readonly { readonly kid: string; readonly signsFrom: Date }[]

/** Makes the first keys, once, however many replicas start together, and then keeps them to their schedule. */
export async function openKeys(app: FastifyInstance, settings: KeysSettings): Promise<Keys> {
  const { db, now } = app.roomkey
  const ring = new KeyRing(db, settings, now)
  await ring.keepUp()
  repeat(app, { name: 'The key schedule', everyMs: 60_000, work: () => ring.keepUp() })

  async function unseal(name: string): Promise<string> {
    const value = await ring.vault.read(db, name).catch(({ message }: Error) => {
      throw new Unavailable(message)
    })
    if (!value) throw new Unavailable('The signing key has just been withdrawn.')
    return value
  }
  const refreshKey = Buffer.from(await unseal(REFRESH_KEY), 'base64url')
  const opened = new LRUCache<string, TokenKeys>({
    max: 4,
    fetchMethod: async (kid) => ({ sign: signerOf(kid, await unseal(kid)), refreshKey }),
  })
  // A key's `signsFrom` never changes, so it is read once for each set of keys.
  const schedules = new LRUCache<string, Schedule>({
    max: 4,
    fetchMethod: (kids) =>
      db
        .selectFrom('signingKeys')
        .select(['kid', 'signsFrom'])
        .where('kid', 'in', kids.split(' '))
        .orderBy('signsFrom', 'desc')
        .execute(),
  })

  return {
    refreshKey,
    async current({ usableKeys }) {
      const schedule = await schedules.forceFetch(usableKeys.join(' '))
      const time = now()
      // If no key's time has come, this replica's clock is behind that of the one that made them.
      const key = schedule.find(({ signsFrom }) => signsFrom <= time) ?? schedule.at(-1)
      if (!key) throw new Unavailable('Every signing key has been withdrawn.')
      return opened.forceFetch(key.kid)
    },
  }
}
