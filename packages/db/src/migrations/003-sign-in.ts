import { type Kysely, sql } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table roomkey.passwords (
      account_id text primary key references roomkey.accounts on delete cascade,
      hash text not null
    );

    create table roomkey.sessions (
      hash text primary key,
      account_id text not null,
      account_since text,
      expires_at timestamptz not null
    );
    create index on roomkey.sessions (account_id);

    create table roomkey.sign_in_attempts (
      key text primary key,
      count integer not null,
      expires_at timestamptz not null
    );
  `.execute(db)
}
