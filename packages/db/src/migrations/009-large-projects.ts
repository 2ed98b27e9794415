import { type Kysely, sql } from 'kysely'

/** What keeps a page's cost the same however many runs, members or proposed files there are. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create index on roomkey.runs (binding, status, created_at, key);

    drop index roomkey.project_members_kind_project_id_idx;
    create index on roomkey.project_members (kind, project_id, account_id);

    -- convert_to() is not allowed in a generated column. With each backslash doubled, decode() gives the same bytes.
    alter table roomkey.proposal_files add column sha256 text not null
      generated always as (encode(sha256(decode(replace(content, chr(92), chr(92) || chr(92)), 'escape')), 'hex')) stored;
  `.execute(db)
}
