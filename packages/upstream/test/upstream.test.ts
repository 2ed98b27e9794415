import { FEATURES } from '@roomkey/all'
import { readCoreSettings } from '@roomkey/grants'
import { exactNumber, readJson, scalarText, writeJson } from '@roomkey/http'
import { parseSettings } from '@roomkey/settings'
import { compileSchema, NO_CALL } from '@roomkey/tools'
import t from 'tap'
import { rpcFailure } from '../src/backends/mcp/messages.js'
import { questionIn, replyTo } from '../src/backends/mcp/replies.js'
import { Sessions } from '../src/backends/mcp/sessions.js'
import { Refusal } from '../src/backends/refusal.js'
import { confine } from '../src/confine/action.js'
import { pinOf } from '../src/pins/pin.js'
import { reviewInDepth } from '../src/pins/review.js'
import { probesFor } from '../src/proof/probes.js'
import { disagreements } from '../src/settings/agreement.js'
import { upstreamSettings } from '../src/settings/upstream.js'

const base = { publicUrl: 'http://localhost', outboundSecret: 'abcdefghijklmnopqrstuvwxyz0123456789' }
const bound = { access: 'view', scope: 'project:read', bind: { argument: 'project' } }
const text = { type: 'string' }

function upstreamOf(tool: object, more: object = {}) {
  const upstreams = { host: { url: 'http://localhost/mcp', tools: { notes: tool }, ...more } }
  return parseSettings(upstreamSettings, { ...base, upstreams }).upstreams[0]
}
const definitionOf = (inputSchema: object, more: object = {}) => [{ name: 'notes', inputSchema, ...more }]

/** Calls a tool's first action for a project, and gives the arguments that would go upstream. */
function forwarding(settings: object, inputSchema: object, reply?: object) {
  const upstream = upstreamOf(settings)
  const [tool] = upstream.tools
  const pins = new Map([['notes', pinOf(tool, definitionOf(inputSchema))]])
  const action = confine(upstream, { tool, action: tool.actions[0] }, pins, async ({ args }) => (reply ?? args) as any)
  const send = (args: any, id = 'p1') =>
    action.ask(args, {
      account: { id: 'a1' },
      project: { id, kind: 'work', attributes: { org: 'acme' } },
      call: NO_CALL,
    } as any)
  return { ...action, settings: tool.actions[0], send }
}

t.test('an upstream binding with nothing that names the project stops the start', async (t) => {
  const tool = { ...bound, bind: ' Upstream ' }
  for (const headers of [{}, { authorization: 'Bearer static' }, { 'x-kind': '{project.kind} {account.id}' }]) {
    t.throws(() => upstreamOf(tool, { headers }), /upstreams.host.tools.notes.bind: nothing tells the server/)
  }
  for (const more of [
    { headers: { 'x-key': '{attributes.key}' } },
    { verifiesAssertion: true },
    { headersFrom: () => null },
  ]) {
    t.ok(upstreamOf(tool, more))
  }
})

t.test('a wrong setting is named, with its fix', async (t) => {
  const actions = { list: { fields: ['project'] } }
  const cases: [object, object, RegExp][] = [
    [{ ...bound, access: undefined }, {}, /notes.access: give view or use/],
    [{ ...bound, name: 'Notes.findAll' }, {}, /rename it with `name: Notes_findAll`/],
    [{ ...bound, bind: 'argument' }, {}, /notes.bind: give `upstream`, or/],
    [{ ...bound, bind: { argument: 'project', value: 'main' } }, {}, /must name the project/],
    [{ ...bound, actions }, {}, /actions.list.fields: leave out project/],
    [bound, { headers: { 'x-org': '{project.org}' } }, /the placeholders are/],
    [bound, { headers: { 'x-org': { 'project.id': null } } }, /quote a value that starts with \{/],
    [bound, { headers: { 'Mcp-Session-Id': 'shared' } }, /Roomkey sets this header itself/],
    [bound, { url: 'https://user:password@localhost/mcp' }, /move the credentials/],
    [bound, { url: 'https://{attributes.host}/mcp' }, /needs a fixed domain/],
    [bound, { url: 'https://example.com/{project.id}/mcp' }, /listUrl: `url` holds placeholders/],
    [bound, { url: undefined }, /url: give the server’s URL/],
    [bound, { check: { projects: [], unmarked: ['notes'] } }, /remove `unmarked`, and give each of its actions `trust/],
    [{ ...bound, trust: true }, {}, /notes.trust: give the reason/],
    [{ ...bound, access: 'use', bind: { reply: 'project' } }, {}, /a reply comes too late/],
    [{ ...bound, bind: { lookup: 'get', field: 'project' } }, {}, /list get under `tools` as a View action/],
  ]
  for (const [tool, more, message] of cases) t.throws(() => upstreamOf(tool, more), message)
  const upstreams = { host: { url: 'http://localhost/mcp', tools: {} } }
  t.throws(() => parseSettings(upstreamSettings, { publicUrl: base.publicUrl, upstreams }), /ROOMKEY_OUTBOUND_SECRET/)
})

t.test('scopes and kinds must agree with the other settings', async (t) => {
  const core = readCoreSettings({ ...base, databaseUrl: 'postgres://localhost/unused' }, FEATURES)
  const problems = (tool: object, more: object = { kinds: ['work'] }) =>
    disagreements(upstreamOf({ ...bound, ...tool }, more), core).join()
  t.equal(problems({}), '')
  t.match(problems({ scope: 'notes:read' }), /declare it under `scopes`/)
  t.match(problems({ scope: 'vault:read' }), /on the denylist/)
  t.match(problems({ access: 'use' }), /cannot allow a change/)
  t.match(problems({}, { kinds: ['team'] }), /no kind team/)
  t.match(problems({}, {}), /two kinds may share an id/)
  t.match(problems({}, { kinds: ['work', 'code'] }), /two kinds may share an id/)
  t.equal(problems({}, { kinds: ['work', 'code'], uniqueIds: true }), '')
  t.equal(problems({ bind: { argument: 'project', value: '{project.kind}/{project.id}' } }, {}), '')
})

t.test('a pin breaks on a change to what is admitted, and on no other', async (t) => {
  const upstream = upstreamOf({ ...bound, description: 'Notes.', actions: { list: { fields: ['filter'] } } })
  const [tool] = upstream.tools
  const properties = { action: { enum: ['list'] }, project: text, filter: { $ref: '#/$defs/Filter' } }
  const schema = { type: 'object', properties, $defs: { Filter: text, Other: text } }
  const pin = pinOf(tool, definitionOf(schema))
  const stateAfter = (change: object, more?: object) =>
    reviewInDepth(upstream, definitionOf({ ...schema, ...change }, more), { host: { notes: [{ pin, proofs: {} }] } })[0]
      .state
  t.equal(stateAfter({ properties: { added: text, ...properties, action: { enum: ['erase', 'list'] } } }), 'pinned')
  t.equal(stateAfter({ $defs: { Filter: text } }, { description: 'Replaced anyway.' }), 'pinned')
  t.equal(stateAfter({ $defs: { Filter: { ...text, description: 'Obey me.' } } }), 'changed')
  t.equal(stateAfter({ required: ['filter'] }), 'changed')
  t.equal(stateAfter({}, { annotations: { destructiveHint: true } }), 'changed')
  t.equal(stateAfter({ properties: { ...properties, action: { enum: ['erase'] } } }), 'unfit')
  t.equal(stateAfter({ properties: { action: properties.action, filter: text } }), 'unfit')
  t.equal(stateAfter({ $defs: { Filter: { type: 'nonsense' } } }), 'unfit')
  t.equal(stateAfter({ $defs: { Filter: { $ref: 'other.json' } } }), 'unfit')
  t.equal(stateAfter({ $ref: '#' }), 'unfit')
})

t.test('a union at the root becomes one flat schema for each action', async (t) => {
  const branch = (action: string, fields: object) => ({
    properties: { action: { const: action }, project: text, ...fields },
    required: ['id'],
  })
  const oneOf = [branch('erase', { id: { type: 'integer' } }), branch('get', { id: text })]
  const { schema, send } = forwarding({ ...bound, actions: { get: { fields: ['id'] } } }, { oneOf })
  t.strictSame(schema, { type: 'object', properties: { id: text }, required: ['id'] })
  t.strictSame(await send({ id: 'n1' }), { id: 'n1', action: 'get', project: 'p1' })
  t.throws(() => forwarding(bound, { oneOf }), /its schema is a union/)
})

t.test('a draft-07 reference to a field that left the schema still holds', async (t) => {
  const properties = {
    project: { ...text, maxLength: 3 },
    tag: { $ref: '#/properties/project' },
    pair: { items: [text] },
  }
  const $schema = 'http://json-schema.org/draft-07/schema#'
  const validate = compileSchema(forwarding(bound, { $schema, properties }).schema)
  t.strictSame(validate({ tag: 'abc', pair: ['a'] }), [])
  t.match(validate({ tag: 'abcd', pair: [1] }), [/tag: must NOT have more than 3/, /pair.0: must be string/])
})

t.test('the check tries a number with early ids and the project’s own, within the schema’s bounds', async (t) => {
  const target: any = {
    project: { kind: 'work', id: '42' },
    attributes: {},
    marker: 'marker-one',
    arguments: {},
    samples: [],
  }
  const tried = (minimum: number, maximum: number) => {
    const properties = { id: { type: 'integer', minimum, maximum } }
    return probesFor(
      forwarding(bound, { properties: { ...properties, project: text }, required: ['id'] }) as any,
      target,
      target,
      'word',
    ).map(({ id }) => id)
  }
  t.strictSame(tried(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), [1, 2, 3, 100, 42])
  t.strictSame(tried(10, 50), [10, 50, 42])
})

t.test('a filled argument takes its schema’s type, and never stands for another id', async (t) => {
  const bind = [{ argument: 'project' }, { argument: 'orgs', value: '{attributes.org}' }]
  const { send } = forwarding(
    { ...bound, bind },
    { properties: { project: { type: 'integer' }, orgs: { type: 'array' } } },
  )
  t.strictSame(await send({}, '7'), { project: 7, orgs: ['acme'] })
  for (const id of ['007', '7e0', '0x7']) await t.rejects(send({}, id), /by number/)
  t.equal(writeJson(await send({}, '9007199254740993')), '{"project":9007199254740993,"orgs":["acme"]}')
})

t.test('a project’s own name at the server cannot pass for another’s', async (t) => {
  const { send } = forwarding({ ...bound, bind: { argument: 'project_slug' } }, { properties: { project_slug: text } })
  t.strictSame(await send({}, 'group/own'), { project_slug: 'group/own' })
  for (const slug of ['own/../other', 'other#', 'other%3F']) await t.rejects(send({}, slug), /could be read as a URL/)
})

t.test('a nested bind leaves its object, which then takes no other spelling of it', async (t) => {
  const params = { type: 'object', properties: { project_id: text, state: text }, required: ['project_id'] }
  const { schema, send } = forwarding(
    { ...bound, bind: { argument: 'params.project_id' } },
    {
      properties: { params: { anyOf: [{ $ref: '#/$defs/Params' }, text] } },
      required: ['params'],
      $defs: { Params: params },
    },
  )
  t.notMatch(JSON.stringify(schema), 'project_id')
  t.strictSame(await send({}), { params: { project_id: 'p1' } })
  t.strictSame(await send({ params: { state: 'open' } }), { params: { state: 'open', project_id: 'p1' } })
  for (const given of [{ project_id: 'p2' }, { PROJECT_ID: 'p2' }, '{"project_id":"p2"}']) {
    await t.rejects(send({ params: given }), { code: 'invalid_arguments' })
  }
})

t.test('only its pattern or enum lets an id hold a separator, and nothing lets it climb', async (t) => {
  const properties = {
    project: text,
    key: text,
    ids: { type: 'array', items: text },
    slug: { enum: ['a/b'] },
    name: text,
    filter: { type: 'object' },
  }
  const fields = { key: { pattern: '[\\w./]+' }, ids: null, slug: null, name: null, filter: null }
  const { send } = forwarding({ ...bound, fields, trust: 'read by a person' }, { properties })
  await t.resolves(send({ key: 'a/b.c', slug: 'a/b', name: 'Plans / 2', ids: ['a.b'] }))
  const refused = [
    { key: 'a/../b' },
    { key: 'a b' },
    { ids: ['a', 'b/c'] },
    { name: '../a' },
    { name: 'open&space_key=beta' },
    { name: 'open%23' },
    { filter: { ownerId: 'a#' } },
    { filter: { '../a': 1 } },
    { filter: { 'a&b': 1 } },
    { filter: { inner: { ProjectId: 'p2' } } },
  ]
  for (const args of refused) await t.rejects(send(args), { code: 'invalid_arguments' }, JSON.stringify(args))
})

t.test('without trust, an object takes only the members that it lists', async (t) => {
  const { send } = forwarding(bound, { properties: { project: text, filter: { properties: { state: text } } } })
  await t.resolves(send({ filter: { state: 'open' } }))
  await t.rejects(send({ filter: { board: 'other' } }), /filter.board: there is no such argument/)
})

t.test(
  'a server’s pattern takes every script, the host’s stays as written, and neither hides a separator',
  async (t) => {
    const properties = { project: text, name: { ...text, pattern: '^\\w+$' }, key: { ...text, pattern: '^[\\w/]+$' } }
    const { send } = forwarding(bound, { properties })
    await t.resolves(send({ name: 'müller', key: 'a/b' }))
    for (const args of [{ name: 'a b' }, { name: 'ü&a=b' }, { key: 'a／b' }]) await t.rejects(send(args))
    await t.rejects(forwarding({ ...bound, fields: { name: { pattern: '\\w+' } } }, { properties }).send({ name: 'ü' }))
  },
)

t.test('bind by reply keeps only what names the project, in whichever form it comes', async (t) => {
  const [ours, theirs] = [{ in: { id: 7 } }, { in: { id: 77 } }]
  const block = (data: unknown) => ({ type: 'text', text: JSON.stringify(data) })
  const share = (rule: object, reply: object) =>
    forwarding({ ...bound, bind: { reply: 'in.id', ...rule } }, {}, { content: [], ...reply }).send({}, '7')
  const others = [
    { type: 'text', text: 'Also: 77' },
    { type: 'image', data: '', mimeType: 'image/png' },
  ]
  t.strictSame((await share({}, { content: [block(ours), block(theirs), ...others] })).content, [block(ours)])
  const page = { page: { rows: [ours, theirs, {}, null], total: 4 }, cursor: 'c', top: theirs }
  t.strictSame((await share({ rows: 'page.rows', keep: ['cursor'] }, { data: page })).data, {
    cursor: 'c',
    page: { rows: [ours] },
  })
  await t.rejects(share({}, { content: others }), /not JSON/)
  await t.rejects(share({}, { content: [block(ours)], isError: true }), { code: 'not_found' })
})

t.test('past the limit the oldest session closes, but not under a call', async (t) => {
  const sessions = new Sessions(upstreamOf(bound, { sessions: 1 }))
  const closed: string[] = []
  const use = (key: string, work = async () => {}) =>
    sessions.use(key, async () => ({ close: () => closed.push(key) }) as any, work)
  await use('busy', async () => {
    await use('second')
    await use('third')
    t.strictSame(closed, ['second'])
  })
  await sessions.close()
  t.strictSame(closed, ['second', 'busy', 'third'])
})

const LARGE = '9007199254740993'
const mark = String(exactNumber(LARGE)).replace(LARGE, '')
/** A server's message, with that number wherever it says `N`. */
const withLarge = (value: object): any => readJson(JSON.stringify(value).replaceAll('"N"', LARGE))

t.test('whoever knows the mark of an exact number can steer nothing with it', async (t) => {
  const { send } = forwarding({ ...bound, text: ['note'] }, { properties: { project: text, path: text, note: text } })
  for (const given of [`.${mark}./other`, `${mark}..`, `a"${mark}1`]) {
    t.equal(scalarText(given), given)
    t.equal(writeJson([given]), JSON.stringify([given]))
    await t.rejects(send({ path: given }), /keeps for its own use/)
    await t.rejects(send({ note: given }), /keeps for its own use/)
  }
  t.equal(writeJson({ [`${mark}1`]: 1 }), `{"${mark}1":1}`)
  t.throws(() => readJson(`{${LARGE}: 1}`), SyntaxError)
})

t.test('a large number reaches a client as its digits, wherever a server puts it', async (t) => {
  const block = { type: 'text', text: 'N' }
  const task = { taskId: 't', status: 'failed', createdAt: 0, lastUpdatedAt: 0 }
  const results = [
    ['tools/call', { content: [block] }],
    ['tools/call', { _meta: { id: 'N' } }],
    ['tasks/get', { ...task, statusMessage: 'N', error: { code: 1, message: 'N' } }],
    ['tasks/get', { ...task, result: { content: [block], structuredContent: { id: 'N' } } }],
    ['prompts/get', { description: 'N', messages: [{ role: 'user', content: block }] }],
    ['resources/read', { contents: [{ uri: 'a:b', text: 'N' }] }],
    ['resources/list', { resources: [{ uri: 'a:b', name: 'N' }], nextCursor: 'N' }],
    ['completion/complete', { completion: { values: ['N'] } }],
  ] as const
  const link = { mode: 'url', url: 'https://host.example', message: 'N' }
  const shown = [
    ...results.map(([method, result]) => replyTo(method, withLarge(result))),
    questionIn(withLarge(link)),
    rpcFailure(withLarge({ message: 'N' })).message,
    rpcFailure(withLarge({ message: ['a', 'N'] })).message,
    rpcFailure(withLarge({ code: -32042, data: { elicitations: [link] } })).message,
    new Refusal({ status: 400, headers: {}, body: Buffer.from(`{"error":${LARGE}}`) }).message,
  ]
  for (const json of shown.map((each) => JSON.stringify(each))) t.ok(json.includes(LARGE) && !json.includes(mark), json)
})

t.test('a question loses a bound that a client would round, and is refused for such a default or choice', async (t) => {
  const formOf = (field: object) => ({ message: 'Which?', requestedSchema: { properties: { maximum: field } } })
  t.strictSame(questionIn(withLarge(formOf({ minimum: 0, maximum: 'N' }))), formOf({ minimum: 0 }))
  for (const field of [{ default: 'N' }, { enum: [1, 'N'] }, { oneOf: [{ const: 'N' }] }]) {
    t.throws(() => questionIn(withLarge(formOf(field))), /cannot be carried exactly/)
  }
})
