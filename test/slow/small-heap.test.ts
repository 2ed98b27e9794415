import t from 'tap'
import { send, startStack } from '../kit/index.js'

const stack = await startStack(t, {
  entries: { mcp: 'test/integration/host-with-slow-tools.ts' },
  env: { NODE_OPTIONS: '--max-old-space-size=160' },
  config: { limits: { callsAtOnce: 2 } },
})

t.test('an answer that has left is not kept in memory for the rest of its batch', async (t) => {
  const project = await stack.project()
  const { resource, tokens } = await stack.connect({ account: project.owner, resource: project.view })
  const params = { name: 'slow_read', arguments: { tag: 'long', bytes: 1_500_000 } }
  const json = Array.from({ length: 50 }, (_, id) => ({ jsonrpc: '2.0', id, method: 'tools/call', params }))
  const { body } = await send(resource.replace(stack.url, stack.mcp.url), { json, token: tokens.access_token })
  t.equal(body.filter(({ result }) => result.structuredContent.filler.length === 1_500_000).length, 50)
})
