import { createHmac } from 'node:crypto'
import { newSecret, sameSecret } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import { deriveKey } from '@roomkey/settings'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { formOf } from '../forms.js'
import { outOfDatePage } from './pages.js'
import { pageOfForm } from './way-back.js'

type CookieName = 'browser' | 'session' | 'request'
type Signer = (...values: unknown[]) => string

/** Whether the browser itself says that one of Roomkey's pages sent this. A webview says so with `Origin: null`. */
export function isFromOwnPage({ headers, server }: FastifyRequest): boolean {
  const { origin, 'sec-fetch-site': site } = headers
  return origin === server.roomkey.settings.publicUrl || (origin === 'null' && site === 'same-origin')
}

/** Not every browser says where a form comes from. Then the form's token decides alone. */
function isFromUnknownPage({ headers: { origin, 'sec-fetch-site': site } }: FastifyRequest): boolean {
  return origin === undefined || (origin === 'null' && site === undefined)
}

/** A browser that sends no `Origin` may still name the page. */
export function isReferredByOwnPage(request: FastifyRequest): boolean {
  return isFromUnknownPage(request) && (request.headers.referer ?? '').startsWith(request.server.roomkey.url('/'))
}

/** What Roomkey keeps in a browser, and what it ties to that browser. */
export interface BrowserState {
  read(request: FastifyRequest, name: CookieName): string | undefined
  /** An empty value removes the cookie. */
  write(reply: FastifyReply, name: CookieName, value: string): void
  /** This browser's own secret, which is set if it has none. */
  identify(request: FastifyRequest, reply: FastifyReply): string
  /** Signs values for this browser and its present sign-in alone. */
  signer(request: FastifyRequest, reply: FastifyReply): Signer
  /** Signs values for this browser, whoever is signed in. */
  stamper(request: FastifyRequest, reply: FastifyReply): Signer
  /** Refuses a POST that did not come from a form that this browser was shown. */
  checkForm(request: FastifyRequest, token: string): void
}

export function browserState({ settings: { publicUrl } }: Core, secret: string): BrowserState {
  const key = deriveKey(secret, 'forms')
  const secure = publicUrl.startsWith('https:')
  // Cookies ignore ports, so without https the port keeps two local deployments apart.
  const nameOf = (name: CookieName): string =>
    secure ? `__Host-roomkey_${name}` : `roomkey_${name}_${new URL(publicUrl).port}`

  const signerFor =
    (...holder: unknown[]): Signer =>
    (...values) =>
      createHmac('sha256', key)
        .update(JSON.stringify([holder, values]))
        .digest('base64url')
  /** A request may ask more than once before its new cookie has reached the browser. */
  const newcomers = new WeakMap<FastifyRequest, string>()

  const state: BrowserState = {
    read: (request, name) => request.server.parseCookie(request.headers.cookie ?? '')[nameOf(name)],

    write(reply, name, value) {
      const attributes = { path: '/', httpOnly: true, sameSite: 'lax', secure, ...(!value && { maxAge: 0 }) } as const
      // `setCookie` would add whatever defaults a host has given its own @fastify/cookie, such as a domain.
      reply.header('set-cookie', reply.server.serializeCookie(nameOf(name), value, attributes))
    },

    identify(request, reply) {
      const known = state.read(request, 'browser') || newcomers.get(request)
      if (known) return known
      const browser = newSecret('rkb')
      newcomers.set(request, browser)
      state.write(reply, 'browser', browser)
      return browser
    },

    signer: (request, reply) => signerFor(state.identify(request, reply), state.read(request, 'session')),
    stamper: (request, reply) => signerFor(state.identify(request, reply)),

    checkForm(request, token) {
      const mayBeOwn = isFromOwnPage(request) || isFromUnknownPage(request)
      if (!mayBeOwn || !sameSecret(formOf(request).get('csrf') ?? '', token)) throw outOfDatePage(pageOfForm(request))
    },
  }
  return state
}
