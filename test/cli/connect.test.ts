import pg from 'pg'
import t from 'tap'
import { publish } from '../kit/functions.js'
import { send, serve, startStack } from '../kit/index.js'
import { roomkey } from './command.js'

const stack = await startStack(t)
const project = await stack.project({
  files: { 'notes.md': 'Before \u001b]52;c;aGk=\u0007\u001b[2Jafter\u009b\u202e\n' },
})

/** Starts the command, and takes its sign-in URL as far as the consent page. */
async function reachConsent(...args: string[]) {
  const url = args.includes('functions') ? project.use : project.view
  const command = roomkey(t, ['connect', ` ${url} `, '--no-browser', ...args])
  const [address] = await command.printed('stderr', /http\S+\/authorize\?\S+(?=\n)/)
  const browser = stack.browser(project.owner)
  await browser.openAs(project.owner, address)
  return { command, browser }
}

const latestConnection = async () => (await stack.admin('GET', '/connections')).body.connections[0]

async function approved(...args: string[]) {
  const { command, browser } = await reachConsent(...args)
  await send((await browser.approve()).headers.location)
  return command.ended
}

t.test('it signs in, lists the tools and calls get_project, ignoring a callback with another state', async (t) => {
  const { command, browser } = await reachConsent()
  const callback = (await browser.approve()).headers.location
  t.equal((await send(callback.replace('state=', 'state=x'))).status, 400)
  t.equal((await send(callback)).status, 200)

  const { code, stdout } = await command.ended
  t.equal(code, 0)
  t.match(stdout, /^ {2}files +\S/m)
  t.match(stdout, project.title)
})

t.test('a server’s text cannot drive the terminal', async (t) => {
  const { stdout } = await approved('--tool', 'files', '--args', '{"action":"read","path":"notes.md"}')
  t.match(stdout, /Before .*after/)
  t.notMatch(stdout, /(?!\n)[\p{Cc}\u202e]/u)
})

t.test('a tool error is a failure', async (t) => {
  const ended = await approved('--tool', 'files', '--args', '{"action":"read","path":"absent.md"}')
  t.match(ended, { code: 1, stderr: /error: files failed: .*not_found/ })
})

t.test('it ends its connection once it is done, whether or not the call worked', async (t) => {
  for (const args of [[], ['--tool', 'absent']]) {
    await approved(...args)
    t.match(await latestConnection(), { state: 'stopped', reason: 'revoked_by_client' })
  }
})

t.test('it stays connected until a function that needs a second attempt has run', async (t) => {
  let attempts = 0
  const { name } = await publish(t, stack, project, ({ response }) =>
    ++attempts === 1 ? void response.writeHead(503).end() : 'Done at last',
  )
  const args = JSON.stringify({ action: 'call', name, input: {}, wait_seconds: 0 })
  t.match(await approved('--tool', 'functions', '--args', args), { code: 0, stdout: /succeeded.*Done at last/s })
})

t.test('Ctrl-C in the middle of a call ends its connection too', async (t) => {
  const { command, browser } = await reachConsent('--tool', 'dashboards', '--args', '{"action":"list"}')
  const holder = new pg.Client(stack.database.url)
  await holder.connect()
  await holder.query('begin; lock table roomkey.dashboards')
  await send((await browser.approve()).headers.location)
  await command.printed('stdout', /Tools/)
  t.match(await command.signal('SIGINT').finally(() => holder.end()), { code: 1, stderr: /error: Interrupted\.\n$/ })
  t.match(await latestConnection(), { state: 'stopped', reason: 'revoked_by_client' })
})

t.test('a reader that leaves early, as `head` does, gets no stack trace and leaves no connection', async (t) => {
  const { command, browser } = await reachConsent()
  command.stopReading()
  await send((await browser.approve()).headers.location)
  t.notMatch((await command.ended).stderr, 'EPIPE')
  t.match(await latestConnection(), { state: 'stopped', reason: 'revoked_by_client' })
})

t.test('a denial is reported', async (t) => {
  const { command, browser } = await reachConsent()
  await send((await browser.deny()).headers.location)
  t.match(await command.ended, { code: 1, stderr: /error: The connection was denied\.\n$/ })
})

t.test('a code from another issuer is not redeemed', async (t) => {
  const { command, browser } = await reachConsent()
  const callback = new URL((await browser.approve()).headers.location)
  callback.searchParams.set('iss', 'https://other.example')
  await send(callback.href)
  t.match(await command.ended, { code: 1, stdout: /^$/, stderr: /error: .*issuer/i })
})

t.test('bad arguments, and a server that is not MCP, are each refused in one line', async (t) => {
  const website = await serve(t, (_, response) => response.writeHead(404).end('<html>\n<p>Not here</p>\n</html>'))
  const [url, args, server] = await Promise.all([
    roomkey(t, ['connect', 'spring-launch']).ended,
    roomkey(t, ['connect', project.view, '--args', '[1]']).ended,
    roomkey(t, ['connect', website, '--no-browser']).ended,
  ])
  t.match(url, { code: 1, stderr: /^error: .*https:.*\n$/ })
  t.match(args, { code: 1, stderr: /^error: .*JSON object.*\n$/ })
  t.match(server, { code: 1, stderr: /^error: Could not connect to .*\n$/ })
})
