import { makeWorkerUtils } from 'graphile-worker'
import pg from 'pg'
import t from 'tap'
import { migrate } from '../../dist/packages/db/src/index.js'
import { startDatabase } from '../kit/index.js'
import { createRoles } from '../kit/infra.js'

const database = await startDatabase(t)
const roles = await createRoles(database.url)
await migrate(roles.auth)
const mcp = new pg.Pool({ connectionString: roles.mcp })
t.teardown(() => mcp.on('error', () => {}).end())

async function tablesWhere(condition: string) {
  const tables = "select relname from pg_class where relnamespace = 'roomkey'::regnamespace and relkind = 'r'"
  return (await mcp.query(`${tables} and ${condition} order by 1`)).rows.map(({ relname }) => relname)
}

t.test('apps/mcp’s role reads no private key, password, sign-in, code or client secret', async (t) => {
  for (const table of ['sealed_secrets', 'passwords', 'sessions', 'codes', 'clients', 'ingest_tokens']) {
    await t.rejects(mcp.query(`select from roomkey.${table}`), /permission denied/, table)
  }
})

t.test('it writes only runs, setup plans, audit rows and last-used times, and deletes nothing', async (t) => {
  t.same(await tablesWhere("has_any_column_privilege(oid, 'insert')"), [
    'audit',
    'grant_uses',
    'run_logs',
    'runs',
    'setup_plans',
  ])
  t.same(await tablesWhere("has_any_column_privilege(oid, 'update')"), ['grant_uses', 'runs'])
  t.same(await tablesWhere("has_table_privilege(oid, 'delete, truncate, trigger, references')"), [])
  await t.rejects(mcp.query("insert into roomkey.setup_plans (decision) values ('applied')"), /permission denied/)
  await t.rejects(mcp.query('create schema mine'), /permission denied/)
})

t.test('it can install its queue', async (t) => {
  const queue = await makeWorkerUtils({ connectionString: roles.mcp, schema: 'roomkey_queue' })
  t.teardown(() => queue.release())
  t.match(await queue.addJob('deliver'), { task_identifier: 'deliver' })
})
