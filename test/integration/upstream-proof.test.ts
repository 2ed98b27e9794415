import { readFile, writeFile } from 'node:fs/promises'
import { acceptPins, checkUpstreams, findDifferences } from '@roomkey/upstream'
import fc from 'fast-check'
import t from 'tap'
import { parse, stringify } from 'yaml'
import { eventually, startStack } from '../kit/index.js'
import { objectOf } from '../kit/upstream.js'
import { startTracker, TRACKER_PROJECTS, upstreamBase } from '../kit/upstream-product.js'

const base = await upstreamBase(t)
const tracker = await startTracker(t)
const byProject = { argument: 'project_id' }
const use = { access: 'use' }
const upstreamOf = (tools: object, more: object = {}) => ({
  ...base.defaults,
  url: tracker.url,
  bind: byProject,
  text: ['title', 'q'],
  check: { projects: TRACKER_PROJECTS, writes: true },
  tools,
  ...more,
})

/** Each tool's verdict and detail, from a check on fresh data. */
async function check(tools: object, more?: object): Promise<Record<string, string>> {
  tracker.reset()
  const options = { ...base.options, upstreams: { checked: upstreamOf(tools, more) } }
  return Object.fromEntries(
    (await checkUpstreams(options)).map((each) => [each.action, `${each.result}: ${each.detail}`]),
  )
}

const byLookup = [byProject, { lookup: 'getAnywhere', field: 'project' }]
const byReply = [byProject, { reply: 'project' }]
const renamed = (prefix: string, tools: Record<string, object>) =>
  Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, { ...tool, name: `${prefix}_${name}` }]))
const upstreams = {
  // As a new user would: every tool, with one bind for all.
  naive: upstreamOf(
    {
      list: null,
      get: null,
      find: null,
      getByName: null,
      getAnywhere: null,
      searchOrg: null,
      create: use,
      rename: use,
      renameAnywhere: use,
      createInFirst: use,
      delete: use,
    },
    { pollSeconds: 0.2 },
  ),
  mended: upstreamOf(
    renamed('mended', {
      list: {},
      searchOrg: { bind: byReply },
      getAnywhere: { bind: byReply },
      getByName: { fields: { item: { pattern: '\\w+' } } },
      renameAnywhere: { ...use, bind: byLookup },
      deleteAnywhere: { ...use, bind: byLookup, role: 'owner' },
    }),
  ),
  unchecked: upstreamOf(renamed('unchecked', { list: {}, get: { trust: 'read by a person' } }), { check: undefined }),
}
const options = { ...base.options, upstreams }
const accepted = []
for (const name of Object.keys(upstreams)) {
  tracker.reset()
  accepted.push(...(await acceptPins(options, { names: [name] })).flatMap(({ findings }) => findings))
}
const verdicts = Object.fromEntries(
  accepted.map((each) => [`${each.upstream} ${each.action}`, `${each.result}: ${each.detail}`]),
)
const stack = await startStack(t, { config: { ...base.config, upstreams }, env: base.env })
const blue = await stack.project({ id: 'blue', attributes: { org: 'acme' } })
const owner = await stack.connect({ account: blue.owner, resource: blue.use })
const offered = async () =>
  Object.keys(await owner.tools()).filter((name) => /^(mended_|unchecked_)/.test(name) || name in upstreams.naive.tools)
t.beforeEach(() => tracker.reset())

t.test('only an action that is proven for its pin and settings, or trusted, is offered', async (t) => {
  t.strictSame(await offered(), [
    'list',
    'get',
    'find',
    'getByName',
    'create',
    'rename',
    'delete',
    ...Object.keys(upstreams.mended.tools).map((name) => `mended_${name}`),
    'unchecked_get',
  ])
  t.match((await owner.call('getAnywhere', { item_id: 'r1' })).message, /Unknown tool/)
  t.match(verdicts['unchecked list'], /^unproven: give unchecked a `check` with two sibling projects/)
  t.equal(verdicts['unchecked get'], 'trusted: read by a person')
  const reasons = stack
    .logs()
    .flatMap(({ upstream, tool, reason }) => (reason ? [`${upstream} ${tool} ${reason}`] : []))
  t.ok(reasons.includes('naive searchOrg leaks') && reasons.includes('unchecked list unproven'))
})

t.test('a proof holds for no other bind, field, text or header, but for another address and key', async (t) => {
  const standing = async (tool: object, more: object = {}) => {
    const changed = { naive: upstreamOf({ get: tool }, more) }
    return (await findDifferences({ ...options, upstreams: changed }))[0].findings[0].result
  }
  t.equal(await standing({ role: 'member' }, { url: `${tracker.url}?replica=2`, check: undefined }), 'confined')
  t.equal(await standing({ bind: { ...byProject, value: '{attributes.org}' } }), 'unproven')
  t.equal(await standing({ text: ['item_id'] }), 'unproven')
  t.equal(await standing({ fields: { item_id: { pattern: '.*' } } }), 'unproven')
  t.equal(await standing({}, { headers: { sudo: 'admin' } }), 'unproven')
})

t.test('the check sees a write’s leak in the sibling’s reads, and names the fix', async (t) => {
  t.match(
    verdicts['naive renameAnywhere'],
    /^leaks: work\/blue changes what \w+ shows in work\/red with \{"item_id":"r1".*`lookup`/,
  )
  t.match(verdicts['naive createInFirst'], /^leaks: work\/blue changes what \w+ shows in work\/red/)
  t.match((await check({ list: null, deleteAnywhere: use })).deleteAnywhere, /^leaks/)
})

t.test('a write is unproven unless the check may run it, has its ids, and can see what it does', async (t) => {
  const sent = tracker.server.received('tools/call').length
  t.match(
    (await check({ rename: use }, { check: { projects: TRACKER_PROJECTS } })).rename,
    /^unproven: .*`check.writes: true`/,
  )
  const projects = TRACKER_PROJECTS.map((project) => ({ ...project, arguments: {} }))
  t.match(
    (await check({ rename: use }, { check: { projects, writes: true } })).rename,
    /^unproven: no other project’s item_id/,
  )
  t.equal(tracker.server.received('tools/call').length, sent)
  t.match((await check({ create: use })).create, /^unproven: no proven read of work\/red changes/)
})

t.test('the check finds a field that the server writes into a URL, without knowing that URL', async (t) => {
  t.match((await check({ get: { text: ['item_id'] } })).get, /^leaks: the server reads item_id as part of a URL/)
  t.match(
    (await check({ list: null, rename: { ...use, text: ['item_id'] } })).rename,
    /^leaks: the server reads item_id/,
  )
  t.match((await check({ getByName: { text: ['item'] } })).getByName, /^leaks: /)
})

t.test('what names only the tenant confines nothing, and the test projects must be siblings', async (t) => {
  const byOrg = { headers: { 'x-org': '{attributes.org}' }, bind: 'upstream' }
  t.match(await check({ searchOrg: null, create: use }, byOrg), {
    searchOrg: /^leaks: /,
    create: /^leaks: .*names only their tenant/,
  })
  const apart = TRACKER_PROJECTS.map((project) => ({ ...project, tenant: project.project }))
  await t.rejects(check({ list: null }, { check: { projects: apart } }), /two are siblings with the same `tenant`/)
})

t.test('the server’s own error stands beside an action that could not be proven', async (t) => {
  const projects = TRACKER_PROJECTS.map((project) => ({ ...project, arguments: { item_id: 'gone' } }))
  t.match(
    (await check({ get: null }, { check: { projects } })).get,
    /^unproven: work\/red never sees its own marker \(Item not found\)/,
  )
})

t.test('a number that may name a record is not proven by its name, or by doing nothing', async (t) => {
  // No reply shows these numbers, and the server ignores one that it does not know.
  const lists: Record<number, string> = { 48213: 'red', 48214: 'blue' }
  const verdictWith = async (field: string, projects: object[] = TRACKER_PROJECTS) => {
    tracker.server.tools.priced = {
      inputSchema: objectOf({ project_id: { type: 'string' }, [field]: { type: 'integer' } }),
      run: (args) => ({ items: tracker.itemsOf(lists[args[field]] ?? args.project_id) }),
    }
    return (await check({ priced: null }, { check: { projects } })).priced
  }
  t.teardown(() => delete tracker.server.tools.priced)
  for (const field of ['price_list', 'priority', 'size', 'topFolder'])
    t.match(await verdictWith(field), `unproven: no value of ${field} was seen to work`)
  const told = TRACKER_PROJECTS.map((project, at) => ({ ...project, arguments: { price_list: 48213 + at } }))
  t.match(await verdictWith('price_list', told), /^leaks: /)
  t.match(await verdictWith('pageSize'), /^confined/)
})

t.test('a server that is rate-limited behind its tools proves nothing', async (t) => {
  const { find } = tracker.server.tools
  t.teardown(() => Object.assign(tracker.server.tools, { find }))
  const run = (args: any, received: any) => {
    if (args.q.includes('&')) throw new Error('429 Too Many Requests')
    return find.run?.(args, received)
  }
  tracker.server.tools.find = { ...find, run }
  t.match((await check({ find: null })).find, /^unproven: the server gave no usable answer: .*Too Many Requests/)
})

t.test('no id climbs or ends its segment, however it is spelt, and free text stays free', async (t) => {
  const sent = tracker.server.received('tools/call').length
  const climbs = [
    '..',
    '../../red/items/r1',
    '%2e%2e%2f%2E%2E%2fred',
    '%252e%252e%252fred',
    '..\\..\\red',
    '.\t./red',
    '．．／red',
    '..;/red',
    '%c0%ae%c0%ae/red',
  ]
  for (const item_id of [...climbs, 'b1/comments', 'b1?x=1', 'b1#', 'b1&x=1', 'b1%2Fx']) {
    t.match(await owner.call('delete', { item_id }), { error: 'invalid_arguments', message: /^item_id: / }, item_id)
  }
  t.equal(tracker.server.received('tools/call').length, sent)
  t.equal((await owner.call('create', { title: 'See ../docs/a.md?b=1#c' })).data.title, 'See ../docs/a.md?b=1#c')
})

t.test('bind by reply drops other projects’ rows and totals from every form of the reply', async (t) => {
  const { data, result } = await owner.call('mended_searchOrg', { q: 'plan' })
  t.strictSame(data, { results: tracker.itemsOf('blue') })
  t.strictSame(JSON.parse(result.content[0].text), data)
  const [theirs, nobodys] = await Promise.all(
    ['r1', 'x9'].map((item_id) => owner.call('mended_getAnywhere', { item_id })),
  )
  t.equal(theirs.error, 'not_found')
  t.strictSame(theirs.result, nobodys.result)
})

t.test('bind by lookup sends nothing for another project’s record, and `role` is the least role', async (t) => {
  const before = tracker.itemsOf('red')
  const [theirs, nobodys] = await Promise.all(
    ['r1', 'x9'].map((item_id) => owner.call('mended_deleteAnywhere', { item_id })),
  )
  t.strictSame(theirs.result, nobodys.result)
  t.strictSame(tracker.itemsOf('red'), before)
  const member = await stack.connect({ account: await stack.member(blue), resource: blue.use })
  t.match((await member.call('mended_deleteAnywhere', { item_id: 'b1' })).message, /Unknown tool/)
  t.strictSame((await owner.call('mended_deleteAnywhere', { item_id: 'b1' })).data, { done: true })
})

t.test('over every flaw and spelling, nothing that is offered by default reads or changes a sibling', async (t) => {
  const tools = await owner.tools()
  const spelt = (sign: string) => {
    const hex = sign.charCodeAt(0).toString(16)
    return fc.constantFrom(
      sign,
      sign,
      `%${hex}`,
      `%${hex.toUpperCase()}`,
      `%25${hex}`,
      `\t${sign}`,
      sign === '/' ? '\\' : sign,
    )
  }
  const aims = [
    'r1',
    '../../red/items/r1',
    '../../red/items',
    '../../../items/r1',
    'r1#',
    'r1?x=',
    'x&project=red',
    'crimson-marke',
    '',
  ]
  const value = fc
    .constantFrom(...aims)
    .chain((aim) => fc.tuple(...[...aim].map((sign) => (/[./#?&]/.test(sign) ? spelt(sign) : fc.constant(sign)))))
    .map((signs) => signs.join(''))
  const call = fc.constantFrom(...(await offered())).chain((name) => {
    const fields = Object.keys(tools[name].inputSchema.properties).map((field) => [field, value])
    return fc.tuple(fc.constant(name), fc.record(Object.fromEntries(fields)))
  })
  const sent = tracker.server.received('tools/call').length
  const before = tracker.itemsOf('red')
  const property = fc.asyncProperty(call, async ([name, args]) => {
    const { text } = await owner.call(name, args as object)
    return !text.includes('crimson-marker') && JSON.stringify(tracker.itemsOf('red')) === JSON.stringify(before)
  })
  await fc.assert(property, { seed: Number(process.env.SEED ?? 13), numRuns: 400 })
  t.ok(tracker.server.received('tools/call').length - sent > 100, 'many of the calls reached the server')
})

t.test(
  'a run that may not write keeps the proofs of writes, and a proof that leaves the lock file withholds',
  async (t) => {
    const reading = { naive: { ...upstreams.naive, check: { projects: TRACKER_PROJECTS } } }
    const again = await acceptPins({ ...options, upstreams: reading }, { tools: ['rename', 'renameAnywhere'] })
    t.match(
      again.flatMap(({ findings }) => findings),
      [{ result: 'confined', detail: /^by the lock file/ }, { result: 'leaks' }],
    )
    const lock = parse(await readFile(base.config.upstreamLock, 'utf8'))
    lock.upstreams.naive.rename[0].proofs = {}
    await writeFile(base.config.upstreamLock, stringify(lock))
    await eventually(async () => !(await offered()).includes('rename'))
  },
)

t.test('a lock file with no proofs stops the start with the upgrade step, and accept upgrades it', async (t) => {
  const { list } = parse(await readFile(base.config.upstreamLock, 'utf8')).upstreams.naive
  const upstreamLock = await base.file('old.yaml', { naive: { list: [list[0].pin] } })
  const config = { ...base.config, upstreamLock, upstreams: { naive: upstreamOf({ list: null }) } }
  const env = { ROOMKEY_CONFIG: await base.file('old-config.yaml', config) }
  await t.rejects(stack.replica('mcp', env), /has pins but no proofs.*run `roomkey upstream accept`/)
  t.match(await acceptPins({ ...options, ...config }), [{ state: 'pinned', findings: [{ result: 'confined' }] }])
  await t.resolves(stack.replica('mcp', env))
})
