import cookie from '@fastify/cookie'
import { hideRoutes } from '@roomkey/http'
import { parseSettings } from '@roomkey/settings'
import type { FastifyInstance } from 'fastify'
import fp from 'fastify-plugin'
import { z } from 'zod'
import { type Branding, brandingSchema } from './branding.js'
import { errorPage } from './error-page.js'
import { pageSender, type SendPage } from './layout.js'
import { Redirect } from './page-errors.js'
import { mountSignIn } from './sign-in/mount.js'
import { signInSettings } from './sign-in/settings.js'
import type { RequireVisitor } from './sign-in/visitor.js'
import { Card, Heading } from './structure.js'

export const webSettings = z.object({ ...signInSettings.shape, branding: brandingSchema })

export interface Web {
  /** Add pages here: the routes take forms, and turn every error into a page. */
  readonly pages: FastifyInstance
  readonly branding: Branding
  readonly send: SendPage
  readonly requireVisitor: RequireVisitor
}

declare module 'fastify' {
  interface FastifyInstance {
    readonly roomkeyWeb: Web
  }
}

const FORM_BYTES = 256 * 1024

function servePages(pages: FastifyInstance, send: SendPage): void {
  pages.removeAllContentTypeParsers()
  pages.addContentTypeParser<string>(
    'application/x-www-form-urlencoded',
    { parseAs: 'string', bodyLimit: FORM_BYTES },
    (_, text, done) => done(null, new URLSearchParams(text)),
  )
  hideRoutes(pages)
  pages.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'))
  pages.setErrorHandler((error, _, reply) => {
    if (error instanceof Redirect) return reply.redirect(error.location, 303)
    const { status, title, advice, visitor } = errorPage(error, reply)
    const message = <Heading title={title}>{advice}</Heading>
    return send(reply, { status, title, visitor, body: visitor ? <Card>{message}</Card> : message })
  })
}

/** Layout, forms and sign-in for every page, as `app.roomkeyWeb`. */
export const web = fp<z.input<typeof webSettings>>(
  async (app, options) => {
    const settings = parseSettings(webSettings, options)
    const send = pageSender(settings.branding)
    await app.register(
      async (pages) => {
        // Registering it twice throws, so a host's own is used where there is one.
        if (!pages.hasDecorator('parseCookie')) await pages.register(cookie)
        servePages(pages, send)
        const requireVisitor = await mountSignIn(pages, send, settings)
        app.decorate('roomkeyWeb', { pages, branding: settings.branding, send, requireVisitor })
      },
      { prefix: app.roomkey.settings.prefix },
    )
  },
  { name: '@roomkey/web', dependencies: ['@roomkey/grants'] },
)
