import { type Kysely, sql } from 'kysely'

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table roomkey.grants add column workspace_binding text;
    alter table roomkey.audit add column binding text;
  `.execute(db)
}
