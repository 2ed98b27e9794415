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
      method text not null,
      expires_at timestamptz not null
    );
    create index on roomkey.sessions (account_id);

    -- The account may be in a host's own directory, so nothing here refers to roomkey.accounts.
    create table roomkey.identities (
      account_id text primary key,
      issuer text not null,
      subject text not null,
      unique (issuer, subject)
    );

    create table roomkey.sign_in_trips (
      hash text primary key,
      browser_hash text not null,
      next text not null,
      expires_at timestamptz not null
    );

    create table roomkey.sign_in_confirmations (
      session_hash text not null references roomkey.sessions on delete cascade,
      page_hash text not null,
      shown boolean not null,
      expires_at timestamptz not null,
      primary key (session_hash, page_hash)
    );

    create table roomkey.sign_in_attempts (
      key text primary key,
      count integer not null,
      expires_at timestamptz not null
    );
  `.execute(db)
}
