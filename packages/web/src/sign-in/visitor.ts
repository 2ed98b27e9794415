import type { Account } from '@roomkey/directory'
import type { Core } from '@roomkey/grants'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { Redirect } from '../page-errors.js'
import type { BrowserState } from './browser.js'
import { accountOfSession } from './sessions.js'

/** A signed-in person, at a page. */
export interface Visitor {
  readonly account: Account
  /** Goes into each of their forms; see `Form`. */
  readonly formToken: string
  /** Where a form posts to sign out, with an optional `next` to come back to. Absent where the host keeps the sign-in. */
  readonly signOutUrl: string | undefined
  /** Signs values so that only this browser, under this sign-in, can bring them back. */
  sign(...values: unknown[]): string
}

export interface VisitOptions {
  /** Set by `/authorize`, for which a sign-in that the host keeps is asked for again. */
  readonly authorizing?: boolean
  /** Thrown in place of the way to sign in. */
  readonly otherwise?: Error
}

/** Gives the visitor, or sends the browser to sign in and come back. On a POST it also checks the form's token. */
export type RequireVisitor = (request: FastifyRequest, reply: FastifyReply, options?: VisitOptions) => Promise<Visitor>

export function visitorCheck(core: Core, browser: BrowserState): RequireVisitor {
  return async (request, reply, { otherwise } = {}) => {
    const account = await accountOfSession(core, browser.read(request, 'session'))
    if (!account) throw otherwise ?? new Redirect(core.url(`/sign-in?${new URLSearchParams({ next: request.url })}`))

    const signer = browser.signer(request, reply)
    const sign = (...values: unknown[]): string => signer(account.id, ...values)
    const formToken = signer('form')
    if (request.method === 'POST') browser.checkForm(request, formToken)
    return { account, formToken, signOutUrl: core.url('/sign-out'), sign }
  }
}
