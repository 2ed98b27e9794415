import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { Form, Notice } from '../components.js'
import { formOf, queryOf } from '../forms.js'
import type { SendPage } from '../layout.js'
import type { BrowserState } from './browser.js'
import { checkPassword } from './passwords.js'
import { endSession, startSession } from './sessions.js'
import { THROTTLE_MINUTES } from './throttle.js'

const FAILURES = {
  wrong: { status: 401, text: 'That email and password do not match an active account.' },
  throttled: { status: 429, text: `Too many failed attempts. Wait ${THROTTLE_MINUTES} minutes, then try again.` },
}

export function signInRoutes(pages: FastifyInstance, send: SendPage, browser: BrowserState): void {
  const core = pages.roomkey

  /** Only ever one of Roomkey's own pages. */
  function wayBack(request: FastifyRequest): string {
    const next = URL.parse(formOf(request).get('next') ?? queryOf(request).get('next') ?? '', core.url('/'))
    return next?.href.startsWith(core.url('/')) ? next.href : core.url('/')
  }

  function showForm(request: FastifyRequest, reply: FastifyReply, failure?: keyof typeof FAILURES): FastifyReply {
    return send(reply, {
      title: 'Sign in',
      ...(failure && { status: FAILURES[failure].status }),
      body: (
        <Form token={browser.signer(request, reply)('form')}>
          <h1>Sign in</h1>
          {failure && <Notice>{FAILURES[failure].text}</Notice>}
          <label class="field">
            Email
            <input
              name="email"
              type="email"
              autocomplete="username"
              required
              value={formOf(request).get('email') ?? ''}
            />
          </label>
          <label class="field">
            Password
            <input name="password" type="password" autocomplete="current-password" required />
          </label>
          <button type="submit" class="primary">
            Sign in
          </button>
        </Form>
      ),
    })
  }

  pages.get('/sign-in', async (request, reply) => showForm(request, reply))

  pages.post('/sign-in', async (request, reply) => {
    browser.checkForm(request, browser.signer(request, reply)('form'))
    const form = formOf(request)
    const attempt = { email: form.get('email') ?? '', password: form.get('password') ?? '', ip: request.ip }
    const account = await checkPassword(core, attempt)
    if (typeof account === 'string') return showForm(request, reply, account)

    await endSession(core.db, browser.read(request, 'session'))
    browser.write(reply, 'session', await startSession(core, account))
    return reply.redirect(wayBack(request), 303)
  })

  pages.post('/sign-out', async (request, reply) => {
    browser.checkForm(request, browser.signer(request, reply)('form'))
    await endSession(core.db, browser.read(request, 'session'))
    browser.write(reply, 'session', '')
    return reply.redirect(wayBack(request), 303)
  })
}
