// mcp-proxy's command reaches a server only on stdio. This is its library, as its README shows it, in front of one on HTTP.
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { Server } from '@modelcontextprotocol/server'
import { proxyServer, startHTTPServer } from 'mcp-proxy'

const [port, upstream] = process.argv.slice(2)
const client = new Client({ name: 'proxy', version: '1' })
await client.connect(new StreamableHTTPClientTransport(new URL(upstream)))
const serverCapabilities = client.getServerCapabilities()

async function createServer() {
  const server = new Server(client.getServerVersion(), { capabilities: serverCapabilities })
  await proxyServer({ client, server, serverCapabilities })
  return server
}
await startHTTPServer({ createServer, host: '127.0.0.1', port: Number(port), eventStore: false, sseEndpoint: null })
