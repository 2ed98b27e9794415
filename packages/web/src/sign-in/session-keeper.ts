import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { formOf, queryOf } from '../forms.js'
import type { SendPage } from '../layout.js'
import { Redirect } from '../page-errors.js'
import type { BrowserState } from './browser.js'
import { useConfirmation } from './confirmations.js'
import { type Failure, signInPage } from './pages.js'
import { signInByPassword } from './passwords.js'
import type { Provider } from './provider.js'
import { providerRoutes, START_PATH } from './provider-routes.js'
import { endSession, holdSession, type Method, readSession } from './sessions.js'
import type { Keeper } from './visitor.js'
import { wayBack, withNext } from './way-back.js'

interface Ways {
  readonly passwords: boolean
  readonly provider: Provider | undefined
}

/** Roomkey keeps the sign-in, as a session that a password or a provider began. */
export function sessionKeeper(pages: FastifyInstance, send: SendPage, browser: BrowserState, ways: Ways): Keeper {
  const core = pages.roomkey
  const { passwords, provider } = ways
  const methods: Method[] = [...(passwords ? (['password'] as const) : []), ...(provider ? [provider.method] : [])]

  function showWays(request: FastifyRequest, reply: FastifyReply, failure?: Failure): FastifyReply {
    const afresh = queryOf(request).has('afresh')
    const url = withNext(core, START_PATH, wayBack(request), afresh ? { afresh: '' } : {})
    if (!passwords && !afresh) return reply.redirect(url, 303)
    const form = { token: browser.signer(request, reply)('form'), email: formOf(request).get('email') ?? '' }
    const password = passwords ? form : undefined
    return send(reply, signInPage({ password, provider: provider && { label: provider.label, url }, failure }))
  }

  pages.get('/sign-in', async (request, reply) => showWays(request, reply))

  if (provider) providerRoutes(pages, browser, provider)

  if (passwords) {
    pages.post('/sign-in', async (request, reply) => {
      browser.checkForm(request, browser.signer(request, reply)('form'))
      const form = formOf(request)
      const attempt = { email: form.get('email') ?? '', password: form.get('password') ?? '', ip: request.ip }
      const outcome = await signInByPassword(core, attempt, browser.read(request, 'session'))
      if (typeof outcome === 'string') return showWays(request, reply, outcome)

      browser.write(reply, 'session', outcome.session)
      return reply.redirect(wayBack(request), 303)
    })
  }

  pages.post('/sign-out', async (request, reply) => {
    browser.checkForm(request, browser.signer(request, reply)('form'))
    await endSession(core.db, browser.read(request, 'session'))
    browser.write(reply, 'session', '')
    // Going straight on would have the provider sign the same account in again, unseen.
    const next = wayBack(request)
    return reply.redirect(provider ? withNext(core, '/sign-in', next, { afresh: '' }) : next, 303)
  })

  return {
    signInUrl: (next) => withNext(core, '/sign-in', next),
    signOutUrl: core.url('/sign-out'),
    hold: (request, transaction) => holdSession(transaction, browser.read(request, 'session') ?? ''),

    async account(request, authorizing) {
      const token = browser.read(request, 'session')
      const session = token && (await readSession(core, token, methods))
      if (!session) return undefined
      if (authorizing && session.method !== 'password' && !(await useConfirmation(core, token, request))) {
        throw new Redirect(withNext(core, START_PATH, request.url))
      }
      return session.account
    },
  }
}
