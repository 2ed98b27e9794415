import { type RawBuilder, sql } from 'kysely'

/** How long a step may take beyond its own time before the sweeper takes its process for dead. */
export const SLACK_MS = 15_000

/** SQL for the end of a lease. It goes by Postgres's clock, since replicas need not agree on the time. */
export const leaseOf = (ms: string): string => `now() + (${ms}) * interval '1 millisecond'`

/** The lease of a run that the host has accepted: the time that it may stay silent. */
export function silenceLease(seconds?: number): RawBuilder<Date> {
  return sql`now() + ${seconds ?? sql`silence_seconds`} * interval '1 second'`
}
