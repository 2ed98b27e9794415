import { Form } from '../controls.js'
import type { Page } from '../layout.js'
import { PageError } from '../page-errors.js'
import { Heading, Notice } from '../structure.js'
import { THROTTLE_MINUTES } from './throttle.js'

const FAILURES = {
  wrong: { status: 401, text: 'That email and password do not match an active account.' },
  throttled: { status: 429, text: `Too many failed attempts. Wait ${THROTTLE_MINUTES} minutes, then try again.` },
}
export type Failure = keyof typeof FAILURES

interface Ways {
  readonly password: { readonly token: string; readonly email: string } | undefined
  readonly provider: { readonly label: string; readonly url: string } | undefined
  readonly failure: Failure | undefined
}

export function signInPage({ password, provider, failure }: Ways): Page {
  return {
    title: 'Sign in',
    ...(failure && { status: FAILURES[failure].status }),
    body: (
      <>
        <Heading title="Sign in">Use your account to continue.</Heading>
        {failure && <Notice>{FAILURES[failure].text}</Notice>}
        {provider && (
          <p>
            <a class="button primary" href={provider.url}>
              Continue with {provider.label}
            </a>
          </p>
        )}
        {password && (
          <Form token={password.token}>
            <label class="field">
              Email
              <input name="email" type="email" autocomplete="username" required value={password.email} />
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
      </>
    ),
  }
}

export function incompletePage(again: string): PageError {
  return new PageError(
    401,
    'The sign-in did not complete',
    <>
      It was cancelled, took too long, or began in another browser, or cookies are blocked.{' '}
      <a href={again}>Try again</a>
    </>,
  )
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
