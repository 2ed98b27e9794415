import pg from 'pg'
import type { ContractHost } from '../../packages/directory/src/contract.js'
import { openGuide } from './guide.js'
import type { Owner } from './http.js'

const THEIR_ROLES = { owner: 'admin', member: 'editor', viewer: 'reader' }
const SINCE_EVER = '2026-01-01T00:00:00Z'

/** The product of docs/guides/existing-schema.md, installed as printed, with the guide's canary as its first rows. */
export async function hostSchema(t: Owner, databaseUrl: string) {
  const guide = await openGuide(t, 'guides/existing-schema.md')
  const pool = new pg.Pool({ connectionString: databaseUrl, max: 2 }).on('error', () => {})
  t.teardown(() => pool.end())
  const sql = async (text: string, ...values: unknown[]) => (await pool.query(text, values)).rows
  const insert = async (into: string, ...values: unknown[]): Promise<string> =>
    (await sql(`insert into ${into} returning id`, ...values))[0]?.id

  await sql(guide.code('schema.sql') + guide.code('views.sql'))
  await insert(`users (name, email, activated_at) values ('Canary', 'canary@example.com', $1)`, SINCE_EVER)
  await insert(`projects (org_id, name, created_at) values (0, 'Canary', $1)`, SINCE_EVER)
  await insert(`org_members (org_id, user_id, role) values (0, 1, 'reader')`)

  let orgs = 0
  const newOrg = () => ++orgs
  const addUser = (name = 'Host user') => insert(`users (name, email) values ($1, 'user@example.com')`, name)
  const addProject = (org: number, name = 'Host project') =>
    insert('projects (org_id, name) values ($1, $2)', org, name)
  const join = (org: number, user: string, role: string) =>
    insert(
      `org_members (org_id, user_id, role) values ($1, $2, $3)
       on conflict (user_id, org_id) where deleted_at is null do update set role = excluded.role`,
      ...[org, user, role],
    )
  const leave = (org: number, user: string) =>
    sql('update org_members set deleted_at = now() where org_id = $1 and user_id = $2', org, user)
  const override = (project: string, member: string, role: string) =>
    insert('project_overrides (project_id, member_id, role) values ($1, $2, $3)', project, member, role)

  /** For the contract checks. Each project is in an organisation of its own. */
  const changes: Omit<ContractHost, 'directory'> = {
    createAccount: () => addUser(),
    async createProject(replacing) {
      const into = `projects (id, org_id, name) values (coalesce($1, nextval('projects_id_seq')), $2, 'Host project')`
      return { kind: 'project', id: await insert(into, replacing?.id, newOrg()) }
    },
    deleteProject: ({ id }) => sql('delete from projects where id = $1', id),
    async setRole(account, { id }, role) {
      const [{ org_id }] = await sql('select org_id from projects where id = $1', id)
      return role ? join(org_id, account, THEIR_ROLES[role]) : leave(org_id, account)
    },
    setDisabled: (id, disabled) =>
      sql('update users set suspended = $2, activated_at = now() where id = $1', id, disabled),
  }

  return { guide, sql, newOrg, addUser, addProject, join, leave, override, changes }
}

export type HostSchema = Awaited<ReturnType<typeof hostSchema>>
