import { type Kysely, sql } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table roomkey.clients (
      id text primary key,
      name text,
      redirect_uris text[] not null,
      secret_hash text,
      created_at timestamptz not null,
      first_grant_at timestamptz,
      blocked_at timestamptz
    );
    create index on roomkey.clients (created_at) where first_grant_at is null;

    -- Room on each page lets a rotation rewrite its row without touching the indexes.
    create table roomkey.grants (
      id uuid primary key default gen_random_uuid(),
      account_id text not null,
      client_id text references roomkey.clients,
      resource text not null,
      type text not null,
      kind text,
      target_id text,
      selection jsonb,
      scopes text[] not null,
      binding text,
      account_since text,
      member_since text,
      token_hash text,
      label text,
      generation integer not null default 0,
      created_at timestamptz not null,
      rotated_at timestamptz,
      expires_at timestamptz,
      ended_at timestamptz,
      end_reason text
    ) with (fillfactor = 85);
    create index on roomkey.grants (account_id, created_at);
    create index on roomkey.grants (target_id, created_at);
    create index on roomkey.grants (client_id);
    create unique index on roomkey.grants (token_hash) where token_hash is not null;

    -- Apart from grants, so that apps/mcp needs no right to change one.
    create table roomkey.grant_uses (
      grant_id uuid primary key references roomkey.grants on delete cascade,
      used_at timestamptz not null
    );

    create table roomkey.codes (
      hash text primary key,
      grant_id uuid not null references roomkey.grants on delete cascade,
      redirect_uri text not null,
      challenge text not null,
      expires_at timestamptz not null,
      used_at timestamptz
    );
    create index on roomkey.codes (grant_id);

    create table roomkey.signing_keys (
      kid text primary key,
      public_jwk jsonb not null,
      created_at timestamptz not null,
      signs_from timestamptz not null,
      withdrawn_at timestamptz
    );

    create table roomkey.sealed_secrets (
      name text primary key,
      sealed text not null
    );

    create table roomkey.audit (
      id bigint generated always as identity primary key,
      time timestamptz not null,
      event text not null,
      grant_id uuid,
      account_id text,
      kind text,
      project_id text,
      workspace_id text,
      access text,
      reason text,
      tool text,
      action text,
      outcome text
    );
    create index on roomkey.audit (kind, project_id, id) where project_id is not null;
    create index on roomkey.audit (workspace_id, id) where workspace_id is not null;
    create index on roomkey.audit (kind, project_id, id) where reason = 'project_deleted';
    create index on roomkey.audit (account_id, id) where account_id is not null;
    create index on roomkey.audit (grant_id, id) where grant_id is not null;
    create index on roomkey.audit (time);
  `.execute(db)
}
