import type { Core } from '@roomkey/grants'
import { HttpError } from '@roomkey/http'
import { secureUrl } from '@roomkey/settings'
import { createLocalJWKSet, errors, type JWTVerifyGetKey } from 'jose'
import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import { DocumentError, type FetchJson } from '../outbound/fetch-json.js'

/** A key that its issuer has withdrawn works for this long at most. */
const FRESH_MS = 5 * 60_000
/** Anyone can send an assertion in an issuer's name, so a replica asks it at most this often. */
const PAUSE_SECONDS = 5

const metadataSchema = z.object({ issuer: z.string(), jwks_uri: secureUrl })
const keySetSchema = z.object({ keys: z.array(z.looseObject({})).min(1) })

/** The keys that an issuer publishes. A fault at the issuer is a 503. */
export type IssuerKeys = (issuer: string) => JWTVerifyGetKey

/** OpenID Connect Discovery §4, or else RFC 8414 §3.1. Both ask that the document name the same issuer. */
async function download(fetchJson: FetchJson, issuer: string): Promise<JWTVerifyGetKey> {
  const { origin, pathname } = new URL(issuer)
  const path = pathname.replace(/\/$/, '')
  const { json } = await fetchJson(`${origin}${path}/.well-known/openid-configuration`).catch((error: DocumentError) =>
    error.withdrawn ? fetchJson(`${origin}/.well-known/oauth-authorization-server${path}`) : Promise.reject(error),
  )
  const metadata = metadataSchema.safeParse(json).data
  if (metadata?.issuer !== issuer) throw new DocumentError('names another issuer, or no https jwks_uri')
  const keySet = keySetSchema.safeParse((await fetchJson(metadata.jwks_uri)).json).data
  if (!keySet) throw new DocumentError('lists no keys')
  return createLocalJWKSet(keySet)
}

export function issuerKeys({ now, log }: Core, fetchJson: FetchJson): IssuerKeys {
  const copies = new LRUCache<string, { at: number; keys: JWTVerifyGetKey }>({ max: 1000 })
  const tries = new LRUCache<string, { at: number; keys: Promise<JWTVerifyGetKey> }>({ max: 1000 })

  async function fetchKeys(issuer: string): Promise<JWTVerifyGetKey> {
    try {
      const keys = await download(fetchJson, issuer)
      copies.set(issuer, { at: now().getTime(), keys })
      return keys
    } catch (error) {
      if (!(error instanceof DocumentError)) throw error
      const message = `The metadata or key set of the assertion's issuer ${error.message}.`
      log.warn({ host: new URL(issuer).host }, message)
      throw new HttpError(503, 'temporarily_unavailable', message, { 'retry-after': PAUSE_SECONDS })
    }
  }

  function newest(issuer: string): Promise<JWTVerifyGetKey> {
    const [last, at] = [tries.get(issuer), now().getTime()]
    if (last && at - last.at < PAUSE_SECONDS * 1000) return last.keys
    const keys = fetchKeys(issuer)
    tries.set(issuer, { at, keys })
    return keys
  }

  return (issuer) => async (header, token) => {
    const copy = copies.get(issuer)
    try {
      if (copy && now().getTime() - copy.at < FRESH_MS) return await copy.keys(header, token)
    } catch (error) {
      // The issuer may have a new key.
      if (!(error instanceof errors.JWKSNoMatchingKey)) throw error
    }
    return (await newest(issuer))(header, token)
  }
}
