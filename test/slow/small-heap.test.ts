import { once } from 'node:events'
import { request } from 'node:http'
import t from 'tap'
import { type Connection, eventually, send, startStack } from '../kit/index.js'

const stack = await startStack(t, {
  entries: { mcp: 'test/integration/host-with-slow-tools.ts' },
  env: { NODE_OPTIONS: '--max-old-space-size=160' },
  config: { limits: { callsAtOnce: 2 } },
})

const crowded = await startStack(t, {
  entries: { mcp: 'test/integration/host-with-slow-tools.ts' },
  env: { NODE_OPTIONS: '--max-old-space-size=256' },
  // Longer than this test may take.
  config: { limits: { sendMs: 3_600_000 } },
})
const project = await crowded.project()
const newMember = async () => crowded.connect({ account: await crowded.member(project), resource: project.view })

t.test('an answer that has left is not kept in memory for the rest of its batch', async (t) => {
  const project = await stack.project()
  const { resource, tokens } = await stack.connect({ account: project.owner, resource: project.view })
  const params = { name: 'slow_read', arguments: { tag: 'long', bytes: 1_500_000 } }
  const json = Array.from({ length: 50 }, (_, id) => ({ jsonrpc: '2.0', id, method: 'tools/call', params }))
  const { body } = await send(resource.replace(stack.url, stack.mcp.url), { json, token: tokens.access_token })
  t.equal(body.filter(({ result }) => result.structuredContent.filler.length === 1_500_000).length, 50)
})

/** Gives the reply's status as soon as there is one, and never reads on. */
function post(t, { resource, tokens }: Connection, name: string, args: unknown): Promise<number> {
  const headers = { authorization: `Bearer ${tokens.access_token}`, 'content-type': 'application/json' }
  const sending = request(resource.replace(crowded.url, crowded.mcp.url), { method: 'POST', headers, agent: false })
  t.teardown(() => sending.destroy())
  sending
    .on('error', () => {})
    .end(JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } }))
  return once(sending, 'response').then(
    ([{ statusCode }]) => statusCode,
    () => 0,
  )
}

t.test('bodies are bounded by the heap that they take, over all accounts, however they are sent', async (t) => {
  const indexed = Array(5000).fill(JSON.parse(`${'{"34":'.repeat(28)}0${'}'.repeat(28)}`))
  t.equal(await post(t, await newMember(), 'slow_read', { tag: 'indexed', padding: indexed }), 413)

  const args = { tag: 'empty', ms: 20_000, padding: Array(340_000).fill({}) }
  let answered = 0
  for (let index = 0; index < 16; index++) {
    void post(t, await newMember(), 'slow_read', index % 2 ? args : JSON.stringify(args)).then(() => answered++)
  }
  const started = () => crowded.mcp.logs.filter(({ did }) => did === 'start').length
  await eventually(() => answered + started() === 16)
  t.equal(started(), 2)
  t.ok((await (await newMember()).call('get_project')).data)
})

t.test('when many accounts leave replies unread, those are cut off early, and others are served', async (t) => {
  const sent: Promise<number>[] = []
  for (let index = 0; index < 24; index++)
    sent.push(post(t, await newMember(), 'large', { tag: 'unread', bytes: 15 * 2 ** 20 }))
  t.same(await Promise.all(sent), Array(24).fill(200))
  t.ok((await (await newMember()).call('get_project')).data)
})
