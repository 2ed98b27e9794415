import { type Kysely, sql } from 'kysely'

/** What the clean-up looks rows up by, where a table is large and most of it is kept. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create index on roomkey.audit (time) where event in ('refused', 'denied');
    create index on roomkey.sessions (expires_at);
    create index on roomkey.sign_in_attempts (expires_at);
    create index on roomkey.sign_in_trips (expires_at);
  `.execute(db)
}
