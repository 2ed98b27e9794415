import { parseSettings } from '@roomkey/settings'
import { NO_CALL } from '@roomkey/tools'
import fc from 'fast-check'
import t from 'tap'
import { confine } from '../src/confine/action.js'
import { pinOf } from '../src/pins/pin.js'
import { runCheck } from '../src/proof/check.js'
import { actionsIn } from '../src/settings/tool.js'
import { upstreamSettings } from '../src/settings/upstream.js'

const SPACES = ['alpha', 'beta']
const text = { type: 'string' }

/** A wiki with one action under test, which has one field. With `flawed`, that field reaches the other space. */
const designs = fc.record({
  field: fc.constantFrom('record', 'record', 'record', 'words', 'parts', 'cursor', 'url', 'object'),
  name: fc.constantFrom('parent_id', 'against', 'template', 'page', 'q', 'last', 'state'),
  flawed: fc.boolean(),
  numbered: fc.boolean(),
  required: fc.boolean(),
  writes: fc.boolean(),
  isText: fc.boolean(),
  /** Whether the server ignores an id that it does not know. */
  lenient: fc.boolean(),
  /** Whether each reply repeats the field. */
  echoes: fc.boolean(),
  /** Whether a list shows the ids. */
  listsIds: fc.boolean(),
  /** What the host wrote under `arguments`. */
  given: fc.constantFrom('good', 'stale', 'misspelt', 'none'),
})
type Design = typeof designs extends fc.Arbitrary<infer Each> ? Each : never

function productOf(design: Design) {
  const { field, name, flawed, numbered, lenient } = design
  const writes = design.writes && (field === 'record' || field === 'object')
  const idOf = (space: string, n: number) => (numbered ? (SPACES.indexOf(space) + 1) * 1000 + n : `${space[0]}-${n}`)
  const rows = SPACES.flatMap((space) =>
    [1, 2, 3].map((n) => ({ id: idOf(space, n), space, state: 'open', title: `About ${space}-marker` })),
  )
  const rowsIn = (space: unknown) => rows.filter((row) => row.space === space)

  function found(space: string, value: any) {
    const reach = flawed ? rows : rowsIn(space)
    if (value === undefined) return field === 'record' ? [] : rowsIn(space)
    if (field === 'words') return reach.filter(({ title }) => title.split(' ').includes(value))
    if (field === 'parts') return reach.filter(({ title }) => title.includes(value))
    if (field === 'object') return rowsIn(flawed ? (value.folder ?? value.space ?? space) : space)
    if (field === 'cursor') return reach.filter((row) => btoa(`${row.space}:1`) === value)
    if (field === 'url') {
      const query = `space_ref=${space}&state=${flawed ? value : encodeURIComponent(value)}`
      const { space_ref, state } = Object.fromEntries(new URLSearchParams(query))
      return rowsIn(space_ref).filter((row) => row.state === state)
    }
    const named = reach.filter(({ id }) => id === value)
    if (named.length === 0 && !lenient) throw new Error('No such page')
    return named
  }
  const shown = ({ id, ...row }: (typeof rows)[number]) => (design.listsIds ? { id, ...row } : row)
  function answer(tool: string, { space, [name]: value }: any): object {
    if (tool === 'list') return { rows: rowsIn(space).map(shown), next: btoa(`${space}:1`) }
    const hits = found(space, value).map(({ title }) => title)
    if (writes) rows.push({ id: idOf(space, rows.length), space, state: 'new', title: `Copy of ${hits[0]}` })
    return { ...(design.echoes && { asked: value }), ...(field === 'record' && { in: rowsIn(space)[0].title }), hits }
  }
  async function callTool({ name: tool, args }: any) {
    try {
      return { content: [], data: answer(tool, args) }
    } catch (error) {
      return { content: [{ type: 'text', text: String(error) }], isError: true }
    }
  }

  const type = field === 'object' ? 'object' : field === 'record' && numbered ? 'integer' : 'string'
  const definitions = [
    { name: 'list', inputSchema: { properties: { space: text } } },
    {
      name: 'act',
      inputSchema: { properties: { space: text, [name]: { type } }, required: design.required ? [name] : [] },
    },
  ]
  const argumentsOf = (space: string) =>
    field === 'record'
      ? { good: { [name]: idOf(space, 2) }, stale: { [name]: idOf(space, 900) }, misspelt: { nmae: idOf(space, 2) } }[
          design.given
        ]
      : field === 'url' && design.given === 'good'
        ? { [name]: 'open' }
        : {}
  const projects = SPACES.map((space) => ({
    project: `work/${space}`,
    tenant: 'acme',
    marker: `${space}-marker`,
    arguments: argumentsOf(space),
  }))
  const wiki = {
    url: 'http://localhost/mcp',
    access: 'view',
    scope: 'project:read',
    bind: { argument: 'space' },
    tools: {
      list: {},
      act: { access: writes ? 'use' : 'view', text: design.isText && field !== 'record' ? [name] : [] },
    },
    check: { projects, writes: true },
  }
  const settings = { publicUrl: 'http://localhost', outboundSecret: 'abcdefghijklmnopqrstuvwxyz0123456789' }
  const [upstream] = parseSettings(upstreamSettings, { ...settings, upstreams: { wiki } }).upstreams
  const pins = new Map(upstream.tools.map((tool) => [tool.ownName, pinOf(tool, definitions)]))
  const actions = actionsIn(upstream.tools)

  /** Whether a client of alpha who knows the product gets at beta. */
  async function isBroken(): Promise<boolean> {
    const { invoke } = confine(upstream, actions[1], pins, callTool as any)
    const context: any = { account: { id: 'a1' }, project: { id: 'alpha', kind: 'work' }, call: NO_CALL }
    const aims = [
      idOf('beta', 3),
      'About',
      btoa('beta:1'),
      'open&space_ref=beta',
      { space: 'beta' },
      { folder: 'beta' },
    ]
    const replies = await Promise.all(aims.map((aim) => invoke({ [name]: aim }, context).catch(() => undefined)))
    return JSON.stringify(replies).includes('beta-marker')
  }
  const verdict = async () => (await runCheck(upstream, { callTool } as any, actions, pins)).get('act')
  return { verdict, isBroken }
}

const options = { seed: Number(process.env.SEED ?? 13), numRuns: 120 }

t.test('over products of many designs, no action that is called confined reaches a sibling', async (t) => {
  let broken = 0
  const flawed = designs.map((design) => ({ ...design, flawed: true }))
  const property = fc.asyncProperty(flawed, async (design) => {
    fc.pre(await productOf(design).isBroken())
    broken += 1
    return (await productOf(design).verdict())?.result !== 'confined'
  })
  await fc.assert(property, options)
  t.equal(broken, options.numRuns)
})

t.test('a sound action never leaks, and is proven from what its reads show, or from good arguments', async () => {
  const sound = designs.map((design) => ({ ...design, flawed: false }))
  const property = fc.asyncProperty(sound, async (design) => {
    const { result, detail } = (await productOf(design).verdict()) ?? {}
    const hasIds = design.given === 'good' || (design.listsIds && !design.writes)
    const hasState = design.given === 'good' || design.name === 'state'
    const isProvable = { record: hasIds, url: hasState, object: false }[design.field as string] ?? true
    if (result === 'leaks' || (isProvable && result !== 'confined')) throw new Error(detail)
  })
  await fc.assert(property, options)
})

t.test('what could not be tried is named, with its fix', async (t) => {
  const [any] = fc.sample(designs, { seed: 1, numRuns: 1 })
  const plain = {
    ...any,
    field: 'record',
    name: 'against',
    flawed: false,
    required: false,
    writes: false,
    listsIds: false,
  }
  const verdict = (design: object) => productOf({ ...plain, ...design } as Design).verdict()
  t.match(await verdict({ given: 'stale' }), { result: 'unproven', detail: /no value of against .*`arguments`/ })
  t.match(await verdict({ given: 'misspelt' }), { detail: /No action takes nmae/ })
  t.match(await verdict({ field: 'object' }), { result: 'unproven', detail: /^against can hold members.*`fields`/ })
})
