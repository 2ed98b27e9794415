import type { FastifyReply } from 'fastify'
import type { VNode } from 'preact'
import { Form } from '../controls.js'
import { withWayOn } from '../error-page.js'
import type { Page } from '../layout.js'
import { PageError } from '../page-errors.js'
import { Heading, Notice } from '../structure.js'
import { THROTTLE_MINUTES } from './throttle.js'
import { cancelUrl } from './way-back.js'

const FAILURES = {
  wrong: { status: 401, text: 'That email and password do not match an active account.' },
  throttled: { status: 429, text: `Too many failed attempts. Wait ${THROTTLE_MINUTES} minutes, then try again.` },
}
export type Failure = keyof typeof FAILURES

interface Ways {
  readonly password: { readonly token: string; readonly email: string } | undefined
  readonly provider: { readonly label: string; readonly url: string } | undefined
  readonly failure: Failure | null
  readonly cancel: string | undefined
}

const cancelLink = (href: string | undefined): VNode | null =>
  href ? <a href={href}>Return to your AI client</a> : null

/** A step of signing in on the way to `next`. If that is a client's request, each error page leads back to the client. */
export function offeringCancel<Result>(
  reply: FastifyReply,
  next: string | undefined,
  step: () => Promise<Result>,
): Promise<Result> {
  const link = cancelLink(cancelUrl(reply.server.roomkey, next))
  return withWayOn(reply, link && <small>{link}</small>, step)
}

export function signInPage({ password, provider, failure, cancel }: Ways): Page {
  return {
    title: 'Sign in',
    ...(failure && { status: FAILURES[failure].status }),
    body: (
      <>
        <Heading title="Sign in">Use your account to continue.</Heading>
        {failure && <Notice>{FAILURES[failure].text}</Notice>}
        {provider && (
          <a class="button primary" href={provider.url}>
            Continue with {provider.label}
          </a>
        )}
        {password && (
          <Form token={password.token}>
            <label class="field">
              Email
              {/* With type="email", a browser refuses an address such as büro@example.com. */}
              <input
                name="email"
                inputMode="email"
                autocomplete="username"
                autocapitalize="none"
                spellcheck={false}
                required
                value={password.email}
              />
            </label>
            <label class="field">
              Password
              <input name="password" type="password" autocomplete="current-password" required />
            </label>
            <button type="submit" class={provider ? undefined : 'primary'}>
              Sign in
            </button>
          </Form>
        )}
        {cancelLink(cancel)}
      </>
    ),
  }
}

export function incompletePage(cause: string, again: string): PageError {
  return new PageError(401, 'The sign-in did not complete', [cause, ' ', <a href={again}>Try again</a>])
}

export function outOfDatePage(page: URL): PageError {
  const cause = 'Nothing was done. It was opened under another sign-in, or cookies are blocked. '
  return new PageError(403, 'This form is out of date', [cause, <a href={page.href}>Open the page again</a>])
}

/** For a person whom the host vouches for. Sending them straight to sign in again would only loop. */
export function noAccountPage({ again, subject }: { again?: string; subject?: string | undefined } = {}): PageError {
  return new PageError(
    403,
    'This sign-in has no account here',
    <>
      You are signed in, but not as an active account of this product. Ask an administrator
      {subject && (
        <>
          , who will need your subject, <code>{subject}</code>
        </>
      )}
      . {again && <a href={again}>Use another account</a>}
    </>,
  )
}
