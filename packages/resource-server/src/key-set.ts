import { batched, Unavailable } from '@roomkey/db'
import { ACCESS_TOKEN, type Core } from '@roomkey/grants'
import type { FastifyInstance } from 'fastify'
import { type CryptoKey, importJWK } from 'jose'
import { z } from 'zod'

const JWKS_PATH = '/.well-known/jwks.json'
const REFRESH_MS = 60_000
const PAUSE_MS = 1000
const keySetSchema = z.object({ keys: z.array(z.looseObject({ kid: z.string() })) })

/** Gives `undefined` for a key that Roomkey never made or has withdrawn. */
export type FindKey = (kid: string) => Promise<CryptoKey | undefined>

async function download(url: URL): Promise<Map<string, CryptoKey>> {
  const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(3000) })
  if (!response.ok) throw new Error(`status ${response.status}`)
  const { keys } = keySetSchema.parse(await response.json())
  return new Map(
    await Promise.all(
      keys.map(async (jwk) => [jwk.kid, (await importJWK(jwk, ACCESS_TOKEN.alg)) as CryptoKey] as const),
    ),
  )
}

/**
 * apps/auth's public keys. The last good set is kept through an outage; withdrawal does not depend on it, being read from
 * Postgres for each request. An unknown key id is fetched only if Postgres knows it, so made-up ones cost apps/auth nothing.
 */
export function keySet(app: FastifyInstance, address: string): FindKey {
  const { db, log }: Core = app.roomkey
  const url = new URL(new URL(address).pathname === '/' ? JWKS_PATH : '', address)
  let keys = new Map<string, CryptoKey>()
  let loading: Promise<void> | undefined
  let failedAt = Number.NEGATIVE_INFINITY

  function reload(): Promise<void> {
    loading ??= download(url)
      .then(
        (fresh) => {
          keys = fresh
        },
        (error: Error) => log.warn(`Cannot read the key set at ${url} (ROOMKEY_JWKS_URL): ${error.message}`),
      )
      .finally(() => (loading = undefined))
    return loading
  }

  const isUsable = batched(async (kids: readonly string[]) => {
    const usable = await db.selectFrom('signingKeys').select('kid').where('withdrawnAt', 'is', null).execute()
    return kids.map((kid) => usable.some((key) => key.kid === kid))
  })

  const timer = setInterval(reload, REFRESH_MS).unref()
  app.addHook('onListen', async () => void reload())
  app.addHook('onClose', async () => clearInterval(timer))

  return async (kid) => {
    if (keys.has(kid)) return keys.get(kid)
    if (!(await isUsable(kid))) return undefined
    // A download that is under way may have begun before this key was made.
    await loading
    if (!keys.has(kid) && performance.now() - failedAt > PAUSE_MS) {
      await reload()
      if (!keys.has(kid)) failedAt = performance.now()
    }
    if (!keys.has(kid)) throw new Unavailable('The key set could not be read.')
    return keys.get(kid)
  }
}
