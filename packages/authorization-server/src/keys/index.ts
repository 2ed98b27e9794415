import { randomBytes } from 'node:crypto'
import { batched, type Statement, Unavailable } from '@roomkey/db'
import { ACCESS_TOKEN } from '@roomkey/grants'
import { secretSchema } from '@roomkey/settings'
import type { FastifyInstance } from 'fastify'
import {
  type CryptoKey,
  calculateJwkThumbprint,
  exportJWK,
  exportPKCS8,
  generateKeyPair,
  importPKCS8,
  type JSONWebKeySet,
} from 'jose'
import { sql } from 'kysely'
import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import { readSealed, writeSealed } from './sealed.js'

export const keysSettings = z.object({ secret: secretSchema })

export interface SigningKey {
  readonly kid: string
  readonly privateKey: CryptoKey
}

export interface Keys {
  /** What refresh tokens are an HMAC under. */
  readonly refreshKey: Buffer
  /** Read afresh each time, so that no replica signs with a key that was withdrawn. */
  signingKey(): Promise<SigningKey>
  publicKeys(): Promise<JSONWebKeySet>
}

const REFRESH_KEY = 'refresh'
const CURRENT_KEY: Statement = {
  name: 'current-key',
  text: 'select kid from roomkey.signing_keys where withdrawn_at is null order by signs_from > $1, signs_from desc limit 1',
}

/** Makes the first keys, once, however many replicas start together. */
export async function openKeys(app: FastifyInstance, { secret }: z.output<typeof keysSettings>): Promise<Keys> {
  const { db, run, now } = app.roomkey

  await db.transaction().execute(async (transaction) => {
    await sql`select pg_advisory_xact_lock(hashtext('roomkey keys'))`.execute(transaction)
    if (await readSealed(transaction, secret, REFRESH_KEY)) return
    const { publicKey, privateKey } = await generateKeyPair(ACCESS_TOKEN.alg, { extractable: true })
    const publicJwk = await exportJWK(publicKey)
    const kid = await calculateJwkThumbprint(publicJwk)
    await writeSealed(transaction, secret, REFRESH_KEY, randomBytes(32).toString('base64url'))
    await writeSealed(transaction, secret, kid, await exportPKCS8(privateKey))
    await transaction.insertInto('signingKeys').values({ kid, publicJwk, createdAt: now(), signsFrom: now() }).execute()
  })

  const opened = new LRUCache<string, SigningKey>({
    max: 4,
    fetchMethod: async (kid) => ({
      kid,
      privateKey: await importPKCS8((await readSealed(db, secret, kid)) ?? '', ACCESS_TOKEN.alg),
    }),
  })
  const current = batched(async (callers: readonly true[]) => {
    const [row] = await run<{ kid: string }>(CURRENT_KEY, [now()])
    if (!row) throw new Unavailable('Every signing key has been withdrawn.')
    const key = await opened.forceFetch(row.kid)
    return callers.map(() => key)
  })

  return {
    refreshKey: Buffer.from((await readSealed(db, secret, REFRESH_KEY)) ?? '', 'base64url'),
    signingKey: () => current(true),
    async publicKeys() {
      const rows = await db
        .selectFrom('signingKeys')
        .select(['kid', 'publicJwk'])
        .where('withdrawnAt', 'is', null)
        .execute()
      return { keys: rows.map(({ kid, publicJwk }) => ({ ...publicJwk, kid, alg: ACCESS_TOKEN.alg, use: 'sig' })) }
    },
  }
}
