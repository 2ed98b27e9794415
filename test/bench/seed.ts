import { randomUUID } from 'node:crypto'
import { projectBinding } from '@roomkey/binding'
import { calculateJwkThumbprint, exportJWK, generateKeyPair, SignJWT } from 'jose'
import type { Stack } from '../kit/index.js'
import type { Caller } from './requests.js'
import type { Bench } from './scenario.js'

const CREATED_AT = new Date('2026-01-01T00:00:00Z')
const SCOPES = ['project:read', 'files:read', 'dashboards:read', 'offline_access']

/** Writes more projects, each with an owner, than consent could make in a run, and then gives them grants. */
export async function seed(stack: Stack, size: { projects: number; grants: number }) {
  const ids = Array.from({ length: size.projects }, (_, index) => `seeded-${index}`)
  await stack.sql('insert into roomkey.accounts (id, name, since) select id, id, 1 from unnest($1::text[]) id', [ids])
  await stack.sql(
    `insert into roomkey.projects (kind, id, title, created_at) select 'work', id, id, $2 from unnest($1::text[]) id`,
    [ids, CREATED_AT],
  )
  await stack.sql(
    `insert into roomkey.project_members (kind, project_id, account_id, role, since) select 'work', id, id, 'owner', 1 from unnest($1::text[]) id`,
    [ids],
  )
  return seedGrants(stack, 'work', ids, size.grants / size.projects)
}

/** One caller for each of `--grants` seeded projects. */
export async function seedCallers(stack: Stack, { grants }: Bench): Promise<Caller[]> {
  return (await seed(stack, { projects: grants, grants }))(grants)
}

/**
 * Writes grants for these projects' members straight into the table. Gives a way to make callers among them, whose
 * tokens are signed with a published key of the benchmark's own.
 */
export async function seedGrants(stack: Stack, kind: string, ids: string[], each = 1) {
  const { client_id } = await stack.register()
  const projects = await stack.sql(
    'select kind, id, created_at as "createdAt" from roomkey.projects where kind = $1 and id = any($2)',
    [kind, ids],
  )
  const bindings = projects.map((project) => projectBinding(project, { bindCreator: false }))
  await stack.sql('analyze')
  await stack.sql(
    `insert into roomkey.grants (account_id, client_id, resource, type, kind, target_id, scopes, binding, account_since, member_since, created_at)
     select a.id, $3, '/api/external/v1/mcp/project/' || kind || '/' || p.id || '/view', 'project', kind, p.id, $4, binding, a.since, m.since, now()
     from unnest($1::text[], $2::text[]) p(id, binding)
       join roomkey.project_members m on kind = $6 and project_id = p.id
       join roomkey.accounts a on a.id = m.account_id, generate_series(1, $5)`,
    [projects.map(({ id }) => id), bindings, client_id, SCOPES, each, kind],
  )
  await settle(stack)

  const { publicKey, privateKey } = await generateKeyPair('ES256')
  const jwk = await exportJWK(publicKey)
  const kid = await calculateJwkThumbprint(jwk)
  const publish = `insert into roomkey.signing_keys (kid, public_jwk, created_at, signs_from) values ($1, $2, now(), now() + interval '1 day')`
  await stack.sql(publish, [kid, jwk])

  /** Callers on grants picked at random, each with a token of its own. */
  return async (count: number): Promise<Caller[]> => {
    const grants = await stack.sql(
      `select g.id, account_id, title, resource, binding from (select * from roomkey.grants order by random() limit $1) g
       join roomkey.projects p on (p.kind, p.id) = (g.kind, g.target_id)`,
      [count],
    )
    const callers: Caller[] = []
    for (let index = 0; index < count; index++) {
      const { id, account_id, title, resource, binding } = grants[index % grants.length]
      const token = await new SignJWT({ client_id, grant_id: id, binding, scope: SCOPES.join(' '), jti: randomUUID() })
        .setProtectedHeader({ alg: 'ES256', typ: 'at+jwt', kid })
        .setIssuer(stack.url)
        .setSubject(account_id)
        .setAudience(stack.url + resource)
        .setIssuedAt()
        .setExpirationTime('1h')
        .sign(privateKey)
      callers.push({ resource: stack.url + resource, token, title })
    }
    return callers
  }
}

/** Does now what Postgres would do after so many writes, in the middle of a measurement. */
export async function settle(stack: Stack): Promise<void> {
  await stack.sql('vacuum analyze')
  await stack.sql('checkpoint')
}

/** Copies the rows of a table that match `where`, once for each `n` from 1 to `count`, with `changes` as SQL. */
export async function copyRows(
  stack: Stack,
  table: string,
  where: string,
  count: number,
  changes: Record<string, string>,
) {
  const [row] = await stack.sql(`select * from roomkey.${table} where ${where} limit 1`)
  const columns = Object.keys(row).filter((column) => changes[column] !== 'default')
  await stack.sql(`insert into roomkey.${table} (${columns}) select ${columns.map((column) => changes[column] ?? column)}
    from roomkey.${table}, generate_series(1, ${count}) n where ${where}`)
}
