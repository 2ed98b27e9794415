import { randomUUID } from 'node:crypto'
import { projectBinding } from '@roomkey/binding'
import { calculateJwkThumbprint, exportJWK, generateKeyPair, SignJWT } from 'jose'
import type { Stack } from '../kit/index.js'
import type { Caller } from './requests.js'

const CREATED_AT = new Date('2026-01-01T00:00:00Z')
const SCOPES = ['project:read', 'files:read', 'dashboards:read', 'offline_access']

/**
 * Writes more projects and grants than consent could make in a run, straight into the tables. Gives a way to make
 * callers among them, whose tokens are signed with a published key of the benchmark's own.
 */
export async function seed(stack: Stack, size: { projects: number; grants: number }) {
  const { client_id } = await stack.register()
  const ids = Array.from({ length: size.projects }, (_, index) => `seeded-${index}`)
  const bindings = ids.map((id) =>
    projectBinding({ kind: 'work', id, createdAt: CREATED_AT, createdBy: null }, { bindCreator: false }),
  )

  await stack.sql('insert into roomkey.accounts (id, name, since) select id, id, 1 from unnest($1::text[]) id', [ids])
  await stack.sql(
    `insert into roomkey.projects (kind, id, title, created_at) select 'work', id, id, $2 from unnest($1::text[]) id`,
    [ids, CREATED_AT],
  )
  await stack.sql(
    `insert into roomkey.project_members (kind, project_id, account_id, role, since) select 'work', id, id, 'owner', 1 from unnest($1::text[]) id`,
    [ids],
  )
  await stack.sql(
    `insert into roomkey.grants (account_id, client_id, resource, type, kind, target_id, scopes, binding, account_since, member_since, created_at)
     select id, $3, '/api/external/v1/mcp/project/work/' || id || '/view', 'project', 'work', id, $4, binding, 1, 1, now()
     from unnest($1::text[], $2::text[]) project(id, binding), generate_series(1, $5)`,
    [ids, bindings, client_id, SCOPES, size.grants / size.projects],
  )
  await stack.sql('vacuum analyze')
  await stack.sql('checkpoint')

  const { publicKey, privateKey } = await generateKeyPair('ES256')
  const jwk = await exportJWK(publicKey)
  const kid = await calculateJwkThumbprint(jwk)
  const publish = `insert into roomkey.signing_keys (kid, public_jwk, created_at, signs_from) values ($1, $2, now(), now() + interval '1 day')`
  await stack.sql(publish, [kid, jwk])

  /** Callers on grants picked at random, each with a token of its own. */
  return async (count: number): Promise<Caller[]> => {
    const grants = await stack.sql(
      'select id, target_id, resource, binding from roomkey.grants order by random() limit $1',
      [count],
    )
    const callers: Caller[] = []
    for (let index = 0; index < count; index++) {
      const { id, target_id, resource, binding } = grants[index % grants.length]
      const token = await new SignJWT({ client_id, grant_id: id, binding, scope: SCOPES.join(' '), jti: randomUUID() })
        .setProtectedHeader({ alg: 'ES256', typ: 'at+jwt', kid })
        .setIssuer(stack.url)
        .setSubject(target_id)
        .setAudience(stack.url + resource)
        .setIssuedAt()
        .setExpirationTime('1h')
        .sign(privateKey)
      callers.push({ resource: stack.url + resource, token, title: target_id })
    }
    return callers
  }
}
