import type { Account } from '@roomkey/directory'
import type { Facts, Terms } from '@roomkey/grants'
import type { Resource } from '@roomkey/resource'
import type { ComponentChildren } from 'preact'

/** What the person has picked so far. */
export interface Picks {
  /** The fields that pick a target, with a button that posts `decision=review`. They go inside consent's form. */
  readonly controls?: ComponentChildren
  /** Absent until there is something to approve. */
  readonly picked?: {
    readonly terms: Terms
    /** The one reading of the directory that `shown` was made from. The grant is bound to the same one. */
    readonly facts: Facts
    /** Everything that `details` shows, as JSON. If it differs on approval, the person reviews again. */
    readonly shown?: unknown
    /** Why this form cannot be approved, such as a box that was never offered. */
    readonly problem?: string | undefined
    /** Further boxes to tick. `keepTicks` is set only when the very same review is shown again. */
    details?(keepTicks: boolean): ComponentChildren
  }
}

/** The part of consent that is particular to one type of connection. `form` is empty on the first showing. */
export type Picker = (asked: {
  readonly account: Account
  readonly clientId: string
  readonly resource: Resource
  readonly form: URLSearchParams
}) => Promise<Picks>
