import type { ComponentChildren } from 'preact'

/** Thrown to answer with a page that says what happened and what to do. */
export class PageError extends Error {
  constructor(
    readonly status: number,
    readonly title: string,
    readonly advice: ComponentChildren,
  ) {
    super(title)
  }
}

/** Thrown to send the browser elsewhere, such as to sign in. */
export class Redirect extends Error {
  constructor(readonly location: string) {
    super('See other')
  }
}
