// The stateless pattern of @modelcontextprotocol/sdk: a new server and transport for each request.
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv'
import { listen, tuned, withTools } from './sdk-host.js'

const options = tuned ? { jsonSchemaValidator: new AjvJsonSchemaValidator() } : {}

await listen(async (request, reply, project) => {
  const server = withTools(new McpServer({ name: 'peer', version: '1.0.0' }, options), project)
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true })
  reply.hijack().raw.on('close', () => server.close())
  await server.connect(transport)
  await transport.handleRequest(request.raw, reply.raw, request.body)
})
