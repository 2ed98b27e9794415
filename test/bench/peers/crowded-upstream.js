// A host's MCP server with 300 tools. `wait` takes two seconds, and `fail` answers with a 500.
import { setTimeout as sleep } from 'node:timers/promises'
import Fastify from 'fastify'

const field = (name) => [
  name,
  { type: 'string', description: `What ${name} means, at the length that is usual. `.repeat(3) },
]
const properties = Object.fromEntries(['project_id', ...'abcdefghijkl'].map(field))
const tools = ['wait', 'fail', ...Array.from({ length: 298 }, (_, index) => `tool_${index}`)].map((name) => ({
  name,
  description: `Does what ${name} does.`,
  inputSchema: { type: 'object', properties },
}))
const RESULTS = {
  initialize: () => ({
    protocolVersion: '2025-11-25',
    capabilities: { tools: {} },
    serverInfo: { name: 'host', version: '1' },
  }),
  'tools/list': () => ({ tools }),
  'tools/call': (params) => ({ content: [{ type: 'text', text: params.arguments.project_id }] }),
}

await Fastify()
  .get('/health/ready', async () => ({}))
  .post('/mcp', async ({ body: { id, method, params } }, reply) => {
    if (id === undefined) return reply.code(202).send()
    if (params?.name === 'fail') return reply.code(500).send()
    if (params?.name === 'wait') await sleep(2000)
    const result = RESULTS[method]?.(params)
    return { jsonrpc: '2.0', id, ...(result ? { result } : { error: { code: -32601, message: 'Method not found' } }) }
  })
  .listen({ host: '127.0.0.1', port: Number(process.env.PORT) })
