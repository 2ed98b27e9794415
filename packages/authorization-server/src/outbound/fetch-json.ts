import { lookup } from 'node:dns'
import { isIP, type LookupFunction } from 'node:net'
import { buildConnector, Client, errors } from 'undici'
import type { AddressRule } from './address.js'

const LIMITS = { bytes: 32 * 1024, ms: 5000 }

/** Why a document cannot be used. Its message is shown to the person, and ends the sentence "It …". */
export class DocumentError extends Error {
  constructor(
    message: string,
    /** The publisher took it down, so an earlier copy must not stand in for it. */
    readonly withdrawn = false,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

export type FetchJson = (url: string) => Promise<{ json: unknown; cacheControl: string }>

/** The rule sees the very addresses that the socket is given, so a name cannot pass with one and then lead to another. */
function guardedConnector(mayDial: AddressRule): buildConnector.connector {
  const refused = (): Error => new Error('The host has no public address.')
  const guardedLookup: LookupFunction = (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found = []) => {
      const addresses = found.filter(({ address }) => mayDial(address))
      done(error ?? (addresses.length > 0 ? null : refused()), addresses)
    })
  const connect = buildConnector({ lookup: guardedLookup, autoSelectFamily: true, timeout: LIMITS.ms })
  // Node looks up no IP literal.
  return (target, done) =>
    isIP(target.hostname) && !mayDial(target.hostname) ? done(refused(), null) : connect(target, done)
}

function explain(cause: unknown): DocumentError {
  if (cause instanceof DocumentError) return cause
  if (cause instanceof SyntaxError) return new DocumentError('is not JSON')
  if (cause instanceof errors.ResponseExceededMaxSizeError) return new DocumentError(`is over ${LIMITS.bytes} bytes`)
  // One message for the rest, or the page would tell which names exist inside the network.
  return new DocumentError(`could not be fetched from a public address within ${LIMITS.ms / 1000} seconds`, false, {
    cause,
  })
}

/** GETs JSON from a stranger's https URL: no redirect, no credentials, and bounded in size and time. */
export function jsonFetcher(mayDial: AddressRule): FetchJson {
  const connect = guardedConnector(mayDial)
  return async (address) => {
    const { origin, pathname, search } = new URL(address)
    const client = new Client(origin, { connect, maxResponseSize: LIMITS.bytes })
    const deadline = setTimeout(() => void client.destroy(new Error('The time ran out.')), LIMITS.ms)
    try {
      const { statusCode, headers, body } = await client.request({
        method: 'GET',
        path: pathname + search,
        headers: { accept: 'application/json', 'user-agent': 'Roomkey' },
      })
      if (statusCode === 200) return { json: await body.json(), cacheControl: String(headers['cache-control'] ?? '') }
      body.on('error', () => {})
      throw new DocumentError(`was answered with HTTP ${statusCode}`, statusCode === 404 || statusCode === 410)
    } catch (error) {
      throw explain(error)
    } finally {
      clearTimeout(deadline)
      await client.destroy()
    }
  }
}
