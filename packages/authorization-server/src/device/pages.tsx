import { digest } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import { perMinute } from '@roomkey/http'
import { Heading, type Page, PageError, queryOf, Redirect, type Visitor, type Web } from '@roomkey/web'
import { z } from 'zod'
import type { AuthorizationRequest } from '../authorize/request.js'
import type { Clients } from '../clients/clients.js'
import { isProven, vouchFor } from '../clients/vouch.js'
import { servedResource } from '../resource-parameter.js'
import { decideRequest, findRequest, tidyUserCode } from './requests.js'

const ANSWER_PATH = '/device/answer'
/** RFC 8628 §5.1. Only someone who is signed in can guess at all. */
const GUESSES_A_MINUTE = 10

const ANSWERS = {
  approved: [
    'This code was approved',
    'Go back to your device, which connects by itself in a few seconds. You can close this page.',
  ],
  denied: ['The device was not connected', 'It has been told that you did not approve. You can close this page.'],
  lapsed: ['This code has expired', 'Nothing was approved. Start again on your device.'],
} as const

/** Reads what a device asked for, by the code that the person typed, as a request for the same consent as any other. */
export type ReadDeviceRequest = (query: URLSearchParams, visitor: Visitor) => Promise<AuthorizationRequest>

function entryPage(core: Core): Page {
  const title = 'Connect a device'
  const body = (
    <>
      <Heading title={title}>Type the code that your own device shows. Never use one that somebody sent you.</Heading>
      <form method="get" action={core.url('/authorize')}>
        <label class="field">
          Code
          <input
            name="user_code"
            required
            maxLength={40}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
        </label>
        <button type="submit" class="primary">
          Continue
        </button>
      </form>
    </>
  )
  return { title, body }
}

/** RFC 8628 §3.3: the page that takes a code, and the one where consent ends, in place of a client's redirect. */
export function devicePages(core: Core, { pages, send }: Web, clients: Clients): ReadDeviceRequest {
  const overLimit = perMinute(GUESSES_A_MINUTE, core.now)
  const again = <a href={core.url('/device')}>Type it again</a>

  pages.get('/device', async (_, reply) => send(reply, entryPage(core)))

  // `state` is the request's id, which only those who have its code ever see.
  pages.get(ANSWER_PATH, async (request, reply) => {
    const query = queryOf(request)
    const id = z.guid().safeParse(query.get('state')).data
    if (id && query.has('error')) await decideRequest(core.db, id, 'denied', core.now())
    const found = id ? await findRequest(core.db, { id }) : undefined
    if (found && !found.decision && found.expiresAt > core.now()) throw new Redirect(core.url('/device'))
    const [title, text] = ANSWERS[found?.decision ?? 'lapsed']
    return send(reply, { title, body: <Heading title={title}>{text}</Heading> })
  })

  return async (query, visitor) => {
    if (overLimit(visitor.account.id, 0)) throw new PageError(429, 'Too many wrong codes', ['Wait a minute. ', again])
    // Counted first and given back, so that guesses in parallel cannot slip past the limit.
    overLimit(visitor.account.id)
    const userCode = tidyUserCode(query.get('user_code') ?? '')
    const found = await findRequest(core.db, { userCodeHash: digest(userCode) })
    const client = found && (await clients.resolve(found.clientId, async () => visitor))
    if (!found || !client || !clients.mayUseDevice(client)) {
      throw new PageError(404, 'No device is waiting with this code', [
        'Check it against your device, or start again there. ',
        again,
      ])
    }
    overLimit(visitor.account.id, -1)
    const redirectUri = core.url(ANSWER_PATH)
    if (found.decision || found.expiresAt <= core.now()) throw new Redirect(`${redirectUri}?state=${found.id}`)

    const resource = servedResource(core.settings, found.resource ?? query.getAll('resource'))
    if (!resource) throw new PageError(400, 'There is nothing to connect to at that URL', again)
    return {
      // With no redirect, anyone can use a public client's id. So its name is shown as unverified.
      client: { ...client, vouchedBy: isProven(client) ? vouchFor(client, redirectUri) : undefined },
      redirectUri,
      state: found.id,
      challenge: found.hash,
      scopes: found.scopes,
      resource,
      device: { id: found.id, userCode },
    }
  }
}
