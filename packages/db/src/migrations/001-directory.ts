import { type Kysely, sql } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table roomkey.accounts (
      id text primary key,
      email text unique,
      name text not null,
      disabled boolean not null default false,
      admin boolean not null default false,
      kinds text[],
      since text not null default gen_random_uuid()
    );

    create table roomkey.projects (
      kind text not null,
      id text not null,
      title text not null,
      folder text,
      created_at timestamptz,
      created_by text,
      attributes jsonb not null default '{}',
      primary key (kind, id)
    );
    create index on roomkey.projects (folder);

    create table roomkey.project_members (
      kind text not null,
      project_id text not null,
      account_id text not null references roomkey.accounts on delete cascade,
      role text not null check (role in ('viewer', 'member', 'owner')),
      permissions text[] not null default '{}',
      since text not null default gen_random_uuid(),
      primary key (account_id, kind, project_id),
      foreign key (kind, project_id) references roomkey.projects on delete cascade
    );
    create index on roomkey.project_members (kind, project_id);

    create table roomkey.workspaces (
      id text primary key,
      name text not null,
      created_at timestamptz not null default now()
    );

    -- The account may be in a host's own directory, so nothing here refers to roomkey.accounts.
    create table roomkey.workspace_members (
      workspace_id text not null references roomkey.workspaces on delete cascade,
      account_id text not null,
      role text not null check (role in ('viewer', 'member', 'owner')),
      since text not null default gen_random_uuid(),
      primary key (account_id, workspace_id)
    );
    create index on roomkey.workspace_members (workspace_id);

    create table roomkey.environments (
      workspace_id text not null references roomkey.workspaces on delete cascade,
      id text not null,
      name text not null,
      mode text not null check (mode in ('test', 'live')),
      revision text not null default gen_random_uuid(),
      primary key (workspace_id, id)
    );

    create table roomkey.integrations (
      workspace_id text not null,
      id text not null,
      environment_id text not null,
      name text not null,
      provider text not null,
      revision text not null default gen_random_uuid(),
      primary key (workspace_id, id),
      foreign key (workspace_id, environment_id) references roomkey.environments on delete cascade
    );
  `.execute(db)
}
