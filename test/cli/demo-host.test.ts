import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import t from 'tap'
import { ROOT, send, startStack } from '../kit/index.js'
import { roomkey } from './command.js'

const stack = await startStack(t)
const project = await stack.project({
  kind: 'workflow',
  files: { 'a.md': 'one two\nthree', 'data/b.csv': 'four\n', '.env': 'secret' },
})
const connection = await stack.connect({ account: project.owner, resource: project.use })
const functions = async (args) => (await connection.call('functions', args)).data
const host = roomkey(t, [`workflow/${project.id}`], {
  cwd: ROOT,
  program: [process.execPath, '--import=tsx', 'examples/host/main.ts'],
  env: { PUBLIC_URL: stack.url, ROOMKEY_ADMIN_TOKEN: stack.adminToken, ROOMKEY_FILES_ROOT: stack.filesRoot },
})
await host.printed('stdout', /published/)

t.test('the quick function computes from the files as they are now, and only for a signed call', async (t) => {
  t.match((await connection.call('dashboards', { action: 'get', id: 'files' })).data.content, '| a.md | 2 | 3 |')
  await writeFile(join(project.dir, 'data/b.csv'), 'four five\n')
  const { result } = await functions({ action: 'call', name: 'count_words' })
  t.match(result, { words: 5, files: { length: 2 } })

  const { url } = (await stack.admin('GET', `${project.path}/functions/count_words`)).body
  t.equal((await send(url, { json: { project, input: {} } })).status, 401)
})

t.test('the slow function logs, asks, outlasts a restart of apps/mcp, and acts on the answer', async (t) => {
  const run = await functions({ action: 'call', name: 'review_files', input: { extension: '.md' } })
  t.match(run, { status: 'waiting', question: /Publish/, last_log: 'Read a.md: 3 words' })
  await stack.mcp.kill('SIGKILL')
  await stack.mcp.start()
  t.match(await functions({ action: 'reply', id: run.id, answer: 'Yes' }), { result: { dashboard: 'review' } })
  t.match((await connection.call('dashboards', { action: 'get', id: 'review' })).data.content, 'a.md')
})

t.test('a host that shuts down leaves no run waiting', async (t) => {
  const { id } = await functions({ action: 'call', name: 'review_files', input: { extension: '.none' } })
  await host.signal('SIGINT')
  t.match(await functions({ action: 'get', id }), { status: 'failed', error: /could not finish/ })
})
