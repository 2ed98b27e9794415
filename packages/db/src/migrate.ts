import { setTimeout as sleep } from 'node:timers/promises'
import { sql } from 'kysely'
import { type Db, openDatabase } from './database.js'
import { LockTaken } from './errors.js'
import type { Migration, TableOwner } from './migration.js'
import { format1 } from './migrations/001-format-1.js'
import { lossesAndOffers } from './migrations/002-losses-and-offers.js'
import { consent } from './migrations/003-consent.js'
import { activity } from './migrations/004-activity.js'
import { limits } from './migrations/005-limits.js'
import { approvals } from './migrations/006-approvals.js'
import { agents } from './migrations/007-agents.js'
import { tenants } from './migrations/008-tenants.js'
import { devices } from './migrations/009-devices.js'
import { useScopes } from './migrations/010-use-scopes.js'
import { letters } from './migrations/011-letters.js'
import { checkPooler } from './pooler.js'

const CORE: TableOwner = {
  name: 'core',
  migrations: [
    format1,
    lossesAndOffers,
    consent,
    activity,
    limits,
    approvals,
    agents,
    tenants,
    devices,
    useScopes,
    letters,
  ],
}

/** While a migration waits for a table, every call that needs the table waits behind it. So it soon steps back. */
const LOCK_WAIT_MS = 50
const LOCK_RETRY_MS = 500
const WARN_EVERY_TRIES = 20

type Warn = (message: string) => void

const listOf = ({ name }: TableOwner): string => `${name}_migrations`

async function hasTable(db: Db, name: string): Promise<boolean> {
  const found = await sql`select from pg_tables where schemaname = 'roomkey' and tablename = ${name}`.execute(db)
  return found.rows.length > 0
}

/** Version 0.1.0 kept one list for all its tables. A database that has it has every owner's `001-format-1`. */
async function isFromFormat1(db: Db): Promise<boolean> {
  if (!(await hasTable(db, 'kysely_migration'))) return false
  return (
    (await sql`select from roomkey.kysely_migration where name = '010-target-bindings'`.execute(db)).rows.length > 0
  )
}

/** Those of these tables that are there. A feature that is off has what it had when it was last on, if it ever was. */
export async function tablesAmong<Name extends string>(db: Db, names: readonly Name[] = []): Promise<Name[]> {
  const found: Name[] = []
  for (const name of names) {
    if (
      await hasTable(
        db,
        name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
      )
    )
      found.push(name)
  }
  return found
}

/** infra/postgres/roles.sql gives apps/mcp's role a schema. With one role for both services, there is none to find. */
async function mcpRole(db: Db): Promise<string | undefined> {
  const { rows } = await sql<{ role: string }>`
    select pg_get_userbyid(nspowner) as role from pg_namespace
    where nspname = 'roomkey_queue' and pg_get_userbyid(nspowner) <> current_user`.execute(db)
  return rows[0]?.role
}

async function apply(db: Db, { sql: text, mcpRights = [] }: Migration): Promise<void> {
  await sql.raw(text).execute(db)
  const role = await mcpRole(db)
  if (role) for (const right of mcpRights) await sql`grant ${sql.raw(right)} to ${sql.id(role)}`.execute(db)
}

async function pendingOf(db: Db, owner: TableOwner): Promise<Migration[]> {
  const list = sql<{ name: string }>`select name from ${sql.id('roomkey', listOf(owner))}`
  const taken = (await hasTable(db, listOf(owner))) ? (await list.execute(db)).rows : []
  return (owner.migrations ?? []).filter((step) => !taken.some(({ name }) => name === step.name))
}

/**
 * Kysely's Migrator is not used. It inspects every table in the database, which fails when another program drops one
 * meanwhile, and it locks for the session, which a pooler in transaction mode cannot keep.
 */
async function takeSteps(transaction: Db, owner: TableOwner): Promise<string[]> {
  const list = sql.id('roomkey', listOf(owner))
  await sql`select pg_advisory_xact_lock(hashtext('roomkey migrations'))`.execute(transaction)
  await sql`set local lock_timeout = ${sql.lit(LOCK_WAIT_MS)}`.execute(transaction)
  // `if not exists` would need the right to create schemas, which apps/auth's role lacks.
  const schemas = await sql`select from pg_namespace where nspname = 'roomkey'`.execute(transaction)
  if (schemas.rows.length === 0) await sql`create schema roomkey`.execute(transaction)
  await sql`create table if not exists ${list} (name text primary key, timestamp text not null)`.execute(transaction)

  const alreadyThere = (await isFromFormat1(transaction)) ? format1.name : undefined
  const pending = await pendingOf(transaction, owner)
  for (const step of pending) {
    if (step.name !== alreadyThere) await apply(transaction, step)
    await sql`insert into ${list} values (${step.name}, ${new Date().toISOString()})`.execute(transaction)
  }
  return pending.map(({ name }) => `${owner.name}/${name}`)
}

async function migrateOwner(db: Db, owner: TableOwner, warn: Warn): Promise<string[]> {
  // Looking first spares a role that may not change the schema from trying to.
  if ((await pendingOf(db, owner)).length === 0) return []
  for (let tries = 1; ; tries++) {
    try {
      return await db.transaction().execute((transaction) => takeSteps(transaction, owner))
    } catch (error) {
      if (!(error instanceof LockTaken)) throw error
    }
    if (tries % WARN_EVERY_TRIES === 2) {
      warn(`A migration of ${owner.name} waits for a table that a backup, a vacuum or a long transaction holds.`)
    }
    await sleep(LOCK_RETRY_MS)
  }
}

/**
 * Brings the tables of the core and of these features up to date, and names what it applied. Replicas may run it
 * together: they queue on one lock.
 */
export async function migrate(
  databaseUrl: string,
  features: readonly TableOwner[] = [],
  warn: Warn = console.warn,
): Promise<string[]> {
  await checkPooler(databaseUrl)
  const { db } = openDatabase(databaseUrl, { queryMs: 0, connections: 1 })
  try {
    const names: string[] = []
    for (const owner of [CORE, ...features]) names.push(...(await migrateOwner(db, owner, warn)))
    return names
  } finally {
    await db.destroy()
  }
}
