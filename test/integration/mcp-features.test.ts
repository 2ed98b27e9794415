import { setTimeout } from 'node:timers/promises'
import { createRoomkey } from '@roomkey/embed'
import { defineResource, defineTool } from '@roomkey/tools'
import t from 'tap'
import {
  type Connection,
  connectSdk,
  eventually,
  MINUTE,
  REVISIONS,
  type Revision,
  rpcRequest,
  SDK_LINES,
  send,
  startStack,
} from '../kit/index.js'

const stack = await startStack(t, {
  entries: { mcp: 'test/integration/host-with-features.ts' },
  config: {
    features: [],
    connections: { account: true },
    server: { instructions: 'Be brief.' },
    scopes: {
      'tickets:read': { text: 'Read tickets', access: 'view' },
      'tickets:write': { text: 'Change tickets', access: 'use' },
    },
  },
})
const second = await stack.replica('mcp')
const MODERN = '2026-07-28'
const ASKABLE = { elicitation: { form: {}, url: {} } }
const TASKS = { extensions: { 'io.modelcontextprotocol/tasks': {} } }

const declaring = (capabilities: object) => ({ _meta: { 'io.modelcontextprotocol/clientCapabilities': capabilities } })
const accept = (content?: object) => ({ action: 'accept', content })
const onSecond = ({ resource }: Connection) => ({ url: second.url + new URL(resource).pathname })
const times = (did: string, { id }: { id: string }) =>
  stack.logs().filter((line) => line.did === did && line.project === id).length
const ask = async (connection: Connection, method: string, params?: object, options?: object) => {
  const { result, error } = (await connection.rpc(method, params, options)).body
  return result ?? error
}

async function story(revision: Revision = MODERN, role = 'member') {
  const project = await stack.project()
  const person = await stack.account()
  await stack.share(project, person, role as 'member')
  const connect = (resource: string) => stack.connect({ account: person, resource, revision })
  return { project, person, connect, connection: await connect(project.use) }
}

for (const revision of REVISIONS) {
  t.test(`${revision}: prompts and their completions pass the gate`, async (t) => {
    const { project, connection, connect } = await story(revision)
    const other = await stack.project()
    const get = (name: string, args = {}, on = connection) => ask(on, 'prompts/get', { name, arguments: args })
    const complete = (name: string, argument: string, more = {}, on = connection) =>
      ask(on, 'completion/complete', {
        ref: { type: 'ref/prompt', name },
        argument: { name: argument, value: 'o' },
        context: { arguments: more },
      })

    const { prompts } = await ask(connection, 'prompts/list')
    t.match(prompts, [{ name: 'triage', arguments: [{ name: 'label', required: true }, { required: false }] }])
    t.equal(prompts.length, 1)
    t.equal((await get('triage', { label: 'bugs', most: '2' })).messages[0].content.text, `3 bugs of ${project.id}`)
    t.match(await get('triage'), { code: -32602, message: 'label' })
    t.same(await get('for_owners'), { code: -32602, message: 'Unknown prompt: for_owners' })
    t.same(await complete('for_owners', 'a'), await get('for_owners'))
    t.same((await complete('triage', 'label')).completion.values, [`o-${project.id}`])
    t.same((await complete('triage', 'order')).completion.values, ['oldest'])
    t.match(await get('triage', { label: 'a', project: other.id }), { message: 'this connection is for one project' })

    const account = await connect(stack.resources.account)
    const named = (id: string) => ({ project: `${project.kind}/${id}`, label: 'bugs' })
    t.match(await get('triage', named(project.id), account), { messages: [{ content: { text: project.id } }] })
    t.match(await get('for_owners', { project: named(project.id).project }, account), { message: 'does not offer' })
    const absent = { code: -32602, message: 'There is no such project.' }
    for (const id of [other.id, 'absent']) {
      t.same(await get('triage', named(id), account), absent)
      t.same(await complete('triage', 'label', named(id), account), absent)
    }
  })

  t.test(`${revision}: a URI is bound to the project, cannot climb, and hides as if absent`, async (t) => {
    const { project, connection } = await story(revision)
    const other = await stack.project()
    const read = (uri: string) => ask(connection, 'resources/read', { uri })
    const own = `tickets://${project.id}`

    t.same((await read(`${own}/a%20b`)).contents, [
      { uri: `${own}/a%20b`, mimeType: 'text/plain', text: `a b of ${project.id}` },
    ])
    t.equal((await read('attachment://a/b..c')).contents[0].blob, btoa('a/b..c'))
    const climbing = [
      '..',
      'a/../b',
      '%2e%2E/b',
      '%252e%252e%252fb',
      'a%5c..%5cb',
      '..;/b',
      '.%09./b',
      '%EF%BC%8E%EF%BC%8E/b',
      '/etc',
      '%2Fetc',
      '%c0%ae',
    ]
    const absent = [
      `tickets://${other.id}/1`,
      `${own}/gone`,
      `${own}/a%2Fb`,
      `${own}/..`,
      'report://salaries',
      'report://none',
      ...climbing.map((path) => `attachment://${path}`),
    ]
    for (const uri of absent) {
      t.same(
        await read(uri),
        { code: revision === MODERN ? -32602 : -32002, message: 'Resource not found', data: { uri } },
        uri,
      )
    }
    const { result } = await connection.call('links', { uris: [`${own}/1`, ...absent, 'https://example.com'] })
    t.same(
      result.content.map(({ uri }: any) => uri),
      [`${own}/1`],
      'only a link that can be read stays',
    )

    const first = await ask(connection, 'resources/list')
    const next = await ask(connection, 'resources/list', { cursor: first.nextCursor })
    t.same(
      [...first.resources, ...next.resources].map(({ uri }) => uri),
      ['report://locked', 'report://slow', 'ui://tickets/board', `${own}/1`, `${own}/2`],
    )
    t.match(await ask(connection, 'resources/templates/list'), { resourceTemplates: [{ uriTemplate: `${own}/{id}` }] })
    const complete = (uri: string, value: string, more = {}) =>
      ask(connection, 'completion/complete', {
        ref: { type: 'ref/resource', uri },
        argument: { name: 'id', value },
        context: { arguments: more },
      })
    t.same((await complete(`${own}/{id}`, '4')).completion.values, ['41'])
    t.same((await complete(`${own}/{id}`, '../')).completion.values, [])
    t.same((await complete(`${own}/{id}`, '4', { project: other.id })).completion.values, [])
    t.same(await complete(`tickets://${other.id}/{id}`, '4'), await complete('none://{id}', '4'))
  })
}

t.test('a read that is under way ends when access is lost', async (t) => {
  const { project, person, connection } = await story()
  const reading = ask(connection, 'resources/read', { uri: 'report://slow' })
  await eventually(() => times('slow', project))
  await stack.unshare(project, person)
  t.match(await reading, { message: 'Access was lost' })
})

t.test('an App, and a source’s instructions, come exactly with its tools', async (t) => {
  const { project, connection, connect } = await story()
  const [view, account] = [await connect(project.view), await connect(stack.resources.account)]
  const uri = 'ui://tickets/board'
  t.has((await connection.tools()).board, { title: 'Board', icons: [{}], _meta: { ui: { resourceUri: uri } } })
  for (const each of [connection, account]) {
    t.same((await ask(each, 'resources/read', { uri })).contents, [
      { uri, mimeType: 'text/html;profile=mcp-app', text: '<p>Board</p>' },
    ])
  }
  t.match(await ask(view, 'resources/read', { uri }), { message: 'Resource not found' })
  t.match(await ask(account, 'resources/read', { uri: 'attachment://a' }), { message: 'Resource not found' })
  t.equal((await ask(connection, 'server/discover')).instructions, 'Be brief.\n\nBill with care.')
  t.equal((await ask(view, 'server/discover')).instructions, 'Be brief.')
})

t.test('a JSON Schema is listed whole, checks the input, cuts the output, and its headers must agree', async (t) => {
  const { connection } = await story()
  t.equal((await connection.tools()).find.inputSchema.oneOf.length, 2)
  const found = await connection.call('find', { title: 'abc' })
  t.same(found.data, { result: [{ id: 1 }] })
  t.notMatch(found.text, 'undeclared')
  t.equal((await connection.call('find', { title: 'ABC' })).error, 'invalid_arguments')
  const withHeader = (value?: string) =>
    connection.call('find', { id: 1, region: 'é' }, { headers: { 'mcp-param-region': value } })
  t.equal((await withHeader('=?base64?w6k=?=')).status, 200)
  for (const value of [undefined, 'e', '=?base64?w6k?='])
    t.match(await withHeader(value), { status: 400, body: { error: { code: -32020 } } })
})

for (const line of SDK_LINES) {
  const connected = async (asked: (question: any) => unknown) => {
    const { owner, ...project } = await stack.project()
    const person = (address: string) => stack.browser(owner).consent(owner, address)
    return { owner, project, ...(await connectSdk(t, { line, resource: project.use, person, asked })) }
  }

  t.test(`${line}: the person is asked in rounds, and the write runs once`, async (t) => {
    const asked: string[] = []
    const { client, project } = await connected(({ message, mode }) => {
      asked.push(message)
      return accept(mode === 'url' ? undefined : { name: 'Ada', unasked: 1 })
    })
    const { structuredContent } = await client.callTool({ name: 'assign', arguments: { ticket: '1' } })
    t.same(structuredContent, { name: 'Ada', visit: 'accept' })
    t.same(asked, ['To whom?', 'Link your calendar.'])
    t.equal((await client.readResource({ uri: 'report://locked' })).contents[0].text, 'accept')
    t.match((await client.callTool({ name: 'pass_on' })).structuredContent, {
      state: 'their state',
      answers: { theirs: { action: 'accept' } },
    })
    t.equal((await client.callTool({ name: 'ask_late' })).isError, true, 'a write cannot ask once it has begun')
    await eventually(() => times('ask_late', project))
    t.same([times('assign', project), times('ask_late', project)], [1, 1])
  })

  t.test(`${line}: an answer that comes after access is lost starts nothing`, async (t) => {
    const { client, project, owner } = await connected(async ({ mode }) => {
      if (mode === 'url') await stack.unshare(project, owner).then(() => setTimeout(1000))
      return accept(mode === 'url' ? undefined : { name: 'Ada' })
    })
    const ending = await client.callTool({ name: 'assign', arguments: { ticket: '1' } }).catch(String)
    t.match(JSON.stringify(ending), /access_lost|Unauthorized/)
    t.equal(times('assign', project), 0)
  })

  t.test(`${line}: an approval comes as a link, and the call waits for it`, async (t) => {
    let approving: Promise<unknown> | undefined
    const { client, owner } = await connected(({ url }) => {
      approving = stack
        .browser(owner)
        .openAs(owner, url)
        .then(() => stack.browser(owner).approve())
      return accept()
    })
    const { structuredContent } = await client.callTool({
      name: 'danger',
      arguments: { action: 'purge', label: 'old' },
    })
    t.same(structuredContent, { label: 'old' })
    await approving
  })
}

t.test('a client that cannot be asked is told what to do', async (t) => {
  for (const revision of REVISIONS) {
    const { connection } = await story(revision)
    t.match(await connection.call('assign', { ticket: '1' }), {
      error: 'needs_person',
      message: /To whom.*elicitation/,
    })
    t.match(await connection.call('pass_on'), { error: 'needs_person', message: 'https://example.com' })
  }
})

t.test('a 2025 answer may land on another replica, but only from its own grant', async (t) => {
  const { connection, connect, project } = await story('2025-11-25')
  const sibling = await connect(project.use)
  const hello = { protocolVersion: '2025-11-25', capabilities: ASKABLE, clientInfo: { name: 'a', version: '1' } }
  const session = (await connection.rpc('initialize', hello, onSecond(connection))).headers['mcp-session-id']
  const { json, headers } = rpcRequest('resources/read', { uri: 'report://locked' })
  const authorization = `Bearer ${connection.tokens.access_token}`
  const { body } = await fetch(connection.resource, {
    method: 'POST',
    body: JSON.stringify(json),
    headers: { ...headers, authorization, 'content-type': 'application/json', 'mcp-session-id': session } as any,
  })
  const events = (body as any).pipeThrough(new TextDecoderStream()).getReader()
  const next = async () => JSON.parse((await events.read()).value.split('data: ')[1])
  const { id } = await next()
  const answer = (from: Connection, action: string) =>
    send(onSecond(from).url, { token: from.tokens.access_token, json: { jsonrpc: '2.0', id, result: { action } } })
  t.equal((await answer(sibling, 'accept')).status, 202)
  await answer(connection, 'decline')
  t.equal((await next()).result.contents[0].text, 'decline')
})

t.test('asking needs one of the two secrets, and says so', async (t) => {
  const { connection } = await story()
  async function askedWith(ROOMKEY_SECRET?: string) {
    const bare = await stack.replica('mcp', {
      ROOMKEY_OUTBOUND_SECRET: undefined,
      ROOMKEY_SECRET,
      WITHOUT_TASKS: 'true',
    })
    const url = bare.url + new URL(connection.resource).pathname
    const assign = { name: 'assign', arguments: { ticket: '1' }, ...declaring(ASKABLE) }
    return ask(connection, 'tools/call', assign, { url }).finally(() => bare.kill())
  }
  const [neither, other] = await Promise.all([askedWith(), askedWith(stack.secrets.ROOMKEY_SECRET)])
  t.match(neither.content[0].text, 'ROOMKEY_OUTBOUND_SECRET')
  t.equal(other.resultType, 'input_required')
})

t.test('a task is made only for a client that takes one, and is worth nothing to another grant', async (t) => {
  const { project, person, connection, connect } = await story()
  const start = (ms: number) =>
    ask(connection, 'tools/call', { name: 'export_all', arguments: { ms }, ...declaring(TASKS) })
  const task = (method: string, taskId: string, on = connection) =>
    ask(on, `tasks/${method}`, { taskId, ...declaring(TASKS) })
  t.same((await connection.call('export_all', { ms: 0 })).data, { of: project.id })

  const { taskId, resultType } = await start(0)
  t.equal(resultType, 'task')
  await eventually(async () => (await task('get', taskId)).status === 'completed')
  t.same((await task('get', taskId)).result.structuredContent, { of: project.id })
  t.equal((await ask(connection, 'tasks/get', { taskId })).code, -32021)
  const absent = { code: -32602, message: 'Task not found' }
  for (const other of [await connect(project.use), (await story()).connection]) {
    for (const method of ['get', 'update', 'cancel']) t.same(await task(method, taskId, other), absent)
  }
  t.same(await task('get', 'none'), absent)

  const long = await start(60_000)
  await eventually(() => times('start', project) === 3)
  await stack.share(project, person, 'viewer')
  t.same(await task('get', long.taskId), absent, 'nor to its own, once that may not make the call')
  t.ok(await eventually(() => times('stop', project)), 'and its work is stopped')
})

t.test('what cannot be offered as it was given stops the start', async (t) => {
  const heading = { name: 'thing', description: 'A thing.', scope: 'project:read' }
  const tool = (more: object) => ({ definedTools: [defineTool({ ...heading, run: () => ({}), ...more })] })
  const resource = (more: object) => defineResource({ ...heading, uri: 'a://b', read: () => '', ...more })
  const mistakes: [object, RegExp][] = [
    [tool({ task: true }), /thing sets `task`: no feature that is on has a queue/],
    [tool({ _meta: { ui: { resourceUri: 'ui://absent' } } }), /it names the App ui:\/\/absent/],
    [tool({ input: { properties: { a: { type: 'number', 'x-mcp-header': 'A' } } } }), /x-mcp-header of a needs/],
    [{ definedResources: [resource({ scope: 'project:raed' })] }, /The resource thing: .*Did you mean project:read/],
    [{ definedResources: [resource({}), resource({ name: 'other' })] }, /Two resources have the URI/],
  ]
  const base = { publicUrl: stack.url, databaseUrl: stack.database.url, secret: stack.secrets.ROOMKEY_SECRET }
  for (const [options, message] of mistakes) {
    const all = { ...base, features: [], logLevel: 'error', tools: { allow: ['thing'] }, ...options }
    await t.rejects(createRoomkey(all as never), message)
  }
})

const PURGE = { action: 'purge', label: 'old', days: 30 }
const linkIn = ({ result }: any): string => JSON.parse(result.content[0].text).url
const kept = (connection: Connection) =>
  stack.sql('select arguments from roomkey.approvals where grant_id = $1 and arguments is not null', [
    connection.grantId,
  ])

t.test('a call that needs approval runs once, with those arguments, after its own person has approved', async (t) => {
  const { project, person, connection, connect } = await story()
  const label = '<b>old</b>\u202e'
  const purge = (changes = {}, options = {}) => connection.call('danger', { ...PURGE, label, ...changes }, options)
  const url = linkIn(await purge())
  t.equal(
    linkIn(await connection.call('danger', { days: '30', label, action: 'purge' })),
    url,
    'the same call, once tidied',
  )
  t.equal((await purge({ days: 'many' })).error, 'invalid_arguments')

  const stranger = await stack.browser(project.owner).openAs(project.owner, url)
  t.equal(stranger.status, 404)
  await send(url, { token: connection.tokens.access_token, form: { decision: 'approve' } })
  const selfApproved = {
    name: 'danger',
    arguments: { ...PURGE, label },
    inputResponses: { roomkey_approval: { action: 'decline' } },
  }
  t.equal((await ask(connection, 'tools/call', selfApproved)).isError, true)

  const browser = stack.browser(person)
  await browser.openAs(person, '/connections')
  const page = await browser.follow('Review')
  t.equal(page.url, url, 'the connections page leads to it')
  for (const shown of ['Test client', project.id, 'danger purge', '\\u202e', '"days": 30'])
    t.match(page.text.replaceAll('&quot;', '"'), shown)
  t.notOk(page.has('pre b'))
  await stack.sql('delete from roomkey.sessions where account_id = $1', [person.id])
  await browser.approve()
  t.match((await browser.signIn(person)).text, 'Not answered, because you had to sign in first')
  await browser.approve()
  t.not(linkIn(await purge({ days: 31 })), url, 'other arguments need another approval')
  t.equal(
    (await (await connect(project.use)).call('danger', { ...PURGE, label })).error,
    'needs_person',
    'as does another grant',
  )

  const race = await Promise.all(
    Array.from({ length: 20 }, (_, index) => purge({}, index % 2 ? onSecond(connection) : {})),
  )
  t.same(
    race.flatMap(({ data }) => data ?? []),
    [{ label, days: 30 }],
  )
  await eventually(() => times('purge', project))
  t.equal(times('purge', project), 1)
  t.same(await stack.sql('select arguments from roomkey.approvals where id = $1', [url.split('/').at(-1)]), [
    { arguments: null },
  ])
  const trail = await stack.sql(
    'select distinct event, outcome from roomkey.audit where grant_id = $1 and tool is not null order by 1, 2',
    [connection.grantId],
  )
  t.same(trail.map(Object.values).map(String), [
    'approved,approved',
    'called,invalid_arguments',
    'called,ok',
    'refused,approval_needed',
  ])
})

t.test('a denial stands, and approvals are bounded and end with their grant', async (t) => {
  const { person, connection } = await story()
  const browser = stack.browser(person)
  const page = await browser.openAs(person, linkIn(await connection.call('danger', PURGE)))
  await browser.deny()
  await browser.submit('[name=decision]', { decision: 'approve' }, page)
  t.equal((await connection.call('danger', PURGE)).error, 'denied')
  t.same(await kept(connection), [])

  const asked = await Promise.all(
    Array.from({ length: 15 }, (_, days) => connection.call('danger', { ...PURGE, days })),
  )
  t.equal(asked.filter(linkIn).length, 10)
  t.equal((await connection.call('danger', { ...PURGE, label: 'x'.repeat(70_000) })).error, 'too_large')
  await connection.revoke()
  t.equal((await browser.open(linkIn(asked.find(linkIn)))).status, 404)
  t.ok(await eventually(async () => (await kept(connection)).length === 0, 15_000))
})

t.test('the approval page shows the arguments as they will run', async (t) => {
  const { person, connection } = await story()
  const sweep = () => connection.call('danger', { action: 'sweep', most: 11, ids: ['a'] })
  const page = await stack.browser(person).openAs(person, linkIn(await sweep()))
  t.strictSame(JSON.parse(page.dom.querySelector('pre')?.text ?? ''), { all: true, most: 1000, ids: "Set(1) { 'a' }" })
  await stack.browser(person).approve()
  t.strictSame((await sweep()).data, { all: true, most: 1000 })
})

t.test('an approved action that only reads cannot start again by asking in `run`', async (t) => {
  const { person, connection } = await story()
  await stack.browser(person).openAs(person, linkIn(await connection.call('danger', { action: 'reveal' })))
  await stack.browser(person).approve()
  const reveal = { name: 'danger', arguments: { action: 'reveal' }, ...declaring(ASKABLE) }
  const { isError, requestState } = await ask(connection, 'tools/call', reveal)
  t.strictSame({ isError, requestState }, { isError: true, requestState: undefined })
})

t.test('the approval page spells out blanks', async (t) => {
  const { person, connection } = await story()
  const label = `a b\u2800${' '.repeat(100)}c`
  const page = await stack.browser(person).openAs(person, linkIn(await connection.call('danger', { ...PURGE, label })))
  t.match(page.dom.querySelector('pre')?.text, `\n  "label": "a b\\u2800${'\\u0020'.repeat(100)}c"`)
})

t.test('a question after an approval does not let the call run twice', async (t) => {
  const { person, connection } = await story()
  await stack.browser(person).openAs(person, linkIn(await connection.call('danger', { action: 'merge' })))
  await stack.browser(person).approve()
  const merge = { name: 'danger', arguments: { action: 'merge' }, ...declaring(ASKABLE) }
  const { requestState } = await ask(connection, 'tools/call', merge)
  const answered = () =>
    ask(connection, 'tools/call', { ...merge, requestState, inputResponses: { into: accept({ name: 'a' }) } })
  t.same((await Promise.all([answered(), answered()])).map(({ isError }) => Boolean(isError)).sort(), [false, true])
})

t.test('request state is for one grant and call on any replica, and like an approval lasts ten minutes', async (t) => {
  const { project, person, connection, connect } = await story()
  const assign = { name: 'assign', arguments: { ticket: '1' }, ...declaring(ASKABLE) }
  const { requestState } = await ask(connection, 'tools/call', assign)
  const again = (on: Connection, changes = {}) =>
    ask(
      on,
      'tools/call',
      { ...assign, requestState, inputResponses: { who: accept({ name: 'Ada' }) }, ...changes },
      onSecond(on),
    )
  t.same(Object.keys((await again(connection)).inputRequests), ['visit'])
  t.match(await again(connection, { inputResponses: { who: accept({ name: 1 }) } }), { isError: true })
  t.match(JSON.stringify(await again(connection, { inputResponses: { who: accept({ name: 1e20 }) } })), /too large/)
  const forged = await again(connection, { requestState: 'forged' })
  t.equal(forged.code, -32602)
  t.same(await again(connection, { arguments: { ticket: '2' } }), forged)
  t.same(await again(await connect(project.use)), forged)
  t.same(await again((await story()).connection), forged)

  const url = linkIn(await connection.call('danger', PURGE))
  await stack.browser(person).openAs(person, url)
  await stack.browser(person).approve()
  await stack.passTime(10 * MINUTE + 1000)
  t.same(await again(connection), forged)
  t.match(linkIn(await connection.call('danger', PURGE)), RegExp(`^(?!${url})http`))
})
