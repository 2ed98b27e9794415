import t from 'tap'
import { eventually, startStack } from '../kit/index.js'
import { installed } from './installed.js'
import { AUTHORIZE_URL, openSandbox, type Program } from './sandbox.js'

// With documents on, these programs would name their vendors' URLs, and the server would try to fetch them.
const stack = await startStack(t, {
  entries: { mcp: 'test/interop/host.ts' },
  config: { clients: { documents: false } },
})
const owner = await stack.account()
const newResource = async () => (await stack.project({ owner })).use

/** Approves at the URL that the program prints, and gives the address that the browser is then sent to. */
async function approve(program: Program): Promise<string> {
  const browser = stack.browser(owner)
  await browser.consent(owner, await program.prints(AUTHORIZE_URL))
  return browser.page.headers.location
}

/** The server's own word that it answered `tools/list` for a token of this resource. */
const listed = (resource: string) =>
  eventually(() => stack.logs().some((line) => line.answered === 'tools/list' && line.resource === resource))

t.test('Claude Code signs in and lists tools', async (t) => {
  const resource = await newResource()
  const quiet = { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1', DISABLE_AUTOUPDATER: '1', DISABLE_TELEMETRY: '1' }
  const { start, startAtTerminal } = await openSandbox(t, quiet)
  const claude = installed(`@anthropic-ai/claude-code-linux-${process.arch}/claude`)
  await start(claude, 'mcp', 'add', '--transport', 'http', 'roomkey', resource).ends()
  const login = startAtTerminal(claude, 'mcp', 'login', 'roomkey', '--no-browser')
  const callback = await approve(login)
  t.match(callback, /^http:\/\/localhost:\d+\/callback\?/)
  login.type(`${callback}\r`)
  await login.ends()
  t.match(await start(claude, 'mcp', 'list').ends(), /roomkey.*Connected/)
  await t.resolves(listed(resource))
})

t.test('Codex signs in and lists tools', async (t) => {
  const resource = await newResource()
  const { start, write } = await openSandbox(t)
  const codex = installed('.bin/codex')
  await write(
    '.codex/config.toml',
    `check_for_update_on_startup = false
     cli_auth_credentials_store = "file"
     mcp_oauth_credentials_store = "file"
     analytics.enabled = false
     feedback.enabled = false
     otel.metrics_exporter = "none"
     features = { apps = false, plugins = false, remote_plugin = false }
     mcp_servers.roomkey.url = "${resource}"`,
  )
  const login = start(codex, 'mcp', 'login', 'roomkey', '--no-browser')
  const callback = await approve(login)
  t.match(callback, /^http:\/\/127\.0\.0\.1:\d+\/callback[/?]/)
  login.type(`${callback}\n`)
  await login.ends()

  const server = start(codex, 'app-server')
  const ask = (message: object) => server.type(`${JSON.stringify(message)}\n`)
  ask({ id: 1, method: 'initialize', params: { clientInfo: { name: 'test-client', version: '1.0.0' } } })
  await server.prints(/"id":1,/)
  ask({ method: 'initialized' })
  ask({ id: 2, method: 'mcpServerStatus/list', params: {} })
  t.match(await server.prints(/"id":2,.*\n/), 'get_project')
  await t.resolves(listed(resource))
})

t.test('opencode signs in and lists tools', async (t) => {
  const resource = await newResource()
  const config = { autoupdate: false, share: 'disabled', mcp: { roomkey: { type: 'remote', url: resource } } }
  const off = ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD'].map((name) => [
    `OPENCODE_DISABLE_${name}`,
    '1',
  ])
  const { start } = await openSandbox(t, {
    ...Object.fromEntries(off),
    OPENCODE_PURE: '1',
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    // It installs its plugin package at each start.
    npm_config_offline: 'true',
  })
  const opencode = installed(`opencode-linux-${process.arch}/bin/opencode`)
  const login = start(opencode, 'mcp', 'auth', 'roomkey')
  const callback = await approve(login)
  t.match(callback, 'http://127.0.0.1:19876/mcp/oauth/callback?')
  await fetch(callback)
  await login.ends()
  t.match(await start(opencode, 'mcp', 'list').ends(), /roomkey.*connected/)
  await t.resolves(listed(resource))
})

t.test('mcp-remote signs in and lists tools', async (t) => {
  const resource = await newResource()
  const client = (await openSandbox(t)).start(installed('.bin/mcp-remote-client'), resource)
  await fetch(await approve(client))
  t.ok(await client.prints(/get_project/))
  await t.resolves(listed(resource))
})

t.test('mcporter signs in and lists tools', async (t) => {
  const resource = await newResource()
  const { start, write } = await openSandbox(t, { MCPORTER_NO_KEEPALIVE: '*' })
  const mcporter = installed('.bin/mcporter')
  await write(
    'config/mcporter.json',
    JSON.stringify({ imports: [], mcpServers: { roomkey: { baseUrl: resource, auth: 'oauth' } } }),
  )
  const login = start(mcporter, 'auth', 'roomkey', '--no-browser')
  await fetch(await approve(login))
  await login.ends()
  t.match(await start(mcporter, 'list', 'roomkey').ends(), 'get_project')
  await t.resolves(listed(resource))
})

t.test('the Inspector’s CLI signs in and lists tools', async (t) => {
  const resource = await newResource()
  const { startAtTerminal } = await openSandbox(t, {
    MCP_AUTO_OPEN_ENABLED: 'false',
    MCP_INSPECTOR_SECRET_STORE: 'memory',
  })
  const options = [
    '--server-url',
    resource,
    '--transport',
    'http',
    '--protocol-era',
    'modern',
    '--method',
    'tools/list',
  ]
  const inspector = startAtTerminal(installed('.bin/mcp-inspector'), '--cli', ...options)
  await fetch(await approve(inspector))
  t.match(await inspector.ends(), 'get_project')
  await t.resolves(listed(resource))
})
