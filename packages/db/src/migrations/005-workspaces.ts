import { type Kysely, sql } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- Workspaces may be in a host's own directory, so nothing here refers to their tables.
    create table roomkey.ingest_tokens (
      id uuid primary key default gen_random_uuid(),
      hash text not null unique,
      workspace_id text not null,
      environment_id text not null,
      binding text not null,
      label text not null,
      created_at timestamptz not null
    );
    create index on roomkey.ingest_tokens (workspace_id, environment_id);

    create table roomkey.evidence_sources (
      id uuid primary key default gen_random_uuid(),
      binding text not null unique,
      workspace_id text not null,
      environment_id text not null,
      integration_id text not null
    );
    create index on roomkey.evidence_sources (workspace_id);

    create table roomkey.incidents (
      id uuid primary key default gen_random_uuid(),
      source_id uuid not null references roomkey.evidence_sources on delete cascade,
      key_hash text,
      kind text not null,
      method text not null,
      route text not null,
      status smallint,
      repair text not null default 'none',
      sample json not null,
      occurred_at timestamptz not null,
      received_at timestamptz not null
    );
    create index on roomkey.incidents (source_id, occurred_at, id);
    create index on roomkey.incidents (source_id, kind, occurred_at, id);
    create index on roomkey.incidents (source_id, status, occurred_at, id);
    create index on roomkey.incidents (source_id, route, occurred_at, id);
    create index on roomkey.incidents (source_id, repair, occurred_at, id);
    create unique index on roomkey.incidents (source_id, key_hash) where key_hash is not null;
    create index on roomkey.incidents (received_at);

    create table roomkey.replays (
      incident_id uuid primary key references roomkey.incidents on delete cascade,
      outcome text not null,
      sample json not null,
      replayed_at timestamptz not null
    );

    create table roomkey.proposals (
      incident_id uuid primary key references roomkey.incidents on delete cascade,
      title text not null,
      summary text not null,
      digest text not null,
      proposed_at timestamptz not null,
      approved_at timestamptz,
      approved_by text
    );

    -- An incident repeats its proposal's state, so that a page of those in one state comes from an index.
    create function roomkey.note_repair() returns trigger language plpgsql as $$ begin
      update roomkey.incidents
      set repair = case when tg_op = 'DELETE' then 'none' when new.approved_at is null then 'proposed' else 'approved' end
      where id = coalesce(new.incident_id, old.incident_id);
      return null;
    end $$;
    create trigger note_repair after insert or update or delete on roomkey.proposals
      for each row execute function roomkey.note_repair();

    create table roomkey.proposal_files (
      incident_id uuid not null references roomkey.proposals on delete cascade,
      path text collate "C" not null,
      content text not null,
      primary key (incident_id, path)
    );

    -- Whose plan it is, and for where, is read from the grant, which apps/mcp cannot write.
    create table roomkey.setup_plans (
      id uuid primary key default gen_random_uuid(),
      position bigint generated always as identity,
      grant_id uuid not null references roomkey.grants on delete cascade,
      steps json not null,
      created_at timestamptz not null,
      decision text check (decision in ('applied', 'declined'))
    );
    create index on roomkey.setup_plans (grant_id, position);
  `.execute(db)
}
