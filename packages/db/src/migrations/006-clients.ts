import { type Kysely, sql } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table roomkey.clients
      add source text not null default 'registration',
      add needs_assertion boolean not null default false,
      add public_keys jsonb,
      add fetched_at timestamptz,
      add fresh_until timestamptz;

    create table roomkey.client_assertions (
      hash text primary key,
      expires_at timestamptz not null
    );
    create index on roomkey.client_assertions (expires_at);
  `.execute(db)
}
