import { Readable } from 'node:stream'
import pg from 'pg'
import { Webhook } from 'standardwebhooks'
import t from 'tap'
import { accept, ageLeases, echo, publish, reporter } from '../kit/functions.js'
import {
  type Connection,
  eventually,
  freePort,
  MINUTE,
  rpc,
  SDK_LINES,
  send,
  startStack,
  uniqueId,
} from '../kit/index.js'
import { hold } from '../slow/backends.js'

const stack = await startStack(t, {
  config: {
    connections: { account: true },
    tools: { deny: ['wipe', 'functions.purge'] },
    runs: { timeoutMs: 3000, retryMs: 10, attempts: 2, concurrency: 2, unfinished: 20 },
  },
})
const owner = await stack.account()
const colleague = await stack.account()

/** A project with run controls, and its owner's Use connection. */
async function open(options = {}) {
  const project = await stack.project({ kind: 'workflow', owner, members: { [colleague.id]: 'member' }, ...options })
  const connection = await stack.connect({ account: owner, resource: project.use })
  return { project, connection, call: (name, more = {}) => callOn(connection, name, more) }
}
const callOn = (connection: Connection, name, more = {}) =>
  connection.call('functions', { action: 'call', name, ...more })
const outcomeOn = async (connection: Connection, id, more = {}) =>
  (await connection.call('functions', { action: 'get', id, wait_seconds: 25, ...more })).data
async function audited({ grantId }: Connection, count: number) {
  const lines = `select concat_ws(' ', function, outcome) as line from roomkey.audit where grant_id = $1 and tool = 'functions'`
  await eventually(async () => (await stack.sql(lines, [grantId])).length >= count)
  return (await stack.sql(lines, [grantId])).map(({ line }) => line).sort()
}

t.test('a call is delivered signed, as that person in that project, and gives the result', async (t) => {
  const { project, connection, call } = await open({ attributes: { organisation: 'o1' } })
  const fn = await publish(t, stack, project)
  const other = await publish(t, stack, project)
  const input = { z: 'private words \0 \ud800', a: [1, null] }

  const { data: run } = await call(fn.name, { input })
  t.match(run, { name: fn.name, status: 'succeeded', started_by: owner.id })
  t.equal(JSON.stringify(run.result), JSON.stringify(input))

  const { raw, headers, body } = await fn.delivery()
  t.match(new Webhook(fn.signingSecret).verify(raw, headers as any), {
    runId: run.id,
    project: { kind: 'workflow', id: project.id, attributes: { organisation: 'o1' } },
    account: { id: owner.id },
    role: 'owner',
  })
  t.equal(headers['webhook-id'], run.id)
  t.throws(() => new Webhook(other.signingSecret).verify(raw, headers as any), 'each endpoint has its own secret')
  t.notMatch(raw + JSON.stringify(headers), connection.tokens.access_token)

  await connection.call('functions', { action: 'list' })
  await outcomeOn(connection, run.id)
  t.same(
    await audited(connection, 2),
    [`${fn.name} ok`, `${fn.name} succeeded`],
    'only the call and its end are audited',
  )
  const output = stack.services.flatMap((service) => service.output).join('\n')
  t.notMatch(output, 'private words')
  for (const secret of [body.runToken.slice(-43), fn.signingSecret.slice(6)]) {
    t.notOk((output + (await stack.dump())).includes(secret))
  }
})

for (const line of SDK_LINES) {
  t.test(`View only reads, and a demoted member keeps only the reads (${line})`, async (t) => {
    const { project } = await open()
    const fn = await publish(t, stack, project)
    await stack.put(`${project.path}/dashboards/main`, { title: 'Main', content: { open: 3 } })
    const { client: view } = await stack.connectSdk(line, { account: colleague, resource: project.view })
    const { client: use } = await stack.connectSdk(line, { account: colleague, resource: project.use })
    const listed = async (client) => Object.fromEntries((await client.listTools()).tools.map((one) => [one.name, one]))
    const execute = { name: 'functions', arguments: { action: 'call', name: fn.name } }

    const tools = await listed(use)
    t.same(tools.runs.inputSchema.properties.action.enum, ['list', 'get', 'logs', 'stop', 'reply'])
    t.match(tools.functions.annotations, { readOnlyHint: false, destructiveHint: true })
    const { id } = (await use.callTool(execute)).structuredContent

    await stack.share(project, colleague, 'viewer')
    for (const client of [view, use]) {
      await t.rejects(client.callTool(execute), /Unknown tool/)
      t.match(await client.callTool({ name: 'runs', arguments: { action: 'stop', id } }), { isError: true })
      const { runs, functions } = await listed(client)
      t.equal(functions, undefined)
      t.same(runs.inputSchema.properties.action.enum, ['list', 'get', 'logs'])
      t.notOk(runs.inputSchema.properties.answer)
      t.equal(runs.annotations.readOnlyHint, true)
      const read = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent
      t.match(await read('runs', { action: 'get', id }), { status: 'succeeded' })
      t.match(await read('dashboards', { action: 'get', id: 'main' }), { format: 'json', content: { open: 3 } })
    }
    t.equal(fn.deliveries.length, 1)

    const elsewhere = await stack.project({ kind: 'relay', id: project.id, owner: colleague })
    await stack.put(`${elsewhere.path}/dashboards/theirs`, { title: 'Theirs', content: 'Text' })
    await stack.put(`${elsewhere.path}/runs/theirs`, { name: 'Theirs' })
    for (const [name, action] of [
      ['dashboards', 'get'],
      ['runs', 'get'],
      ['runs', 'logs'],
    ]) {
      const ask = (args) => view.callTool({ name, arguments: args })
      t.match((await ask({ action, id: 'theirs' })).content[0].text, '"not_found"')
      t.same(await ask({ action, id: 'theirs' }), await ask({ action, id: 'absent' }))
      t.notMatch(JSON.stringify(await ask({ action: 'list' })), /theirs/i)
    }
  })
}

t.test('unpublished, denied and disallowed functions look absent', async (t) => {
  const { project, connection, call } = await open()
  const hidden = [
    await publish(t, stack, project, echo, { published: undefined }),
    await publish(t, stack, project, echo, { allowedCallers: [] }),
    await publish(t, stack, project, echo, { name: 'theirs', allowedCallers: [colleague.id] }),
    ...(await Promise.all(
      ['Wipe', 'purge', 'read-vault', 'executeCode'].map((name) => publish(t, stack, project, echo, { name })),
    )),
  ]
  await publish(t, stack, project, echo, { name: 'mine', allowedCallers: [owner.id] })

  const absent = await call('absent')
  t.equal(absent.error, 'not_found')
  for (const { name } of hidden) t.same((await call(name)).result, absent.result, name)
  t.same((await connection.call('functions', { action: 'list', limit: 1 })).data, {
    functions: [{ name: 'mine', description: 'A test function.', input_schema: { type: 'object' } }],
  })
  t.match((await stack.admin('GET', `${project.path}/functions/purge`)).body, { published: true, denied: true })

  const theirs = await stack.connect({ account: colleague, resource: project.use })
  const { id } = (await callOn(theirs, 'theirs')).data
  t.equal((await connection.call('runs', { action: 'get', id })).error, 'not_found', 'nor do their runs show')
  await stack.put(hidden[2].path, { allowedCallers: null })
  t.match((await connection.call('runs', { action: 'list' })).data.runs, [{ id }])
  for (const args of [{ action: 'get' }, { action: 'reply', answer: 'Yes' }]) {
    t.equal((await connection.call('functions', { ...args, id })).error, 'not_found', '`functions` has own calls only')
  }

  // As if it had been called before the denylist named it.
  const { id: denied } = (await callOn(theirs, 'theirs')).data
  await stack.sql(`update roomkey.runs set name = 'purge' where id = $1`, [denied])
  t.equal((await connection.call('runs', { action: 'get', id: denied })).error, 'not_found')
  t.match((await connection.call('runs', { action: 'list', limit: 1 })).data, {
    runs: [{ id }],
    next_cursor: undefined,
  })
})

t.test('the very next call follows each change to a function that has been called before', async (t) => {
  const { project, call } = await open()
  const [fn, moved] = [await publish(t, stack, project), await publish(t, stack, project)]
  const outcome = async (input) => call(fn.name, { input }).then(({ data, error }) => error ?? data.status)
  const typed = (type) => ({ inputSchema: { type: 'object', properties: { n: { type } } } })
  const callable = { published: true, allowedCallers: null, approve: false, ...typed('integer') }
  for (const [change, input, expected] of [
    [{ published: false }, { n: 1 }, 'not_found'],
    [{ published: false }, { n: [] }, 'not_found'],
    [{ allowedCallers: [colleague.id] }, { n: 1 }, 'not_found'],
    [{ approve: true }, { n: 1 }, 'needs_person'],
    [typed('object'), { n: 1 }, 'invalid_arguments'],
    [typed('object'), { n: {} }, 'succeeded'],
    [{ url: (await stack.admin('GET', moved.path)).body.url }, { n: 1 }, 'succeeded'],
  ] as const) {
    await stack.put(fn.path, callable)
    t.equal(await outcome({ n: 1 }), 'succeeded')
    await stack.put(fn.path, change)
    t.equal(await outcome(input), expected, JSON.stringify([change, input]))
  }
  t.same([fn.deliveries.length, moved.deliveries.length], [8, 1])
  await stack.admin('DELETE', fn.path)
  t.equal(await outcome({ n: 1 }), 'not_found')
})

const CHANGES = {
  'a lower role': (project) => stack.share(project, colleague, 'viewer'),
  'its tenant’s demand for DPoP': (project) => stack.put(`/tenants/${project.tenant}`, { dpop: true }),
}
for (const [name, change] of Object.entries(CHANGES))
  t.test(`a call whose run is slow to be stored is not delivered after ${name}`, async (t) => {
    const { project } = await open({ tenant: uniqueId('tenant') })
    const fn = await publish(t, stack, project)
    const connection = await stack.connect({ account: colleague, resource: project.use })
    const holder = new pg.Client(stack.database.url)
    await holder.connect()
    t.teardown(() => holder.end())
    await holder.query('begin; lock roomkey.runs in share mode')
    const calling = callOn(connection, fn.name)
    const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'
    and query like '%insert into roomkey.runs%' and query_start < clock_timestamp() - interval '150 ms'`
    await eventually(async () => (await stack.sql(waiting)).length)
    await change(project)
    await holder.query('commit')
    await calling
    const ended = 'select error from roomkey.runs where name = $1 and ended_at is not null'
    t.match(await eventually(async () => (await stack.sql(ended, [fn.name]))[0]), { error: /not delivered/ })
    t.same(fn.deliveries, [])
  })

t.test('bad input is refused before anything runs, with every problem and the schema', async (t) => {
  const { project, call } = await open()
  const inputSchema = {
    type: 'object',
    properties: { count: { type: 'integer' }, size: { enum: ['S', 'L'] }, to: { type: 'string', format: 'email' } },
    required: ['count'],
    additionalProperties: false,
  }
  const fn = await publish(t, stack, project, echo, { inputSchema })
  const refusal = await call(fn.name, { input: { size: 'M', to: 'nobody', extra: 1 } })
  t.equal(refusal.error, 'invalid_arguments')
  for (const problem of [/'count'/, /input\.size.*"S","L"/, /input\.to.*email/, /"extra"/])
    t.match(refusal.message, problem)
  t.same(JSON.parse(refusal.result.content[0].text).input_schema, inputSchema)
  t.match(await call(fn.name, { input: { count: 1 }, wait_seconds: 26 }), { message: /^wait_seconds/ })
  t.same(fn.deliveries, [])
})

t.test('an input is read as it was meant, by the function’s own schema', async (t) => {
  const { project, call } = await open()
  const properties = { count: { type: 'integer' }, size: { enum: ['S', 'L'] }, note: { type: 'string' } }
  const fn = await publish(t, stack, project, echo, { inputSchema: { type: 'object', properties } })
  const { data } = await call(fn.name, { input: { count: '10', size: 'S', note: null, more: '1' } })
  t.strictSame(data.result, { count: 10, size: 'S', more: '1' })
  t.match(await call(fn.name, { input: { count: '9007199254740993' } }), { message: /input.count.*too large/ })
})

t.test('no large integer changes in an input, a result, a report or a stored value', async (t) => {
  const { project, connection, call } = await open()
  const large = '9007199254740993'
  const withLarge = (json: object) => ({
    body: JSON.stringify(json).replace('"LARGE"', large),
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
  })
  const fn = await publish(t, stack, project, ({ response }) => void response.end(`{"id":${large}}`))
  const params = { name: 'functions', arguments: { action: 'call', name: fn.name, input: { id: 'LARGE' } } }
  const request = withLarge({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })
  const cause = `${large} is too large`
  t.match((await send(project.use, { ...request, method: 'POST', token: connection.tokens.access_token })).text, cause)
  t.same(fn.deliveries, [])
  t.match((await call(fn.name)).data, { status: 'failed', error: cause })

  const { runUrl, runToken } = await stack.put(`${project.path}/runs/import`, { name: 'Import' })
  const admin = { method: 'PUT', token: stack.adminToken }
  for (const reply of [
    send(`${runUrl}/finish`, { ...withLarge({ result: 'LARGE' }), method: 'POST', token: runToken }),
    stack.send(`/admin/v1${project.path}/runs/import`, {
      ...withLarge({ status: 'succeeded', result: 'LARGE' }),
      ...admin,
    }),
    stack.send(`/admin/v1${fn.path}`, {
      ...withLarge({ inputSchema: { properties: { id: { const: 'LARGE' } } } }),
      ...admin,
    }),
  ]) {
    t.match(await reply, { status: 400, text: cause })
  }
})

t.test('the audit trail names the function and how its run ended, however it ended', async (t) => {
  const { project, connection, call } = await open()
  const endings = {
    'a failed': (host) => host.finish({ error: 'No stock' }),
    'b succeeded': (host) => host.finish({ result: 1 }),
    'c stopped': (_, id) => connection.call('runs', { action: 'stop', id }),
    'd stopped': (_, id) => stack.remove(`${project.path}/runs/${id}`),
  }
  for (const [line, end] of Object.entries(endings)) {
    const fn = await publish(t, stack, project, accept, { name: line[0] })
    const { id } = (await call(fn.name, { wait_seconds: 0 })).data
    await end(reporter((await fn.delivery()).body), id)
  }
  await publish(t, stack, project, ({ response }) => void response.writeHead(500).end(), { name: 'e' })
  await call('e')
  await call('never-published')
  t.same(
    (await audited(connection, 11)).filter((line) => !line.endsWith(' ok')),
    [...Object.keys(endings), 'e failed', 'not_found'],
  )
})

t.test('calls that are stored together keep their own results and errors', async (t) => {
  const { project, call } = await open()
  const quick = await publish(t, stack, project)
  const numbers = Array.from({ length: 12 }, (_, n) => ({ n, text: 'x'.repeat(n * 2000) }))
  const [badKey, badName, ...good] = await Promise.all([
    call(quick.name, { idempotency_key: 'a\0' }),
    call('a\0'),
    ...numbers.map((input) => call(quick.name, { input })),
  ])
  t.same([badKey.error, badName.error], ['invalid_arguments', 'not_found'])
  t.same(
    good.map(({ data }) => data.result),
    numbers,
  )
  t.equal(quick.deliveries.length, numbers.length)
})

t.test('no schema stalls or crashes a service', async (t) => {
  const { project, connection, call } = await open()
  const fn = await publish(t, stack, project, echo, {
    inputSchema: { $schema: 'http://json-schema.org/draft-07/schema#', properties: { word: { pattern: '^(a+)+$' } } },
  })
  const doubling = (n) => (n < 40 ? { allOf: Array(2).fill({ $ref: `#/$defs/${n + 1}` }) } : { minProperties: 1 })
  for (const inputSchema of [
    { $ref: '#' },
    { $ref: '#/$defs/0', $defs: Object.fromEntries(Array.from({ length: 41 }, (_, n) => [n, doubling(n)])) },
    { $ref: `${fn.url}/schema.json` },
    { properties: { a: { pattern: '(' } } },
    { properties: { a: { type: 'word' } } },
    { $schema: 'http://json-schema.org/draft-03/schema#' },
    { type: 'string' },
  ]) {
    t.match(await stack.admin('PUT', fn.path, { inputSchema }), { status: 400, text: /inputSchema/ })
  }
  const backtracking = call(fn.name, { input: { word: `${'a'.repeat(60)}!` } })
  t.equal(await connection.status(), 200)
  t.match(await backtracking, { error: 'invalid_arguments', message: /takes too long/ })
  t.match((await call(fn.name, { input: { word: 'aa' } })).data, { status: 'succeeded' })
})

t.test('an idempotency key makes a retry safe, also under a race', async (t) => {
  const { project, call } = await open()
  const fn = await publish(t, stack, project)
  const retries = [
    { a: 1, b: 2 },
    { b: 2, a: 1 },
    { a: 1, b: 2 },
  ].map((input) => call(fn.name, { input, idempotency_key: 'k' }))
  const runs = (await Promise.all(retries)).map(({ data }) => data)
  t.match(runs, Array(3).fill({ id: runs[0].id, status: 'succeeded' }))
  t.equal((await call(fn.name, { input: { a: 2 }, idempotency_key: 'k' })).error, 'conflict')
  t.equal(fn.deliveries.length, 1)
})

t.test('a long run logs, asks, learns the answer and finishes, and its token dies with it', async (t) => {
  const { project, connection, call } = await open()
  const fn = await publish(t, stack, project, accept)
  const calling = call(fn.name)
  const { body } = await fn.delivery()
  const host = reporter(body)
  await host.log('One', 'Two')
  await host.log('Three')
  await host.ask('Go on?')
  const { id } = (await calling).data
  t.match((await calling).data, { status: 'waiting', question: 'Go on?', question_number: 1, last_log: 'Three' })
  t.match([await host.ask('Go on?'), await host.ask('Or not?')], [{ status: 200 }, { status: 409 }])

  const { data: first } = await connection.call('runs', { action: 'logs', id, limit: 2 })
  t.match(first.lines, [{ line: 1, text: 'One' }, { text: 'Two' }])
  const { data: rest } = await connection.call('runs', { action: 'logs', id, cursor: first.next_cursor })
  t.match(rest, { lines: [{ line: 3, text: 'Three' }], next_cursor: undefined })

  const reply = (more) => connection.call('functions', { action: 'reply', id, answer: 'Yes', ...more })
  t.equal((await reply({ question_number: 2 })).error, 'conflict')
  const hearing = host.state('?wait=25')
  const replying = reply({ question_number: 1 })
  t.match((await hearing).body, { status: 'running', answer: 'Yes' })
  t.equal((await reply({ answer: 'No' })).error, 'conflict')
  for (const unclear of [{}, { error: null }, { result: 1, error: 'Both' }])
    t.equal((await host.finish(unclear)).status, 400)
  t.equal((await host.finish({ result: 'x'.repeat(300_000) })).status, 413)
  await host.finish({ result: { done: true }, error: null })
  t.match((await replying).data, { status: 'succeeded', result: { done: true } })

  for (const late of [host.state(), host.log('Late'), host.ask('Late?'), host.finish({ error: 'Late' })]) {
    t.match(await late, { status: 410, body: { error: 'run_ended', status: 'succeeded' } })
  }
})

t.test('a wait that runs out shows the run as it is by then', async (t) => {
  const { project, call } = await open()
  const fn = await publish(t, stack, project, async (delivery) => {
    await reporter(delivery.body).log('Halfway')
    accept(delivery)
  })
  t.match((await call(fn.name, { wait_seconds: 3 })).data, { status: 'running', last_log: 'Halfway' })
})

t.test('only those who may call a function answer its questions, and the host learns who did', async (t) => {
  const { project, connection, call } = await open()
  const fn = await publish(t, stack, project, accept)
  const { id } = (await call(fn.name, { wait_seconds: 0 })).data
  const host = reporter((await fn.delivery()).body)
  await host.ask('Go on?')
  const reply = { action: 'reply', id, answer: 'Yes', wait_seconds: 0 }

  await stack.put(fn.path, { allowedCallers: [colleague.id] })
  for (const tool of ['functions', 'runs']) t.equal((await connection.call(tool, reply)).error, 'not_found')
  t.match((await host.state()).body, { status: 'waiting' })

  await (await stack.connect({ account: colleague, resource: project.use })).call('runs', reply)
  t.match((await host.state()).body, { answer: 'Yes', answeredBy: colleague.id })
  t.equal((await host.ask('And now?')).body.answeredBy, null)
})

t.test('a function runs as the member who called it, and not as the project’s owner', async (t) => {
  const { project } = await open()
  const fn = await publish(t, stack, project)
  const connection = await stack.connect({ account: colleague, resource: project.use })
  t.match((await callOn(connection, fn.name)).data, { status: 'succeeded', started_by: colleague.id })
  t.match((await fn.delivery()).body, { account: { id: colleague.id }, role: 'member', project: { id: project.id } })
})

t.test('a run token is good for its own run alone, and tells the host of a stop', async (t) => {
  const { project, connection, call } = await open()
  const fn = await publish(t, stack, project, accept)
  const { id } = (await call(fn.name, { wait_seconds: 0 })).data
  const { runToken, runUrl } = (await fn.delivery()).body
  const another = await stack.put(`${project.path}/runs/another`, { name: 'Another' })

  t.equal((await rpc(project.use, 'tools/list', {}, { token: runToken })).status, 401)
  t.equal((await stack.send(`/admin/v1${project.path}`, { token: runToken })).status, 401)
  const forged = runToken.slice(0, -43) + another.runToken.slice(-43)
  for (const token of [undefined, forged, another.runToken, connection.tokens.access_token, stack.adminToken]) {
    t.equal((await send(runUrl, { token })).status, 401)
  }

  const host = reporter({ runToken, runUrl })
  await host.ask('Go on?')
  const watching = host.state('?wait=25&until=ended')
  await connection.call('runs', { action: 'reply', id, answer: 'Yes', wait_seconds: 0 })
  t.match((await connection.call('runs', { action: 'stop', id })).data, { status: 'stopped' })
  t.match(await watching, { status: 410, body: { status: 'stopped' } })
})

t.test('access is checked again just before delivery', async (t) => {
  const changes = {
    revoked: ({ connection }) => connection.revoke(),
    demoted: ({ project }) => stack.share(project, colleague, 'viewer'),
    unshared: ({ project }) => stack.unshare(project, colleague),
    unpublished: ({ fn }) => stack.put(fn.path, { published: false }),
    untouched: () => {},
  }
  const stories = Object.entries(changes).flatMap((change) => ['project', 'account'].map((type) => [type, ...change]))
  for (const [type, name, change] of stories as any) {
    const project = await stack.project({ owner, members: { [colleague.id]: 'member' } })
    const resource = type === 'project' ? project.use : stack.resources.account
    const connection = await stack.connect({ account: colleague, resource })
    const fn = await publish(t, stack, project, (delivery) => (fn.deliveries.length > 2 ? echo(delivery) : undefined))
    const args = { wait_seconds: 0, ...(type === 'account' && { project: `work/${project.id}` }) }

    // Two calls fill the function's lane, so the third stays queued.
    for (const index of [0, 1]) await callOn(connection, fn.name, args).then(() => fn.delivery(index))
    const { id } = (await callOn(connection, fn.name, args)).data
    await change({ project, connection, fn })
    for (const { response } of [...fn.deliveries]) response.end('{}')

    const read = async () => (await stack.admin('GET', `${project.path}/runs/${id}`)).body
    const run = await eventually(() => read().then((run) => run.endedAt && run))
    const expected = name === 'untouched' ? [{ status: 'succeeded' }, 3] : [{ error: /not delivered/ }, 2]
    t.match([run, fn.deliveries.length], expected, `${type}, ${name}`)
  }
})

t.test('a faulty endpoint gives a failed run with a clear reason, and harms no other call', async (t) => {
  const { project, connection, call } = await open()
  const bystander = await publish(t, stack, project)
  const slow = await publish(t, stack, project, () => {})
  const stuck = await Promise.all([1, 2, 3, 4, 5, 6].map(() => call(slow.name, { wait_seconds: 0 })))
  t.match((await call(bystander.name)).data, { status: 'succeeded' })
  t.match(await outcomeOn(connection, stuck[5].data.id, { wait_seconds: 0 }), { ended_at: undefined })

  const megabytes = Array(100).fill(Buffer.alloc(2 ** 20, '1'))
  const faults: [RegExp, (response) => unknown, object?][] = [
    [/could not be reached.*ECONNREFUSED.*made: 2/, () => {}, { url: `http://127.0.0.1:${await freePort()}` }],
    [/hung up/, (response) => response.destroy()],
    [/timed out.*may still do the work/, (response) => response.write('{"half":')],
    [/redirect \(HTTP 307\)/, (response) => response.writeHead(307, { location: bystander.url }).end()],
    [/not JSON/, (response) => response.end('<html>')],
    [/not HTTP/, (response) => response.socket.end('garbage\r\n\r\n')],
    [/nests deeper/, (response) => response.end('['.repeat(50_000) + ']'.repeat(50_000))],
    [/too much: the limit is 262144 bytes/, (response) => Readable.from(megabytes).pipe(response)],
    [/HTTP 500.*made: 2/, (response) => response.writeHead(500).end('a stack trace')],
    [/HTTP 422: Out of stock/, (response) => response.writeHead(422).end('{"error":"Out of stock"}')],
  ]
  await Promise.all(
    faults.map(async ([error, fault, changes]) => {
      const { name } = await publish(t, stack, project, ({ response }) => void fault(response), changes)
      t.match((await call(name)).data, { status: 'failed', error })
    }),
  )
  t.equal(bystander.deliveries.length, 1, 'the redirect was not followed')
  t.match((await stack.send('/health/ready')).status, 200)
  t.match((await send(`${stack.mcp.url}/metrics`)).text, /roomkey_run_delivery_seconds_count{outcome="failed"} [1-9]/)
})

t.test('work that an endpoint answers with 201 or 204 has succeeded', async (t) => {
  const { project, call } = await open()
  const fn = await publish(t, stack, project, ({ body, response }) => void response.writeHead(body.input.code).end('7'))
  t.has((await call(fn.name, { input: { code: 201 } })).data, { status: 'succeeded', result: 7 })
  t.has((await call(fn.name, { input: { code: 204 } })).data, { status: 'succeeded', result: null })
})

t.test('a retry carries the same id and token', async (t) => {
  const { project, call } = await open()
  const fn = await publish(t, stack, project, ({ response }) =>
    fn.deliveries.length > 1 ? 'At last' : void response.writeHead(503).end(),
  )
  t.match((await call(fn.name)).data, { status: 'succeeded', result: 'At last' })
  const [first, second] = fn.deliveries
  t.same([second.headers['webhook-id'], second.body], [first.headers['webhook-id'], first.body])
})

t.test('one account cannot pile up runs without end', async (t) => {
  const { project, call } = await open()
  const fn = await publish(t, stack, project, accept)
  for (let count = 0; count < 20; count++) await call(fn.name, { wait_seconds: 0 })
  t.match(await call(fn.name), { error: 'unavailable', message: /20 unfinished/ })
})

t.test('the host records its own runs, which people can list, answer and stop', async (t) => {
  const { project, connection } = await open()
  const record = (id, fields) => stack.put(`${project.path}/runs/${id}`, fields)
  const runs = async (args) => (await connection.call('runs', args)).data
  await record('old', { name: 'Import', status: 'Failed', error: 'No file', startedAt: '2026-01-01T00:00:00Z' })
  const host = reporter(await record('new', { name: 'Import', startedBy: owner.id }))
  await host.ask('Which file?')
  t.match(await stack.admin('PUT', `${project.path}/runs/nameless`, {}), { status: 400, text: /name/ })
  t.match(await stack.admin('PUT', `${project.path}/runs/new`, { result: 1 }), {
    status: 400,
    text: /status: give a final/,
  })

  const page = await runs({ action: 'list', limit: 1 })
  t.match(page.runs, [{ id: 'new', status: 'waiting' }])
  t.match(await runs({ action: 'list', cursor: page.next_cursor }), { runs: [{ id: 'old' }], next_cursor: undefined })
  t.match((await runs({ action: 'list', status: 'failed' })).runs, { length: 1, 0: { id: 'old' } })
  t.equal((await connection.call('functions', { action: 'get', id: 'new' })).error, 'not_found')
  t.equal((await connection.call('runs', { action: 'stop', id: 'old' })).error, 'conflict')

  await runs({ action: 'reply', id: 'new', answer: 'a.csv', wait_seconds: 0 })
  t.match(await record('new', {}), { status: 'running', answer: 'a.csv' })
  await runs({ action: 'stop', id: 'new' })
  t.match(await record('new', { status: 'running' }), { status: 'stopped', runToken: undefined })
})

t.test('a long dashboard comes in pieces that add up, and never mixes two versions', async (t) => {
  const { project, connection } = await open({ kind: 'work' })
  t.notOk((await connection.tools()).runs, 'this kind has no run controls')
  const path = `${project.path}/dashboards/long`
  const content = `#${'😀'.repeat(40_000)}`
  await stack.put(path, { title: 'Long', content })
  const get = (cursor?) => connection.call('dashboards', { action: 'get', id: 'long', cursor })

  const pieces = [(await get()).data]
  while (pieces.at(-1).next_cursor) pieces.push((await get(pieces.at(-1).next_cursor)).data)
  t.same(
    pieces.map((piece) => piece.content.isWellFormed()),
    [true, true, true],
  )
  t.ok(pieces.map((piece) => piece.content).join('') === content)

  t.ok((await stack.put(path, { title: 'Renamed' })).content === content, 'a field left out keeps its value')
  t.equal((await get(pieces[0].next_cursor)).error, 'conflict')
  await stack.remove(path)
  t.equal((await get()).error, 'not_found')
})

t.test('deleting a project deletes its rows, and a successor starts empty even where they stay', async (t) => {
  const { project, call } = await open()
  const fn = await publish(t, stack, project, accept)
  await stack.put(`${project.path}/dashboards/main`, { title: 'Main', content: 'Text' })
  await call(fn.name, { wait_seconds: 0 })
  const host = reporter((await fn.delivery()).body)
  const rows = () =>
    stack.sql(
      ['dashboards', 'functions', 'runs']
        .map((table) => `select from roomkey.${table} where project_id = $1`)
        .join(' union all '),
      [project.id],
    )

  await stack.put(project.path, { createdAt: null })
  t.equal((await stack.admin('GET', fn.path)).status, 409)
  await stack.put(project.path, { createdAt: '2020-01-01T00:00:00Z' })
  const successor = await stack.connect({ account: owner, resource: project.use })
  for (const tool of ['dashboards', 'functions', 'runs']) {
    t.same((await successor.call(tool, { action: 'list' })).data, { [tool]: [] })
  }

  t.equal((await rows()).length, 3)
  await stack.remove(project.path)
  t.same(await rows(), [])
  t.match(await host.state(), { status: 410, body: { status: 'deleted' } })
  t.equal((await stack.admin('PUT', fn.path, { published: true })).status, 404)
})

t.test('a run that goes silent fails with the reason, and one that reports lives on', async (t) => {
  const { project, connection } = await open()
  const fn = await publish(t, stack, project, accept)
  const start = async (index) => {
    await callOn(connection, fn.name, { wait_seconds: 0 })
    const { body } = await fn.delivery(index)
    await eventually(
      async () => (await stack.sql('select from roomkey.runs where id = $1 and accepted', [body.runId]))[0],
    )
    return body
  }
  const [silent, lively] = [await start(0), await start(1)]
  await ageLeases(stack, 3 * MINUTE)
  await reporter(lively).log('Still here')
  await ageLeases(stack, 3 * MINUTE)
  t.match(await outcomeOn(connection, silent.runId), { status: 'failed', error: /silent.*300 seconds/ })
  t.same(
    await audited(connection, 3),
    ['failed', 'ok', 'ok'].map((outcome) => `${fn.name} ${outcome}`),
  )
  t.match((await reporter(lively).state()).body, { status: 'running' })
})

t.test('a wait and the worker outlast a database outage', async (t) => {
  const { project, connection, call } = await open()
  const fn = await publish(t, stack, project, () => {})
  const calling = call(fn.name)
  const { response } = await fn.delivery()
  await stack.database.duringOutage(async () => {
    response.end('"Kept"')
    await eventually(async () => (await connection.status()) === 503)
  })
  t.match((await calling).data, { status: 'succeeded', result: 'Kept' })
  t.equal(fn.deliveries.length, 1)
  t.match((await call((await publish(t, stack, project)).name)).data, { status: 'succeeded' })
})

t.test(
  'a retry that had to wait for its function is not delivered to a caller who was removed meanwhile',
  async (t) => {
    const project = await stack.project()
    const account = await stack.member(project)
    const connection = await stack.connect({ account, resource: project.use })
    const fn = await publish(t, stack, project, () => {})
    await connection.call('functions', { action: 'call', name: fn.name, wait_seconds: 0 })
    const first = await fn.delivery()

    const letGo = await hold(t, stack.database, 'lock roomkey.functions')
    first.response.writeHead(503).end()
    const waiting = `select from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock' and query like '%json_build_object(''url''%'`
    await eventually(async () => (await stack.sql(waiting)).length)
    await stack.unshare(project, account)
    await letGo()

    const ended = 'select error from roomkey.runs where name = $1 and ended_at is not null'
    const run = await eventually(async () => (await stack.sql(ended, [fn.name]))[0])
    t.match(run.error, 'the caller no longer has access')
    t.equal(fn.deliveries.length, 1)
  },
)
