import { batched, type Statement } from '@roomkey/db'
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
  /** Asks Postgres each time, so that no replica signs with a key that was withdrawn. */
  current(): Promise<TokenKeys>
}

/**
 * The newest key whose time has come. If there is none, this replica's clock is behind that of the one that made the
 * keys, and the earliest is taken.
 */
const CURRENT_KEY: Statement = {
  name: 'current-key',
  lookUp: true,
  text: `select kid from roomkey.signing_keys where withdrawn_at is null
         order by case when signs_from <= $1 then signs_from end desc nulls last, signs_from limit 1`,
}

/** Makes the first keys, once, however many replicas start together, and then keeps them to their schedule. */
export async function openKeys(app: FastifyInstance, settings: KeysSettings): Promise<Keys> {
  const { db, run, now } = app.roomkey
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
  const current = batched(async (callers: readonly true[]) => {
    const [row] = await run<{ kid: string }>(CURRENT_KEY, [now()])
    if (!row) throw new Unavailable('Every signing key has been withdrawn.')
    const keys = await opened.forceFetch(row.kid)
    return callers.map(() => keys)
  })

  return { refreshKey, current: () => current(true) }
}
