import { json } from 'node:stream/consumers'
import t from 'tap'
import { type Connection, eventually, send, serve, startStack } from '../kit/index.js'

const stack = await startStack(t, { entries: { mcp: 'test/integration/host-with-tasks.ts' } })
const deliveries: any[] = []
const url = await serve(t, async (request, response) => {
  deliveries.push(await json(request))
  response.writeHead(202).end()
})

const capabilities = { elicitation: {}, extensions: { 'io.modelcontextprotocol/tasks': {} } }
const accept = (content: object) => ({ action: 'accept', content })
async function ask(connection: Connection, method: string, params?: object, options?: object) {
  const _meta = { 'io.modelcontextprotocol/clientCapabilities': capabilities }
  const { result, error } = (await connection.rpc(method, { ...params, _meta }, options)).body
  return result ?? error
}

async function story(tenant?: string) {
  const project = await stack.project(tenant ? { tenant } : {})
  await stack.put(`${project.path}/functions/slow`, { description: 'Takes long.', url, published: true })
  const connect = () => stack.connect({ account: project.owner, resource: project.use, revision: '2026-07-28' })
  const connection = await connect()
  async function start(name: string, args = {}) {
    const { taskId } = await ask(connection, 'tools/call', { name, arguments: args })
    const on = (method: string, more = {}, who = connection) => ask(who, method, { taskId, ...more })
    const until = (test: (task: any) => unknown) =>
      eventually(() => on('tasks/get').then((task) => test(task) && task), 60_000)
    return { taskId, on, until, becomes: (status: string) => until((task) => task.status === status) }
  }
  async function startRun() {
    const before = deliveries.length
    const task = await start('functions', { action: 'call', name: 'slow', wait_seconds: 0 })
    const { runUrl, runToken: token } = await eventually(() => deliveries[before])
    return { ...task, report: (path: string, json: object) => send(runUrl + path, { token, json }) }
  }
  return { project, connection, connect, start, startRun }
}

t.test('a run that outlasts its wait is a task, which asks, ends, and is worth nothing to another grant', async (t) => {
  const { startRun, connect, connection } = await story()
  const { on, becomes, report } = await startRun()
  await report('/question', { question: 'Go on?' })
  t.match(await becomes('input_required'), { inputRequests: { question_1: { params: { message: 'Go on?' } } } })
  const inputResponses = { question_1: accept({ answer: 'Yes' }) }
  const other = await connect()
  for (const method of ['tasks/get', 'tasks/update', 'tasks/cancel'])
    t.match(await on(method, { inputResponses }, other), { message: 'Task not found' })
  await on('tasks/update', { inputResponses })
  t.match((await report('/logs', { lines: ['Going on'] })).body, { answer: 'Yes' })
  await report('/finish', { result: 7 })
  t.match((await becomes('completed')).result.structuredContent, { status: 'succeeded', result: 7 })

  const plain = await connection.call('functions', { action: 'call', name: 'slow', wait_seconds: 0 })
  t.match(plain.data.status, /running|queued/, 'a client without the extension gets the run')
  await eventually(() => deliveries.some(({ runId }) => runId === plain.data.id))
})

t.test('an answer to a run’s task is admitted as `reply` is', async (t) => {
  const { startRun, connection, project } = await story('careful')
  const { taskId, on, report } = await startRun()
  await report('/question', { question: 'Go on?' })
  const answer = { taskId, inputResponses: { question_1: accept({ answer: 'Yes' }) } }
  const denying = await stack.replica('mcp', { DENY: 'functions.reply' })
  const there = { url: denying.url + new URL(project.use).pathname }
  t.match(await ask(connection, 'tasks/update', answer, there), { message: /may not answer/ })
  await denying.kill('SIGTERM')
  await stack.put('/tenants/careful', { approve: 'writes' })
  t.match(await on('tasks/update', answer), { message: /must approve this answer.*`reply`/ })
  t.match(await on('tasks/get'), { status: 'input_required' })
})

t.test('a function with `approve` runs once for each approval, with or without its tenant’s policy', async (t) => {
  const { connection, project } = await story('strict')
  await stack.put(`${project.path}/functions/slow`, { approve: true })
  const call = () => connection.call('functions', { action: 'call', name: 'slow', input: { n: 7 }, wait_seconds: 0 })
  const browser = stack.browser(project.owner)
  for (const approve of [null, 'writes']) {
    await stack.put('/tenants/strict', { approve })
    const before = deliveries.length
    const refused = await call()
    t.equal(refused.error, 'needs_person')
    const page = await browser.openAs(project.owner, refused.text.match(/http\S+\/approvals\/[\w-]+/)?.[0] ?? '')
    t.match(JSON.parse(page.dom.querySelector('pre')?.text ?? ''), { name: 'slow', input: { n: 7 } })
    t.equal(deliveries.length, before)
    await browser.approve()
    const { id } = (await call()).data
    await eventually(() => deliveries.some(({ runId }) => runId === id))
    t.equal((await call()).error, 'needs_person')
  }
})

t.test('cancelling a run’s task stops the run', async (t) => {
  const { on, report } = await (await story()).startRun()
  await on('tasks/cancel')
  t.match(await on('tasks/get'), { status: 'cancelled' })
  t.equal((await report('/logs', { lines: ['Late'] })).status, 410)
})

t.test('a host’s tool runs on the queue, and takes its answers one by one', async (t) => {
  const { start, project } = await story()
  const { on, becomes } = await start('greet')
  await becomes('input_required')
  await on('tasks/update', { inputResponses: { first: accept({ name: 'Ada' }), unasked: accept({}) } })
  t.strictSame(Object.keys((await on('tasks/get')).inputRequests), ['last'])
  await on('tasks/update', { inputResponses: { last: { action: 'decline' } } })
  t.strictSame((await becomes('completed')).result.structuredContent, {
    project: project.id,
    answers: [accept({ name: 'Ada' }), { action: 'decline' }],
  })
})

t.test('a host’s task reports progress, and stops when it is cancelled', async (t) => {
  const { start, project } = await story()
  const { on, until } = await start('linger')
  await until(({ statusMessage }) => statusMessage === 'Lingering')
  await on('tasks/cancel')
  await eventually(() => stack.logs().some(({ stopped }) => stopped === project.id))
  t.match(await on('tasks/get'), { status: 'cancelled' })
})

t.test('a host’s task whose replica stops fails, says that it may have acted, and is not run again', async (t) => {
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    const { until, becomes } = await (await story()).start('linger')
    await until(({ statusMessage }) => statusMessage === 'Lingering')
    await stack.mcp.kill(signal)
    await stack.sql(`update roomkey.task_runs set due_at = now() where stage = 'running'`)
    await stack.mcp.start()
    t.match((await becomes('failed')).error.message, /will not run it again. It may have acted/, signal)
  }
})
