import type { Db } from '@roomkey/db'
import type { Account } from '@roomkey/directory'
import { HttpError } from '@roomkey/http'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { formOf, linkHere } from '../forms.js'
import { Redirect } from '../page-errors.js'
import type { Visitor } from '../visitor.js'
import { type BrowserState, isFromOwnPage, isReferredByOwnPage } from './browser.js'
import { keptForms } from './kept-form.js'
import { pageOfForm } from './way-back.js'

export interface VisitOptions {
  /** For a page that gives out access: the host is asked again each time it is opened. Its forms must post to its own URL. */
  readonly authorizing?: boolean
  /** For such a page whose form has steps: an interrupted one comes back as `keptForm`, and not as `interrupted`. */
  readonly keepForm?: boolean
  /** Thrown in place of the way to sign in. */
  readonly otherwise?: Error | undefined
}

/** Gives the visitor, or sends the browser to sign in and come back. On a POST it also checks the form's token. */
export type RequireVisitor = (request: FastifyRequest, reply: FastifyReply, options?: VisitOptions) => Promise<Visitor>

/** Whoever knows which account a browser is signed in as: Roomkey's sessions, or the host's hook. */
export interface Keeper {
  /** With `askAgain`, the host must have just vouched for the person. If not, it is asked, and returns to `askAgain()`. */
  account(request: FastifyRequest, askAgain?: () => string): Promise<Account | undefined>
  /** Spares the page's next step, at `address`, another trip to the host. Absent where the host is asked at every request. */
  carryOn?(request: FastifyRequest, address: string): Promise<void>
  /** Says whether the sign-in still stands, and keeps it so. Absent where Roomkey cannot end one. */
  hold?(request: FastifyRequest, transaction: Db): Promise<boolean>
  signInUrl(next: string): string
  readonly signOutUrl: string | undefined
}

export function visitorCheck(keeper: Keeper, browser: BrowserState): RequireVisitor {
  const { signOutUrl } = keeper
  const kept = keptForms(browser)
  return async (request, reply, { authorizing = false, keepForm = false, otherwise } = {}) => {
    const posted = request.method === 'POST'
    const withForm = (): string => kept.address(request, reply, formOf(request))
    function next(): string {
      if (!posted) return request.url
      if (keepForm) return isFromOwnPage(request) ? withForm() : request.url
      const page = authorizing ? new URL(linkHere(request)) : pageOfForm(request)
      return isFromOwnPage(request) || isReferredByOwnPage(request) ? kept.interrupt(request, reply, page) : page.href
    }
    const signInFirst = (): Error => otherwise ?? new Redirect(keeper.signInUrl(next()))
    async function showAgain(): Promise<string> {
      const address = withForm()
      await keeper.carryOn?.(request, address)
      return address
    }
    async function holdSignIn(transaction: Db): Promise<void> {
      if (keeper.hold && !(await keeper.hold(request, transaction))) throw signInFirst()
    }

    const account = await keeper.account(request, authorizing ? next : undefined)
    if (!account) throw signInFirst()

    const signer = browser.signer(request, reply)
    const sign = (...values: unknown[]): string => signer(account.id, ...values)
    // The signer covers Roomkey's session. Where the host keeps the sign-in there is none, so the account stands in.
    const formToken = signOutUrl ? signer('form') : sign('form')
    if (posted) browser.checkForm(request, formToken)
    const stamper = browser.stamper(request, reply)
    const stamp = (...values: unknown[]): string => stamper('account', account.id, ...values)
    const keptForm = keepForm ? kept.read(request, reply) : new URLSearchParams()
    const interrupted = posted ? undefined : kept.interrupted(request, reply)
    const refused = posted ? undefined : kept.refused(request, reply, account.id)
    const attempt: Visitor['attempt'] = (work, page = linkHere(request)) =>
      work().catch(async (error: unknown) => {
        if (!(error instanceof HttpError) || error.statusCode >= 500) throw error
        const address = kept.refuse(request, reply, account.id, new URL(page), error)
        await keeper.carryOn?.(request, address)
        throw new Redirect(address)
      })
    return {
      account,
      formToken,
      signOutUrl,
      sign,
      stamp,
      keptForm,
      interrupted,
      refused,
      attempt,
      showAgain,
      holdSignIn,
    }
  }
}
