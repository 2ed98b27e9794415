import type { Db } from '@roomkey/db'
import type { Account } from '@roomkey/directory'

/** A form that was not acted on, because the person had to sign in first. Its fields travel in the page's address. */
export interface Interrupted {
  /** Where it posted to, less the prefix. */
  readonly route: string
  readonly form: URLSearchParams
}

/** A form that was refused. It travels in the page's address too. */
export interface Refused {
  readonly status: number
  readonly message: string
  readonly form: URLSearchParams
}

/** A signed-in person, at a page. */
export interface Visitor {
  readonly account: Account
  /** Goes into each of their forms; see `Form`. */
  readonly formToken: string
  /** Where a form posts to sign out, with an optional `next` to come back to. Absent where the host keeps the sign-in. */
  readonly signOutUrl: string | undefined
  /** Signs values so that only this browser, under this sign-in, can bring them back. */
  sign(...values: unknown[]): string
  /** Like `sign`, but it still holds once the same account has signed in again in this browser. */
  stamp(...values: unknown[]): string
  /** With `keepForm`: the fields that were posted on the way to this showing of the page. They decide nothing. */
  readonly keptForm: URLSearchParams
  /** The page must say that this was not done, and offer it again as it was filled in. */
  readonly interrupted: Interrupted | undefined
  /** The page must say why, and offer the form again as it was filled in. */
  readonly refused: Refused | undefined
  /**
   * On a POST: does what the form asks. If that throws an `HttpError` below 500, the browser is sent to `page`, by default
   * this one, which gets it as `refused`. Answering the POST itself would have Reload and Back ask to send it again.
   */
  attempt<Result>(work: () => Promise<Result>, page?: string): Promise<Result>
  /** On a POST: where to redirect to, so that this page is shown with the form as its `keptForm`. */
  showAgain(): Promise<string>
  /**
   * Comes first in a transaction that gives out access. A sign-out then either waits for it, and so finds what it
   * made, or has already happened, and the person is sent to sign in.
   */
  holdSignIn(transaction: Db): Promise<void>
}
