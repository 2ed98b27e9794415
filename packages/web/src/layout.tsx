import { hash } from 'node:crypto'
import type { FastifyReply } from 'fastify'
import type { ComponentChildren } from 'preact'
import { render } from 'preact-render-to-string'
import type { Branding } from './branding.js'
import type { Visitor } from './sign-in/index.js'

export interface Page {
  readonly title: string
  readonly body: ComponentChildren
  readonly status?: number
  /** Given on the console's pages, which have navigation. The pages of the authorization flow have none. */
  readonly visitor?: Visitor
}

export type SendPage = (reply: FastifyReply, page: Page) => FastifyReply

const STYLE = `
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
body { max-width: 34rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
label { display: block; margin: .5rem 0 }
.notice { border-left: 4px solid; padding: .5rem 1rem }`

/**
 * No `form-action` and no COOP: Chromium applies the first to the redirect back to the client, and the second cuts off
 * clients that sign in through a popup.
 */
const HEADERS = {
  'content-security-policy': `default-src 'none'; style-src 'sha256-${hash('sha256', STYLE, 'base64')}'; base-uri 'none'; frame-ancestors 'none'`,
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'content-type': 'text/html; charset=utf-8',
}

export function pageSender(branding: Branding): SendPage {
  return (reply, { title, body, status = 200 }) => {
    const html = render(
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta name="viewport" content="width=device-width, initial-scale=1" />
          <title>{`${title} · ${branding.name}`}</title>
          <style dangerouslySetInnerHTML={{ __html: STYLE }} />
        </head>
        <body>
          <header>{branding.name}</header>
          <main>{body}</main>
        </body>
      </html>,
    )
    return reply.code(status).headers(HEADERS).send(`<!doctype html>${html}`)
  }
}
