import type { Generated } from 'kysely'

export interface MassEndingTables {
  /** Grants that have ended, but are too many to have been marked yet: a client's, an account's, a project's or a workspace's. */
  massEndings: {
    id: Generated<string>
    clientId: string | null
    accountId: string | null
    kind: string | null
    /** With no `kind`, it is a workspace's id. */
    projectId: string | null
    /** Grants that were made later are not meant. */
    madeUntil: Date
    reason: string
    actor: object | null
    at: Date
    /** Until then, by Postgres's clock, one replica is marking them. */
    leasedUntil: Generated<Date>
  }
}
