import { randomBytes } from 'node:crypto'
import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { acceptPins } from '@roomkey/upstream'
import { stringify } from 'yaml'
import { accept, publish } from '../../kit/functions.js'
import { type Connection, type Stack, temporaryFolder, uniqueId } from '../../kit/index.js'
import { rpcLines, toolCall } from '../requests.js'
import type { Bench } from '../scenario.js'
import { callerOf, NO_LIMIT, startPeer } from '../servers.js'

const MIB = 2 ** 20
const FILES = 200_000
export const GRANTS = 50
/** Enough to make 1,200 different sets. */
export const PERMISSIONS = [...'abcdefghijk']
/** With the rate limits on, most of these loads would end within seconds. */
export const limits = { callsPerMinute: NO_LIMIT }

const patterned = (pattern: string) => ({ type: 'object', properties: { word: { type: 'string', pattern } } })

/** One tenant's project, with everything that is heavy. */
export async function heavyTenant(bench: Bench, stack: Stack) {
  const image = Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), randomBytes(3 * MIB - 8)])
  const project = await stack.project({ files: { 'photo.png': image } })
  mkdirSync(join(project.dir, 'many'))
  for (let index = 0; index < FILES; index++) closeSync(openSync(join(project.dir, 'many', `${index}.txt`), 'w'))
  const rows = Array.from({ length: 21_000 }, (_, index) => ({ id: index, name: `Row ${index}`, done: true }))
  await stack.put(`${project.path}/dashboards/large`, { title: 'Large', content: rows })
  await publish(bench, stack, project, accept, { name: 'long' })
  await publish(bench, stack, project, accept, { name: 'tangled', inputSchema: patterned('^(a+)+$') })

  const client = await stack.register()
  /** Grants of one new member. An account that has been heavy is still held back for it, which would soften the next load. */
  async function newGrants(count: number): Promise<Connection[]> {
    const account = await stack.account({ id: uniqueId('heavy') })
    await stack.share(project, account)
    const grants: Connection[] = []
    while (grants.length < count) grants.push(await stack.connect({ account, resource: project.use, client }))
    return grants
  }
  return { project, newGrants }
}

/** Another tenant's call whose input is checked against a pattern. */
export async function checkedCall(bench: Bench, stack: Stack) {
  const project = await stack.project()
  await publish(bench, stack, project, undefined, { name: 'plain', inputSchema: patterned('^(a|c)$') })
  const caller = callerOf(await stack.connect({ account: project.owner, resource: project.use }))
  return rpcLines([caller], () =>
    toolCall('functions', { action: 'call', name: 'plain', input: { word: 'a' } }, 'succeeded'),
  )
}

function replicaWith(stack: Stack, name: string, config: object) {
  const file = `${stack.configFile}.${name}.yaml`
  writeFileSync(file, stringify({ limits, features: ['files', 'dashboards', 'functions', 'workspaces'], ...config }))
  return stack.replica('mcp', { ROOMKEY_CONFIG: file })
}

/**
 * A replica on the built-in tables as a host's views. A heavy account's membership takes two seconds to read,
 * and needs the table `extras`, which no other does.
 */
export async function onSlowViews(stack: Stack) {
  await stack.sql(`
    create table extras ();
    create function slowly(role text) returns text language plpgsql as
      'begin perform from extras; perform pg_sleep(2); return role; end';
    create view slow_members as select kind, project_id, account_id, permissions, since,
      case when account_id like 'heavy%' then slowly(role) else role end as role from roomkey.project_members`)
  const views = { accounts: 'roomkey.accounts', projects: 'roomkey.projects', memberships: 'slow_members' }
  return replicaWith(stack, 'views', { directory: { views } })
}

/** A replica in front of an upstream of 300 tools, nearly all of which need a permission. */
export async function onCrowdedUpstream(bench: Bench, stack: Stack) {
  const guarded = Array.from({ length: 297 }, (_, index) => [
    `tool_${index + 1}`,
    { permission: PERMISSIONS[index % PERMISSIONS.length] },
  ])
  const host = {
    url: `${await startPeer(bench, stack, 'crowded-upstream')}/mcp`,
    kinds: ['work'],
    access: 'view',
    scope: 'project:read',
    bind: { argument: 'project_id' },
    trust: 'a benchmark',
    tools: { wait: {}, fail: {}, tool_0: {}, ...Object.fromEntries(guarded) },
  }
  const config = { upstreamLock: join(await temporaryFolder(bench), 'pins.yaml'), upstreams: { host } }
  await acceptPins({ ...config, publicUrl: stack.url, outboundSecret: randomBytes(32).toString('hex') })
  return replicaWith(stack, 'upstream', config)
}
