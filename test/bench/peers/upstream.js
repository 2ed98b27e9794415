// A host's MCP server, on the official SDK. With no PORT it is one `Server` on stdio. On HTTP it speaks the revision in
// REVISION, with a new `Server` for each request as the SDK advises, or with STYLE=shared the one that stdio has.
import { Server as Server2025 } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv'
import { createMcpHandler, Server as Server2026 } from '@modelcontextprotocol/server'
import Fastify from 'fastify'

const jsonSchemaValidator = new AjvJsonSchemaValidator()
const tools = Object.entries({ whose: {}, whose_patterned: { pattern: '^[A-Z]+-[0-9]+$' } }).map(([name, rule]) => ({
  name,
  inputSchema: { type: 'object', properties: { project_id: { type: 'string' }, ticket: { type: 'string', ...rule } } },
}))

function create(Server) {
  const server = new Server({ name: 'host', version: '1' }, { capabilities: { tools: {} }, jsonSchemaValidator })
  server.fallbackRequestHandler = async ({ method, params }) =>
    method === 'tools/list' ? { tools } : { content: [{ type: 'text', text: params.arguments.project_id }] }
  return server
}
const handler = createMcpHandler(() => create(Server2026), { legacy: 'reject' })

async function serve2026({ headers, body }, reply) {
  const response = await handler.fetch(new Request('http://localhost/mcp', { method: 'POST', headers }), {
    parsedBody: body,
  })
  return reply
    .code(response.status)
    .headers(Object.fromEntries(response.headers))
    .send(await response.text())
}

async function serve2025({ raw, body }, reply) {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true })
  await create(Server2025).connect(transport)
  await transport.handleRequest(raw, reply.hijack().raw, body)
}

/** The same work for each call as on stdio, so that only the pipe differs. Its clients must not share request ids. */
async function sharedServer() {
  const replies = new Map()
  const transport = {
    start: async () => {},
    async send(message) {
      replies.get(message.id).send(message)
      replies.delete(message.id)
    },
  }
  await create(Server2025).connect(transport)
  return ({ body }, reply) => {
    if (body.method === 'server/discover') return void reply.code(400).send()
    if (body.id === undefined) return void reply.code(202).send()
    replies.set(body.id, reply)
    transport.onmessage(JSONRPCMessageSchema.parse(body))
  }
}

const { PORT, REVISION, STYLE } = process.env
if (!PORT) await create(Server2025).connect(new StdioServerTransport())
else
  await Fastify()
    .get('/health/ready', async () => ({}))
    .post('/mcp', STYLE === 'shared' ? await sharedServer() : REVISION === '2026-07-28' ? serve2026 : serve2025)
    .listen({ host: '127.0.0.1', port: Number(PORT) })
