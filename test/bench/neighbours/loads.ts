import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import { type Connection, type Service, type Stack, succeeded } from '../../kit/index.js'
import { getProject, rpcLines, toolCall } from '../requests.js'
import type { Bench } from '../scenario.js'
import { copyRows, seedCallers, settle } from '../seed.js'
import { behindDelay } from './delay.js'
import { batch, call, message, type Noise, startNoise } from './noise.js'
import { checkedCall, heavyTenant, onCrowdedUpstream, onSlowViews, PERMISSIONS } from './setting.js'

/** Starts something, and resolves to the function that stops it. */
type Start = (grants: Connection[]) => Promise<() => Promise<unknown>>

export interface HeavyLoad {
  readonly server: Service
  /** The other tenant's requests. */
  readonly others: string[]
  readonly start: Start
  /** The shortest run that shows what it costs. */
  readonly seconds?: number
  /** It is the host's doing, so it is the same from any number of grants. */
  readonly needsNoGrant?: true
}

/** An account may send such a body about this often, so a run has one of them in it, and the wait that follows. */
const BODY_SECONDS = 25

/** Gives the account one set of permissions after another, as fast as Postgres takes them, for 1,200 sets. */
function changingPermissions(stack: Stack): Start {
  return async () => {
    let isOn = true
    const changing = (async () => {
      for (let set = 0; isOn; set = (set + 1) % 1200) {
        const held = PERMISSIONS.filter((_, bit) => ~set & (1 << bit))
        await stack.sql(`update roomkey.project_members set permissions = $1 where account_id like 'heavy%'`, [held])
        await sleep(5)
      }
    })()
    return () => {
      isOn = false
      return changing
    }
  }
}

function lockingTable(stack: Stack, table: string): Start {
  return async () => {
    const holder = new pg.Client(stack.database.url)
    await holder.connect()
    await holder.query(`begin; lock table ${table}`)
    return () => holder.end()
  }
}

/** Blocks a client that has 400,000 grants. It fails if they are all marked before the measurement is over. */
function blockingClient(stack: Stack): Start {
  return async () => {
    const [project, client] = [await stack.project(), await stack.register()]
    const { grantId } = await stack.connect({ account: project.owner, resource: project.view, client })
    await copyRows(stack, 'grants', `id = '${grantId}'`, 400_000, { id: 'default' })
    await settle(stack)
    succeeded(await stack.admin('POST', '/clients/block', { clientId: client.client_id }), 'The block')
    return async () => {
      if ((await stack.sql('delete from roomkey.mass_endings returning id')).length === 0)
        throw new Error('The grants were ended before the measurement was. Give fewer seconds or rounds.')
    }
  }
}

/** The heaviest loads that the limits allow, by name, with a way to get grants that may send them, and the servers. */
export async function heavyLoads(bench: Bench, stack: Stack) {
  const callers = await seedCallers(stack, bench)
  const { project, newGrants } = await heavyTenant(bench, stack)
  const far = await stack.replica('mcp', { DATABASE_URL: await behindDelay(bench, stack.database.url, 6) })
  const onViews = await onSlowViews(stack)
  const gateway = await onCrowdedUpstream(bench, stack)

  const cheap = rpcLines(callers, getProject)
  const checked = await checkedCall(bench, stack)
  const upstream = rpcLines(callers, ({ title }) => toolCall('tool_0', {}, `"text":"${title}"`))

  function load(noise: Noise, { server = stack.mcp, others = cheap, along = undefined as Start | undefined } = {}) {
    const start: Start = async (some) => {
      const stops = [await along?.(some), await startNoise(server.url, some, noise)]
      return () => Promise.all(stops.map((stop) => stop?.()))
    }
    return { server, others, start }
  }

  const images = batch(call('files', { action: 'read', path: 'photo.png' }))
  const padding = Array(300_000).fill({})
  const waiting = call('functions', { action: 'call', name: 'long', wait_seconds: 20 }, { padding })
  const listing = call('files', { action: 'list', path: 'many' })
  const tangled = batch(call('functions', { action: 'call', name: 'tangled', input: { word: `${'a'.repeat(60)}!` } }))
  const loads: Record<string, HeavyLoad> = {
    unreadImages: load({ body: images, requests: 3 }),
    readImages: load({ body: images, requests: 3, expect: 'image/png' }),
    waitingBodies: { ...load({ body: waiting, requests: 200, expect: 'running' }), seconds: BODY_SECONDS },
    largeBodies: {
      ...load({ body: call('get_project', {}, { padding }), requests: 8, expect: project.title }),
      seconds: BODY_SECONDS,
    },
    dashboards: load({
      body: batch(call('dashboards', { action: 'get', id: 'large' })),
      requests: 8,
      expect: 'json_text',
    }),
    manyFiles: load({ body: listing, requests: 32, expect: '.txt' }),
    abandonedScans: load({ body: listing, requests: 4, leaveAfterMs: 50 }),
    farDatabase: load(
      { body: batch(call('functions', { action: 'list' })), requests: 8, expect: 'tangled' },
      { server: far },
    ),
    pattern: load({ body: tangled, requests: 2, expect: 'takes too long' }),
    patternBesideChecked: load({ body: tangled, requests: 2, expect: 'takes too long' }, { others: checked }),
    slowViewRow: load({ body: call('get_project', {}), requests: 8, expect: project.title }, { server: onViews }),
    lockedTable: load(
      { body: call('get_project', {}), requests: 1, everyMs: 40, expect: 'temporarily_unavailable' },
      { server: onViews, along: lockingTable(stack, 'extras') },
    ),
    slowUpstream: load(
      { body: batch(call('wait', {})), requests: 8, expect: project.id },
      { server: gateway, others: upstream },
    ),
    failingUpstream: load(
      { body: call('fail', {}), requests: 8, expect: 'isError' },
      { server: gateway, others: upstream },
    ),
    permissionSets: load(
      { body: message('tools/list'), requests: 8, expect: 'inputSchema' },
      { server: gateway, along: changingPermissions(stack) },
    ),
    blockedClient: { server: stack.mcp, others: cheap, start: blockingClient(stack), needsNoGrant: true },
  }
  return { loads, newGrants, servers: [stack.mcp, far, onViews, gateway] }
}
