import { perMinute, tooManyRequests } from '@roomkey/http'
import type { FastifyInstance } from 'fastify'
import { queryOf } from '../forms.js'
import { activeAccount } from './accounts.js'
import type { BrowserState } from './browser.js'
import { confirm } from './confirmations.js'
import { incompletePage, noAccountPage, offeringCancel } from './pages.js'
import { AnswerRefused, CALLBACK_PATH, type Provider } from './provider.js'
import { rememberedRequest, rememberRequest } from './remembered-request.js'
import { startSession } from './sessions.js'
import { beginTrip, endTrip } from './trips.js'
import { wayBack, withNext } from './way-back.js'

export const START_PATH = '/sign-in/start'

/** Anyone can begin a trip, and each is a row. */
const TRIPS_A_MINUTE = 600

/** To the host and back. Every failure on the way back ends in a page, so that nothing can loop. */
export function providerRoutes(pages: FastifyInstance, browser: BrowserState, provider: Provider): void {
  const core = pages.roomkey
  const overLimit = perMinute(TRIPS_A_MINUTE, core.now)

  pages.get(START_PATH, async (request, reply) => {
    const next = wayBack(request)
    return offeringCancel(reply, next, async () => {
      const wait = overLimit(request.ip)
      if (wait) throw tooManyRequests(wait)
      const trip = await beginTrip(core, browser.identify(request, reply), next)
      rememberRequest(browser, reply, trip.state, next)
      return reply.redirect((await provider.address(trip, queryOf(request).has('afresh'))).href, 303)
    })
  })

  pages.get(CALLBACK_PATH, async (request, reply) => {
    const answer = queryOf(request)
    const state = provider.stateOf(answer) ?? ''
    const remembered = rememberedRequest(browser, request, state)
    const trip = await offeringCancel(reply, remembered, () =>
      endTrip(core, browser.read(request, 'browser') ?? '', state),
    )
    const next = trip?.next ?? remembered ?? core.url('/')
    const again = withNext(core, '/sign-in', next, { afresh: '' })
    function refuse(error: unknown): never {
      if (!(error instanceof AnswerRefused)) throw error
      request.log.warn(`The answer of signIn.${provider.method} was refused: ${error.message}`)
      throw incompletePage(`The answer from ${provider.label} signs nobody in: ${error.message}.`, again)
    }

    return offeringCancel(reply, next, async () => {
      if (!trip) refuse(new AnswerRefused('it is malformed, used or for another browser, or cookies are blocked'))
      if (trip.late) refuse(new AnswerRefused('it came too late'))
      const { accountId, subject, unknownBecause } = await provider.identify(answer, trip).catch(refuse)
      const account = accountId && (await activeAccount(core, accountId))
      if (!account) {
        const cause = accountId ? 'the directory has no active account with that id' : unknownBecause
        request.log.warn(`The answer of signIn.${provider.method} names no account: ${cause}`)
        throw noAccountPage({ again, subject })
      }

      const session = await startSession(core, account, provider.method, browser.read(request, 'session'))
      await confirm(core, session, trip.next)
      browser.write(reply, 'session', session)
      if (remembered) browser.write(reply, 'request', '')
      return reply.redirect(trip.next, 303)
    })
  })
}
