import type { Migration } from '@roomkey/db'

/** Rows belong to a binding, with no foreign key to the directory. Kind and project id serve only to delete them. */
const TABLES = `
  create table roomkey.functions (
    binding text not null,
    name text not null,
    kind text not null,
    project_id text not null,
    description text not null,
    input_schema json not null default '{"type":"object"}',
    url text not null,
    published boolean not null default false,
    allowed_callers text[],
    primary key (binding, name)
  );
  create index on roomkey.functions (kind, project_id);

  create table roomkey.runs (
    key uuid primary key default gen_random_uuid(),
    binding text not null,
    id text not null,
    kind text not null,
    project_id text not null,
    name text not null,
    account_id text,
    grant_id uuid,
    idempotency_key text,
    input json,
    status text not null check (status in ('queued', 'running', 'succeeded', 'failed', 'stopped')),
    attempts integer not null default 0,
    accepted boolean not null default false,
    silence_seconds integer not null,
    due_at timestamptz not null,
    question_number integer not null default 0,
    question text,
    answer text,
    answered_by text,
    log_lines integer not null default 0,
    last_log text,
    result json,
    error text,
    created_at timestamptz not null,
    ended_at timestamptz,
    unique (binding, id),
    check ((ended_at is null) = (status in ('queued', 'running')))
  );
  create unique index on roomkey.runs (binding, account_id, idempotency_key) where idempotency_key is not null;
  create index on roomkey.runs (binding, created_at, key);
  create index on roomkey.runs (binding, account_id) where ended_at is null;
  create index on roomkey.runs (due_at) where ended_at is null;
  create index on roomkey.runs (ended_at) where ended_at is not null;
  create index on roomkey.runs (kind, project_id);
  create index on roomkey.runs (binding, status, created_at, key);

  create table roomkey.run_logs (
    run_key uuid references roomkey.runs on delete cascade,
    line integer,
    time timestamptz not null,
    text text not null,
    primary key (run_key, line)
  );

  create function roomkey.announce_run() returns trigger language plpgsql as $$
    begin
      perform pg_notify('roomkey_runs', old.key::text);
      return null;
    end
  $$;
  create trigger announce_change after update on roomkey.runs for each row
    when ((old.ended_at, old.question_number, old.answer) is distinct from (new.ended_at, new.question_number, new.answer))
    execute function roomkey.announce_run();
  create trigger announce_removal after delete on roomkey.runs for each row
    when (old.ended_at is null) execute function roomkey.announce_run();
`

/** A job holds its call's arguments, so it is emptied when the task ends. Only `queued` and `running` have a lease. */
const TASKS = `
  create table roomkey.task_runs (
    key uuid primary key,
    kind text,
    project_id text,
    account_id text not null,
    grant_id uuid not null,
    job json,
    stage text not null check (stage in ('queued', 'running', 'waiting', 'ended')),
    state json not null,
    answers json not null default '{}',
    version integer not null default 0,
    message text,
    created_at timestamptz not null,
    updated_at timestamptz not null,
    due_at timestamptz
  );
  create index on roomkey.task_runs (account_id) where stage <> 'ended';
  create index on roomkey.task_runs (due_at) where due_at is not null;
  create index on roomkey.task_runs (updated_at);
  create index on roomkey.task_runs (kind, project_id);
`

export const migrations: readonly Migration[] = [
  {
    name: '001-format-1',
    sql: TABLES,
    mcpRights: [
      'select on roomkey.functions',
      'select, insert on roomkey.run_logs',
      'select, insert, update on roomkey.runs',
    ],
  },
  { name: '002-trace', sql: 'alter table roomkey.runs add column trace_headers json' },
  { name: '003-tasks', sql: TASKS, mcpRights: ['select, insert, update on roomkey.task_runs'] },
  { name: '004-approve', sql: 'alter table roomkey.functions add column approve boolean default false' },
  { name: '005-dpop', sql: 'alter table roomkey.runs add column uses_dpop boolean not null default false' },
]
