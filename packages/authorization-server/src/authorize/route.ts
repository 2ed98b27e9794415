import type { Core } from '@roomkey/grants'
import { formOf, isFromOwnPage, queryOf, type Visitor, type Web, withWayOn } from '@roomkey/web'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { ComponentChildren } from 'preact'
import { isTrustedRedirect } from '../clients/vouch.js'
import { devicePages } from '../device/pages.js'
import { OAuthError } from '../errors.js'
import type { AuthorizationServer } from '../server.js'
import { answerConsent } from './answer.js'
import { badRequestPage, cancelPage, returnLink } from './pages/refusal.js'
import { resourcesPage } from './pages/resources.js'
import { type Asker, type AuthorizationRequest, readAsker, readRequest } from './request.js'
import { answerUrl, denialUrl } from './return-url.js'
import { showConsent } from './show.js'

const SIGNED_OUT = new Error('Nobody is signed in.')
const denies = (http: FastifyRequest): boolean => formOf(http).get('decision') === 'deny'

/**
 * `/authorize`: read the request, sign the person in, then show consent or take its answer. Nothing is stored until they
 * approve, so each step reads the request from its own URL again.
 */
export function authorizeRoute(core: Core, web: Web, { clients, pickers }: AuthorizationServer): void {
  const readDeviceRequest = clients.deviceFlow ? devicePages(core, web, clients) : undefined
  const signIn = (http: FastifyRequest, reply: FastifyReply): Promise<Visitor> =>
    web.requireVisitor(http, reply, { authorizing: true, keepForm: true })

  /** Deny gives nothing away. So it works even if the sign-in has run out since the page was shown, and then there is no visitor. */
  function whoDenies(http: FastifyRequest, reply: FastifyReply): Promise<Visitor | undefined> {
    const otherwise = isFromOwnPage(http) ? SIGNED_OUT : undefined
    return web
      .requireVisitor(http, reply, { otherwise })
      .catch((error) => (error === SIGNED_OUT ? undefined : Promise.reject(error)))
  }

  /** The way back to a client whose record is out of reach. It tells the client why (RFC 6749 §4.1.2.1). */
  function outageLink(query: URLSearchParams): ComponentChildren {
    const address = { redirectUri: query.get('redirect_uri') ?? '', state: query.get('state') }
    return clients.mayLinkInOutage(query.get('client_id') ?? '', address.redirectUri)
      ? returnLink(address, answerUrl(core, address, { error: 'temporarily_unavailable' }))
      : 'Or close this page, and connect again from your AI client.'
  }

  async function refuse(
    http: FastifyRequest,
    reply: FastifyReply,
    asker: Asker,
    error: OAuthError,
  ): Promise<FastifyReply> {
    const back = answerUrl(core, asker, { error: error.code, error_description: error.message })
    await core.audit.record({ event: 'refused', reason: error.code })
    // RFC 9700 §4.11.2: a browser is sent on unasked only to a trusted place, and only after sign-in.
    const page = badRequestPage(asker, error.message, back)
    if (!isTrustedRedirect(asker.client, asker.redirectUri)) throw page
    await web.requireVisitor(http, reply, { otherwise: page })
    return reply.redirect(back, 303)
  }

  async function ask(
    http: FastifyRequest,
    reply: FastifyReply,
    request: AuthorizationRequest,
    visitor: Visitor,
  ): Promise<FastifyReply> {
    const { resource } = request
    if (resource === 'unnamed') return web.send(reply, await resourcesPage(core, request, visitor, queryOf(http)))

    const consent = { request: { ...request, resource }, visitor, here: http.url, picker: pickers.get(resource.type) }
    const next =
      http.method === 'POST'
        ? await answerConsent(core, { ...consent, form: formOf(http) })
        : await showConsent(core, { ...consent, form: visitor.keptForm })
    return typeof next === 'string' ? reply.redirect(next, 303) : web.send(reply, next)
  }

  async function handler(http: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const query = queryOf(http)
    if (readDeviceRequest && query.has('user_code')) {
      // The sign-in comes first here, so that only somebody who is known can guess at codes.
      const visitor = await web.requireVisitor(http, reply, { keepForm: true, authorizing: !denies(http) })
      return ask(http, reply, await readDeviceRequest(query, visitor), visitor)
    }

    const findAsker = (): Promise<Asker> => readAsker(clients, query, () => signIn(http, reply))
    const asker = await withWayOn(reply, outageLink(query), findAsker, 500)
    const request = readRequest(core, asker, query)
    if (request instanceof OAuthError) return refuse(http, reply, asker, request)
    const denial = denialUrl(core, asker)
    if (query.has('cancel')) return web.send(reply, cancelPage(asker, denial))

    return withWayOn(reply, returnLink(asker, denial), async () => {
      const visitor = await (denies(http) ? whoDenies : signIn)(http, reply)
      if (visitor) return ask(http, reply, request, visitor)
      await core.audit.record({ event: 'denied', clientId: asker.client.id })
      return reply.redirect(denial, 303)
    })
  }

  web.pages.route({ method: ['GET', 'POST'], url: '/authorize', handler })
}
