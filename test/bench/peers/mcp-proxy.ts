import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import getPort from 'get-port'
import { eventually, temporaryFolder } from '../../kit/index.js'
import type { Bench } from '../scenario.js'

const PACKAGES = ['@modelcontextprotocol/server-filesystem@2026.8.31', 'mcp-proxy@6.11.8']

async function install(bench: Bench): Promise<string> {
  const home = await temporaryFolder(bench)
  const options = ['--prefix', home, '--ignore-scripts', '--no-audit', '--no-fund']
  await promisify(execFile)('npm', ['install', ...options, ...PACKAGES])
  return home
}

/** A stdio server on HTTP, as mcp-proxy's README shows. `serverIn` gives Node's arguments, from the installed programs. */
export async function behindMcpProxy(bench: Bench, serverIn: (programs: string) => string[]) {
  const programs = join(await install(bench), 'node_modules/.bin')
  const options = ['--host', '127.0.0.1', '--server', 'stream', '--no-eventStore']
  const server = [process.execPath, ...serverIn(programs)]
  return start(bench, (port) => [join(programs, 'mcp-proxy'), ...options, '--port', port, '--', ...server])
}

/** The same proxy in front of a Streamable HTTP server. */
export async function behindMcpProxyOverHttp(bench: Bench, upstream: string) {
  const entry = join(await install(bench), 'proxy.mjs')
  await copyFile(new URL('mcp-proxy-http.js', import.meta.url), entry)
  return start(bench, (port) => [entry, port, upstream])
}

async function start(bench: Bench, argumentsFor: (port: string) => string[]) {
  const port = await getPort({ host: '127.0.0.1' })
  const env = { PATH: process.env.PATH, NODE_ENV: 'production' }
  const child = spawn(process.execPath, argumentsFor(String(port)), { env, stdio: 'ignore' })
  const exited = once(child, 'exit')
  bench.teardown(() => child.kill() && exited)

  // One session for all requests spares the peer from building a server for each.
  const url = `http://127.0.0.1:${port}/mcp`
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bench', version: '1.0.0' } }
  async function openSession(): Promise<string | null> {
    const reply = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
      body: JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'initialize', params }),
    })
    await reply.text()
    return reply.headers.get('mcp-session-id')
  }
  await eventually(() => openSession().catch(() => null), 60_000)
  return { url, pid: child.pid as number, session: await openSession() }
}

/** The reference server for files. It checks that a path is inside the folder, and nothing about the caller. */
export const startFilesystemServer = (bench: Bench, folder: string) =>
  behindMcpProxy(bench, (programs) => [join(programs, 'mcp-server-filesystem'), folder])
