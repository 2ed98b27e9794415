import { randomBytes } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { decodeProtectedHeader } from 'jose'
import t from 'tap'
import { Pool } from 'undici'
import { roomkey } from '../cli/command.js'
import { accept, publish, reporter } from '../kit/functions.js'
import { connectSdk, eventually, launchChromium, MINUTE, SDK_LINES, send, serve, uniqueId } from '../kit/index.js'
import { PROXIES } from '../kit/infra.js'
import { proxyNotices, startProduction } from './production.js'
import { HEALTHY, startTraffic } from './traffic.js'

const FORGED = {
  'x-forwarded-host': 'forged.example',
  'x-forwarded-proto': 'http',
  'x-forwarded-port': '81',
  'x-forwarded-prefix': '/forged',
  forwarded: 'host=forged.example;proto=http',
}

t.setTimeout(15 * MINUTE)
const chromium = await launchChromium(t)

for (const proxy of PROXIES) {
  t.test(`behind ${proxy}`, async (t) => {
    const stack = await startProduction(t, proxy)
    // Until the first migration has given apps/mcp its rights, its readiness probes are denied.
    const linesAtStart = stack.services.map(({ output }) => output.length)

    for (const line of SDK_LINES) {
      await t.test(`a person connects the ${line} line in Chromium, and revokes it there`, async (t) => {
        const project = await stack.project({ files: { 'plan.md': 'Ship in March.' } })
        const redirectUri = `${await serve(t, (_, response) => response.end('Connected.'))}/callback`
        const tab = await chromium.newPage({ ignoreHTTPSErrors: true })
        t.teardown(() => tab.close())
        async function person(address: string) {
          await tab.goto(address)
          await tab.getByLabel('Email').fill(project.owner.email)
          await tab.getByLabel('Password').fill(project.owner.password)
          await tab.keyboard.press('Enter')
          await tab.locator('[name=decision][value=approve]').click()
          await tab.waitForURL(`${redirectUri}?*`)
          return Object.fromEntries(new URL(tab.url()).searchParams)
        }

        const { client, saved } = await connectSdk(t, { line, resource: project.view, redirectUri, person })
        const read = () => client.callTool({ name: 'files', arguments: { action: 'read', path: 'plan.md' } })
        t.match(JSON.stringify(await read()), 'Ship in March.')
        const cookies = await tab.context().cookies()
        t.ok(cookies.length > 0 && cookies.every(({ name, secure }) => secure && name.startsWith('__Host-')))

        const first = saved.tokens.refresh_token
        await stack.passTime(16 * MINUTE)
        t.match(JSON.stringify(await read()), 'Ship in March.')
        t.not(saved.tokens.refresh_token, first, 'the client refreshed by itself')

        await tab.goto(`${stack.url}/connections`)
        await Promise.all([tab.waitForEvent('load'), tab.locator('form[action$="/revoke"] button').first().click()])
        await t.rejects(read())
        t.equal(saved.prompts.length, 2, 'the client asks for a new sign-in')
      })
    }

    await t.test('a long function run works under the restricted role', async (t) => {
      const project = await stack.project({ kind: 'workflow' })
      const { name, delivery } = await publish(t, stack, project, accept)
      const connection = await stack.connect({ account: project.owner, resource: project.use })
      const { id } = (await connection.call('functions', { action: 'call', name, wait_seconds: 0 })).data

      const host = reporter((await delivery()).body)
      await host.log('Started.')
      await host.ask('Go on?')
      await connection.call('runs', { action: 'reply', id, answer: 'Yes.', wait_seconds: 0 })
      t.match((await host.state()).body, { answer: 'Yes.' })
      await host.finish({ result: { total: 3 } })
      t.match((await connection.call('functions', { action: 'get', id })).data, {
        status: 'succeeded',
        result: { total: 3 },
      })
      t.match((await connection.call('runs', { action: 'logs', id })).text, 'Started.')
    })

    await t.test('a setup plan and a workspace connection work under the restricted role', async (t) => {
      const [account, workspace] = [await stack.account(), uniqueId('workspace')]
      const path = `/workspaces/${workspace}`
      await stack.put(path, { name: 'Payments' })
      await stack.share({ path }, account, 'owner')
      await stack.put(`${path}/environments/staging`, { name: 'Staging', mode: 'test' })

      const setup = await stack.connect({
        account,
        resource: stack.resources.setup,
        workspace,
        fields: { environment: 'staging' },
      })
      const { plan } = (await setup.call('preview_setup', { integrations: [{ name: 'Mail', provider: 'post' }] })).data
      await stack.browser(account).open(plan.approval_url)
      await stack.browser(account).approve()
      t.match((await setup.call('get_setup_status')).data, { plan: { state: 'applied' } })

      const integrations = [plan.steps[0].id]
      const reader = await stack.connect({
        account,
        resource: stack.resources.workspace,
        workspace,
        mode: 'test',
        integrations,
      })
      t.match((await reader.call('list_integrations')).text, 'Mail')
      t.notOk((await reader.call('list_incidents')).result.isError)
    })

    await t.test('forged Host and X-Forwarded-* headers change no URL', async (t) => {
      const project = await stack.project()
      const authorize = (await stack.flow(project.view)).authorizeUrl().slice(stack.url.length)
      const resource = new URL(project.view).pathname
      const paths = {
        auth: ['/.well-known/oauth-authorization-server', authorize, '/connections'],
        mcp: [resource, `/.well-known/oauth-protected-resource${resource}`],
      }
      // The certificate is checked against the address, whatever Host says.
      const connect = { ca: await readFile(stack.tls.cert), checkServerIdentity: () => undefined }

      for (const name of ['auth', 'mcp'] as const) {
        for (const origin of [stack.url, stack[name].url]) {
          const pool = new Pool(origin, { connect })
          t.teardown(() => pool.close())
          const answer = async (path: string, headers: object) => {
            const reply = await pool.request({ method: 'GET', path, headers: { ...headers } }).catch(() => undefined)
            return reply ? JSON.stringify(reply.headers) + (await reply.body.text()) : ''
          }
          for (const path of paths[name]) {
            const forwarded = await answer(path, FORGED)
            t.ok(forwarded.includes(stack.url) && !forwarded.includes('forged'), `${origin}${path.slice(0, 40)}`)
            // A proxy may serve nothing at all for another host.
            const hosted = await answer(path, { ...FORGED, host: 'forged.example' })
            t.ok((origin === stack.url || hosted.includes(stack.url)) && !hosted.includes('forged'))
          }
        }
      }
    })

    await t.test('a forged X-Forwarded-For dodges no limit', async (t) => {
      const { email } = await stack.account()
      const browser = stack.browser()
      const { action, fields } = (await browser.open('/sign-in')).form('[name=password]')
      const statuses = []
      for (let guess = 1; guess <= 11; guess++) {
        const address = `192.0.2.${guess}`
        const headers = {
          origin: stack.url,
          'x-forwarded-for': address,
          'x-real-ip': address,
          forwarded: `for=${address}`,
        }
        statuses.push((await browser.open(action, { form: { ...fields, email, password: 'wrong' }, headers })).status)
      }
      t.equal(statuses.indexOf(429), 10)
    })

    await t.test('metrics and health are private, however their path is spelled', async (t) => {
      const pool = new Pool(stack.url, { connect: { ca: await readFile(stack.tls.cert) } })
      t.teardown(() => pool.close())
      const spellings = [
        '/metrics',
        '/metrics?a',
        '/metrics/',
        '//metrics',
        '/%6detrics',
        '/METRICS',
        '/metrics;a',
        '/metrics#a',
      ]
      for (const path of [
        ...spellings,
        '/api/external/../../metrics',
        '/metrics#/../a',
        '/health/ready',
        '/health%2flive',
      ]) {
        const { statusCode, body } = await pool.request({ method: 'GET', path })
        await body.dump()
        t.ok(statusCode >= 400, `${path} answers ${statusCode}`)
      }
      for (const { url } of stack.services) t.match((await send(`${url}/metrics`)).text, '# TYPE roomkey_')
    })

    await t.test('key rotation and a rolling restart onto a new secret fail no request', async (t) => {
      const traffic = await startTraffic(t, stack)
      const [caller, refresher] = [traffic.live[0], traffic.live.at(-1)]
      const keyOf = (connection = caller) => decodeProtectedHeader(String(connection?.tokens.access_token)).kid
      await traffic.next(5)

      const rotation = await roomkey(t, ['keys', 'rotate', '--now'], { env: stack.auth.env as Record<string, string> })
        .ended
      t.equal(rotation.code, 0, rotation.stderr)
      await eventually(() => keyOf(refresher) !== keyOf(caller))
      for (const { url } of stack.behind.mcp) {
        t.equal(
          await refresher?.status({ url: url + new URL(refresher.resource).pathname }),
          200,
          'the new key works at once',
        )
      }

      const secrets = {
        ROOMKEY_SECRET: randomBytes(32).toString('hex'),
        ROOMKEY_PREVIOUS_SECRET: stack.secrets.ROOMKEY_SECRET,
      }
      await Promise.all(
        (['auth', 'mcp'] as const).map(async (name) => {
          for (const replica of stack.behind[name]) {
            t.equal(await replica.kill('SIGTERM'), 0)
            await replica.start(name === 'auth' ? secrets : {})
            await proxyNotices()
            await traffic.next(10)
          }
        }),
      )
      await traffic.stop()
      t.comment(`${traffic.sent()} requests`)
      t.same(traffic.outcomes(), HEALTHY)
    })

    await t.test('no query of a service was denied, and the proxy logged no credential', async (t) => {
      t.same(
        stack.services.flatMap(({ output }, index) =>
          output.slice(linesAtStart[index]).filter((line) => /permission denied|A request failed/.test(line)),
        ),
        [],
      )
      const log = await stack.proxy.log()
      t.match(log, '/authorize')
      t.same(log.match(/code_challenge|Bearer [\w-]{20}|eyJ[\w-]+\.eyJ|__Host-/g), null)
    })
  })
}
