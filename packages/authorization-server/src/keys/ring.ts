import { randomBytes } from 'node:crypto'
import type { Db } from '@roomkey/db'
import { ACCESS_TOKEN, ACCESS_TOKEN_SECONDS, DAY_MS, later } from '@roomkey/grants'
import { calculateJwkThumbprint, exportJWK, exportPKCS8, generateKeyPair } from 'jose'
import { sql } from 'kysely'
import type { KeysSettings } from './settings.js'
import { openVault, type Vault } from './vault.js'

export const REFRESH_KEY = 'refresh'
/** A replaced key stays published while its tokens live, with room for clocks that differ. */
const RETIRE_MS = 4 * ACCESS_TOKEN_SECONDS * 1000

export interface KeyEntry {
  readonly kid: string
  /** In the order of a key's life. A `replaced` key's tokens still work; a `withdrawn` key's do not. */
  readonly state: 'published' | 'signing' | 'replaced' | 'withdrawn'
  readonly createdAt: Date
  readonly signsFrom: Date
  readonly withdrawnAt: Date | null
}

/** Makes, replaces and withdraws keys. Replicas and commands take turns, on one lock in Postgres. */
export class KeyRing {
  readonly vault: Vault

  constructor(
    private readonly db: Db,
    private readonly settings: KeysSettings,
    private readonly now: () => Date,
  ) {
    this.vault = openVault(settings)
  }

  /** Newest first. */
  async list(db = this.db): Promise<KeyEntry[]> {
    const keys = await db
      .selectFrom('signingKeys')
      .select(['kid', 'createdAt', 'signsFrom', 'withdrawnAt'])
      .orderBy('signsFrom', 'desc')
      .execute()
    const now = this.now()
    const signing = keys.find((key) => !key.withdrawnAt && key.signsFrom <= now)
    return keys.map((key) => {
      const waiting = key.signsFrom > now ? 'published' : 'replaced'
      return { ...key, state: key.withdrawnAt ? 'withdrawn' : key === signing ? 'signing' : waiting }
    })
  }

  /** Makes the first keys, publishes the next one when it is due, and deletes those that no live token can name. */
  keepUp(): Promise<void> {
    return this.#change(async (db) => {
      if (!(await this.vault.read(db, REFRESH_KEY))) await this.#addRefreshKey(db)
      const usable = (await this.list(db)).filter((key) => !key.withdrawnAt)
      const now = this.now().getTime()
      const { rotateDays, publishMinutes } = this.settings.keys
      const dueAt = Number(usable[0]?.signsFrom) + rotateDays * DAY_MS - publishMinutes * 60_000
      if (!usable[0]) await this.#add(db, 0)
      else if (dueAt <= now) await this.#add(db, publishMinutes)

      const retired = usable.filter((_, index) => Number(usable[index - 1]?.signsFrom) + RETIRE_MS <= now)
      for (const { kid } of retired) {
        await db.deleteFrom('signingKeys').where('kid', '=', kid).execute()
        await db.deleteFrom('sealedSecrets').where('name', '=', kid).execute()
      }
    })
  }

  /** Publishes the next key, unless one is waiting already. `atOnce` makes one that signs from now. */
  rotate({ atOnce = false } = {}): Promise<void> {
    return this.#change(async (db) => {
      if (atOnce) await this.#add(db, 0)
      else if (!(await this.list(db)).some(({ state }) => state === 'published')) {
        await this.#add(db, this.settings.keys.publishMinutes)
      }
    })
  }

  /** Withdraws one key, or all. Says whether there was any such key. The signing key is replaced in the same step. */
  withdraw(kid: string | { all: true }): Promise<boolean> {
    return this.#change(async (db) => {
      const named = (await this.list(db)).filter((key) => typeof kid !== 'string' || key.kid === kid)
      for (const key of named.filter((key) => !key.withdrawnAt)) {
        await db.updateTable('signingKeys').set({ withdrawnAt: this.now() }).where('kid', '=', key.kid).execute()
        await db.deleteFrom('sealedSecrets').where('name', '=', key.kid).execute()
      }
      const left = (await this.list(db)).some((key) => !key.withdrawnAt)
      if (!left || named.some(({ state }) => state === 'signing')) await this.#add(db, 0)
      return named.length > 0
    })
  }

  /** Voids every refresh token. A replica reads this key once, as it starts. */
  replaceRefreshKey(): Promise<void> {
    return this.#change((db) => this.#addRefreshKey(db))
  }

  /** Resealing comes first, so a wrong secret never adds a key that the replicas could not read. */
  #change<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.db.transaction().execute(async (db) => {
      // A replica that freezes while it holds the lock must not hold up the withdrawal of a key.
      await sql`select set_config('idle_in_transaction_session_timeout', '4s', true)`.execute(db)
      await sql`select pg_advisory_xact_lock(hashtext('roomkey keys'))`.execute(db)
      await this.vault.reseal(db)
      return work(db)
    })
  }

  #addRefreshKey(db: Db): Promise<void> {
    return this.vault.write(db, REFRESH_KEY, randomBytes(32).toString('base64url'))
  }

  async #add(db: Db, minutesAhead: number): Promise<void> {
    const { publicKey, privateKey } = await generateKeyPair(ACCESS_TOKEN.alg, { extractable: true })
    const publicJwk = await exportJWK(publicKey)
    // In hex, since a command would take an id that starts with a dash for an option.
    const kid = Buffer.from(await calculateJwkThumbprint(publicJwk), 'base64url').toString('hex', 0, 12)
    const createdAt = this.now()
    const signsFrom = later(createdAt, minutesAhead * 60_000)
    await this.vault.write(db, kid, await exportPKCS8(privateKey))
    await db.insertInto('signingKeys').values({ kid, publicJwk, createdAt, signsFrom }).execute()
  }
}
