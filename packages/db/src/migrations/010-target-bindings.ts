import { type Kysely, sql } from 'kysely'

/** `workspaceBinding`, in SQL. Only the built-in directory's workspaces can be read from here. */
const OF_WORKSPACE = sql`translate(encode(sha256(convert_to(
  format('[1,"workspace",%s,%s]', to_json(w.id), floor(extract(epoch from w.created_at) * 1000)), 'utf8')), 'base64'), '+/=', '-_')`

/** Lists go by these columns, so rows that are already there get them too: a live grant must not drop out of sight. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table roomkey.grants add column workspace_binding text;
    alter table roomkey.audit add column binding text;

    update roomkey.grants g set workspace_binding = ${OF_WORKSPACE} from roomkey.workspaces w
    where g.kind is null and g.target_id = w.id and g.created_at >= w.created_at;

    update roomkey.audit a set binding = coalesce(g.workspace_binding, g.binding) from roomkey.grants g
    where g.id = a.grant_id and (g.type = 'project' or g.workspace_binding is not null);
  `.execute(db)
}
