import { execFileSync } from 'node:child_process'
import { setTimeout } from 'node:timers/promises'
import { acceptPins } from '@roomkey/upstream'
import t from 'tap'
import { startStack } from '../kit/index.js'
import { objectOf, startUpstream } from '../kit/upstream.js'
import { upstreamBase } from '../kit/upstream-product.js'

const TOOLS = 300
const SETS = 1200
/** Each of the first tools demands one, so that each subset has a catalog of its own. */
const PERMISSIONS = Array.from({ length: 11 }, (_, index) => `may_${index}`)

const names = Array.from({ length: TOOLS }, (_, index) => `tool_${index}`)
const fieldsOf = (name: string) =>
  Array.from({ length: 10 }, (_, index) => [`field_${index}`, { type: 'string', description: `${name} `.repeat(20) }])
const definitionOf = (name: string) => ({
  inputSchema: objectOf({ project: { type: 'string' }, ...Object.fromEntries(fieldsOf(name)) }),
  run: ({ project }: any) => ({ project }),
})
const server = await startUpstream(t, '2025', Object.fromEntries(names.map((name) => [name, definitionOf(name)])))

const base = await upstreamBase(t)
const tools = Object.fromEntries(names.map((name, index) => [name, { permission: PERMISSIONS[index] }]))
const large = { ...base.defaults, url: server.url, bind: { argument: 'project' }, trust: 'a test', tools }
const upstreams = { large: { ...large, pollSeconds: 3600, staleSeconds: 0 } }
await acceptPins({ ...base.options, upstreams })
const stack = await startStack(t, {
  config: { ...base.config, upstreams, limits: { callsPerMinute: 1_000_000 } },
  env: { ...base.env, NODE_OPTIONS: '--max-old-space-size=256' },
})
const [healthy, broken] = [await stack.project(), await stack.project()]
const [ours, theirs] = await Promise.all(
  [healthy, broken].map(({ owner, view }) => stack.connect({ account: owner, resource: view })),
)
const residentMegabytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(stack.mcp.pid)])) / 1024

/** Calls for six seconds. Gives each distinct outcome, and how often the tool list was read meanwhile. */
async function keepCalling(...connections: (typeof ours)[]) {
  const before = server.received('tools/list').length
  const start = performance.now()
  const outcomes = await Promise.all(
    connections.map(async (connection) => {
      const seen = new Set<string>()
      while (performance.now() - start < 6000) {
        const { error, data, status } = await connection.call('tool_299')
        seen.add(error ?? data?.project ?? status)
        await setTimeout(10)
      }
      return [...seen]
    }),
  )
  return { outcomes, reads: server.received('tools/list').length - before, seconds: (performance.now() - start) / 1000 }
}

t.test('1,200 sets of permissions over 300 tools each get their own list, in bounded memory', async (t) => {
  const wrong: number[] = []
  let [listedBytes, peak] = [0, 0]
  async function listEach(sets: number[]): Promise<void> {
    const { owner, view, path } = await stack.project()
    const connection = await stack.connect({ account: owner, resource: view })
    for (const set of sets) {
      const held = PERMISSIONS.filter((_, bit) => set & (1 << bit))
      await stack.share({ path }, owner, 'owner', held)
      const { body, text } = await connection.rpc('tools/list')
      const listed = body.result.tools.map(({ name }: any) => name).filter((name: string) => name in tools)
      const expected = names.filter((_, index) => index >= PERMISSIONS.length || held.includes(PERMISSIONS[index]))
      if (String(listed) !== String(expected)) wrong.push(set)
      listedBytes += text.length
      if (set % 50 === 49) peak = Math.max(peak, residentMegabytes())
    }
  }
  const sets = Array.from({ length: SETS }, (_, set) => set)
  await Promise.all([0, 1, 2, 3].map((lane) => listEach(sets.filter((set) => set % 4 === lane))))
  t.strictSame(wrong, [])
  t.ok(listedBytes > 700e6, 'keeping every list would pass the bound')
  t.ok(peak < 500, `apps/mcp peaked at ${peak.toFixed()} MB`)
})

t.test('one tenant’s 500s fail no other’s call, and have the list read once in five seconds', async (t) => {
  server.interpose = (response, body) => body?.params?.arguments?.project === broken.id && response.writeHead(500).end()
  const { outcomes, reads, seconds } = await keepCalling(ours, theirs)
  t.strictSame(outcomes, [[healthy.id], ['unavailable']])
  t.ok(reads >= 1 && reads <= 1 + seconds / 5, `${reads} reads`)
})

t.test('a list that cannot be read is asked for once a second, and calls go on once it can', async (t) => {
  server.interpose = (response) => response.writeHead(500).end()
  const { outcomes, reads, seconds } = await keepCalling(ours, theirs)
  t.strictSame(outcomes, [['unavailable'], ['unavailable']])
  t.ok(reads <= 1 + seconds, `${reads} reads`)
  server.interpose = undefined
  t.equal((await ours.call('tool_299')).data.project, healthy.id)
})
