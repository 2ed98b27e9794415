import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdir, writeFile } from 'node:fs/promises'
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { Server as Server2025 } from '@modelcontextprotocol/sdk/server/index.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { createMcpHandler, Server as Server2026 } from '@modelcontextprotocol/server'
import { type Owner, send, serve } from './http.js'
import { freePort } from './ports.js'
import { ROOT } from './service.js'
import { eventually } from './waiting.js'

export interface Received {
  headers: IncomingHttpHeaders
  signal: AbortSignal
  progress(progress: number): Promise<void>
}

/** A tool's MCP definition, and what it does. */
export interface UpstreamTool {
  [field: string]: any
  run?(args: any, received: Received): unknown
}

export const objectOf = (properties: object = {}, required: string[] = []) => ({ type: 'object', properties, required })

/**
 * A host's MCP server, on the official SDK of its generation. A test may change `tools` while it runs, or set
 * `interpose` to answer in its place.
 */
export async function startUpstream(
  t: Owner,
  generation: '2026' | '2025' | '2025 with sessions',
  tools: Record<string, UpstreamTool>,
) {
  const sessions = new Map<string, StreamableHTTPServerTransport>()
  const requests: { headers: IncomingHttpHeaders; body: any }[] = []

  async function answer({ method, params }: any, headers: IncomingHttpHeaders, signal: AbortSignal, notify: any) {
    if (method === 'tools/list') {
      return {
        tools: Object.entries(tools).map(([name, { run: _, ...rest }]) => ({ name, inputSchema: objectOf(), ...rest })),
      }
    }
    const { progressToken } = params._meta ?? {}
    const progress = (progress: number) =>
      notify({ method: 'notifications/progress', params: { progressToken, progress } })
    const data: any = await tools[params.name].run?.(params.arguments, { headers, signal, progress })
    return { content: [{ type: 'text', text: JSON.stringify(data ?? {}) }], structuredContent: data }
  }

  const handler = createMcpHandler(
    ({ requestInfo }) => {
      const server = new Server2026({ name: 'host', version: '1' }, { capabilities: { tools: {} } })
      const headers = Object.fromEntries(requestInfo?.headers ?? [])
      server.fallbackRequestHandler = (request, { mcpReq }) => answer(request, headers, mcpReq.signal, mcpReq.notify)
      return server
    },
    { legacy: 'reject' },
  )
  async function serve2026(request: IncomingMessage, response: ServerResponse, parsedBody: unknown) {
    const gone = new AbortController()
    response.once('close', () => response.writableFinished || gone.abort())
    const init = { method: 'POST', headers: request.headers as any, signal: gone.signal }
    const reply = await handler.fetch(new Request(upstream.url, init), { parsedBody })
    response.writeHead(reply.status, Object.fromEntries(reply.headers))
    for await (const chunk of (reply.body ?? []) as any) response.write(chunk)
    response.end()
  }

  async function serve2025(request: IncomingMessage, response: ServerResponse, body: unknown) {
    const id = request.headers['mcp-session-id'] as string | undefined
    if (id) return sessions.get(id)?.handleRequest(request, response, body) ?? response.writeHead(404).end()
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: generation === '2025' ? undefined : randomUUID,
      onsessioninitialized: (id): void => void sessions.set(id, transport),
      onsessionclosed: (id) => void sessions.delete(id),
    })
    const server = new Server2025({ name: 'host', version: '1' }, { capabilities: { tools: {} } })
    server.fallbackRequestHandler = (message, { requestInfo, signal, sendNotification }) =>
      answer(message, requestInfo?.headers ?? {}, signal, sendNotification)
    await server.connect(transport)
    await transport.handleRequest(request, response, body)
  }

  const origin = await serve(t, async (request, response) => {
    const body = await json(request).catch(() => undefined)
    requests.push({ headers: request.headers, body })
    if (upstream.interpose?.(response, body)) return
    await (upstream.generation === '2026' ? serve2026 : serve2025)(request, response, body)
  })
  const upstream = {
    url: `${origin}/mcp`,
    generation,
    tools,
    sessions,
    requests,
    interpose: undefined as ((response: ServerResponse, body: any) => unknown) | undefined,
    received: (method: string) => requests.filter(({ body }) => body?.method === method),
  }
  return upstream
}

/** The server has no setting for its address, and would listen on every interface. It ends with the test. */
const LOOPBACK_ONLY = `import { Server } from 'node:net'
const { listen } = Server.prototype
Server.prototype.listen = function (port, ready) { return listen.call(this, port, '127.0.0.1', ready) }
process.stdin.resume().on('end', () => process.exit())`

/** The protocol's own reference server, on loopback with a bare environment. Gives its URL. */
export async function startEverything(t: Owner): Promise<string> {
  const port = await freePort()
  const entry = join(ROOT, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js')
  const args = [`--import=data:text/javascript,${encodeURIComponent(LOOPBACK_ONLY)}`, entry, 'streamableHttp']
  const child = spawn(process.execPath, args, { env: { PORT: String(port) }, stdio: ['pipe', 'ignore', 'ignore'] })
  t.teardown(() => child.kill('SIGKILL') && once(child, 'exit'))
  const url = `http://127.0.0.1:${port}/mcp`
  await eventually(() => send(url).catch(() => undefined))
  return url
}

/** A PATH on which `roomkey` is this clone's build, for a guide's shell commands. */
export async function pathWithRoomkey(folder: string): Promise<string> {
  const bin = join(folder, 'bin')
  await mkdir(bin)
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${ROOT}dist/apps/cli/src/main.js" "$@"\n`
  await writeFile(join(bin, 'roomkey'), launcher, { mode: 0o755 })
  return `${bin}:${process.env.PATH}`
}
