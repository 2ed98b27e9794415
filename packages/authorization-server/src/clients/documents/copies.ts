import { type Core, DAY_MS, later } from '@roomkey/grants'
import { perMinute } from '@roomkey/http'
import { PageError, type Visitor } from '@roomkey/web'
import { DocumentError, type FetchJson } from '../../outbound/fetch-json.js'
import type { ClientRules } from '../settings.js'
import { readDocument } from './document.js'

/** Gives the person who is signed in, or sends the browser to sign in. */
export type SignIn = () => Promise<Visitor>

const FRESH_MS = { least: 60_000, most: 3_600_000 }
const LAST_GOOD_MS = 7 * DAY_MS

/** The publisher's `Cache-Control`, within bounds: each step of consent reads the client again. */
function freshMs(cacheControl: string): number {
  const seconds = /no-store|no-cache/i.test(cacheControl) ? 0 : /max-age="?(\d+)/i.exec(cacheControl)?.[1]
  return Math.min(Math.max(Number(seconds ?? Infinity) * 1000, FRESH_MS.least), FRESH_MS.most)
}

/**
 * Keeps each document's last good copy in its client's row, where every replica and `/token` find it. The function
 * that it gives resolves once that row may be relied on, and otherwise throws the page to show.
 */
export function documentCopies(
  { db, now, log }: Core,
  { appSchemes, documentFetchesPerMinute }: ClientRules,
  fetchJson: FetchJson,
): (url: string, signIn: SignIn) => Promise<void> {
  const overLimit = perMinute(documentFetchesPerMinute, now)
  const underWay = new Map<string, Promise<void>>()
  const fromNow = (ms: number): Date => later(now(), ms)

  async function save(id: string): Promise<void> {
    const { document, cacheControl } = await readDocument(fetchJson, id, appSchemes)
    const times = { fetchedAt: now(), freshUntil: fromNow(freshMs(cacheControl)) }
    const copy = { ...document, ...times, source: 'document', secretHash: null } as const
    await db
      .insertInto('clients')
      .values({ id, ...copy, createdAt: now() })
      .onConflict((existing) => existing.column('id').doUpdateSet(copy))
      .execute()
  }

  /** Vendors' documents are at times a 403 or a web page. The copy stands in, and the next try waits a minute. */
  async function fallBack(id: string, error: unknown): Promise<void> {
    if (!(error instanceof DocumentError)) throw error
    const cause = error.cause instanceof Error ? error.cause.message : undefined
    log.warn({ host: new URL(id).host, cause }, `A client’s metadata document ${error.message}.`)
    const { numUpdatedRows } = await db
      .updateTable('clients')
      .set(error.withdrawn ? { fetchedAt: null } : { freshUntil: fromNow(FRESH_MS.least) })
      .where('id', '=', id)
      .where('source', '=', 'document')
      .where('fetchedAt', '>', fromNow(-LAST_GOOD_MS))
      .executeTakeFirst()
    if (numUpdatedRows > 0 && !error.withdrawn) return
    const advice = `Its metadata document at ${new URL(id).host} ${error.message}. Try again later, or tell the client’s maker.`
    throw new PageError(400, 'This client’s details cannot be read', advice)
  }

  /** Anonymous callers share one allowance. Past it a person signs in and has their own, so a flood locks nobody out. */
  async function charge(signIn: SignIn): Promise<void> {
    if (overLimit('anonymous') && overLimit(`account ${(await signIn()).account.id}`))
      throw new PageError(429, 'Too many new clients', 'Wait a minute, then start again from your AI client.')
  }

  async function isDue(id: string): Promise<boolean> {
    const row = await db
      .selectFrom('clients')
      .select(['source', 'freshUntil', 'blockedAt'])
      .where('id', '=', id)
      .executeTakeFirst()
    return !row?.blockedAt && !(row?.source === 'document' && row.freshUntil && row.freshUntil > now())
  }

  /** It asks again, since another request's update may have ended after this request's first look. */
  async function updateIfDue(id: string): Promise<void> {
    if (await isDue(id)) await save(id).catch((error) => fallBack(id, error))
  }

  return async (id, signIn) => {
    if (!(await isDue(id))) return
    if (!underWay.has(id)) await charge(signIn)
    const update = underWay.get(id) ?? updateIfDue(id).finally(() => underWay.delete(id))
    underWay.set(id, update)
    return update
  }
}
