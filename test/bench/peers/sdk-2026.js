// The pattern of @modelcontextprotocol/server: one handler, whose factory makes a server for each request.
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/server/validators/ajv'
import { listen, tuned, withTools } from './sdk-host.js'

const options = tuned ? { jsonSchemaValidator: new AjvJsonSchemaValidator() } : {}
const handler = createMcpHandler(({ authInfo }) =>
  withTools(new McpServer({ name: 'peer', version: '1.0.0' }, options), authInfo.extra),
)

await listen(async ({ url, headers, body }, reply, project) => {
  const request = new Request(process.env.PUBLIC_URL + url, { method: 'POST', headers })
  const response = await handler.fetch(request, { parsedBody: body, authInfo: { extra: project } })
  reply.code(response.status).headers(Object.fromEntries(response.headers))
  return response.text()
})
