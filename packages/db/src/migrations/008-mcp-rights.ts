import { type Kysely, sql } from 'kysely'

/** All that apps/mcp may do. It cannot read a private key, password or sign-in, nor change a grant or a membership. */
const RIGHTS = {
  select: [
    ...['accounts', 'projects', 'project_members', 'workspaces', 'workspace_members', 'environments', 'integrations'],
    ...['grants', 'signing_keys', 'dashboards', 'functions'],
    ...['evidence_sources', 'incidents', 'replays', 'proposals', 'proposal_files', 'setup_plans'],
  ],
  insert: ['audit'],
  // Not `decision`: only the person, through apps/auth, can approve a plan.
  'insert (grant_id, steps, created_at)': ['setup_plans'],
  'select, insert': ['run_logs'],
  'select, insert, update': ['grant_uses', 'runs'],
}

/** apps/mcp's role is the one that owns the queue (infra/postgres/roles.sql). With one role for both, nothing is to do. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ role: string }>`
    select pg_get_userbyid(nspowner) as role from pg_namespace
    where nspname = 'roomkey_queue' and pg_get_userbyid(nspowner) <> current_user`.execute(db)
  if (!rows[0]) return
  const role = sql.id(rows[0].role)
  await sql`grant usage on schema roomkey to ${role}`.execute(db)
  for (const [rights, tables] of Object.entries(RIGHTS)) {
    await sql`grant ${sql.raw(rights)} on ${sql.join(tables.map((table) => sql.id('roomkey', table)))} to ${role}`.execute(
      db,
    )
  }
}
