import http from 'node:http'
import { Pool } from 'undici'
import { type Owner, type Service, send, startStack } from '../../kit/index.js'
import { deviceTargets, signedTargets } from './agents.js'
import { Dice } from './dice.js'
import { type Draft, spoil, type Target, toWire } from './draft.js'
import { pageTargets } from './pages.js'
import { startSigner } from './signer.js'
import { adminTargets, mcpTargets, oauthTargets, reportTargets } from './targets.js'
import { startDesk } from './upstream.js'
import { makeWorld, startEndpoint } from './world.js'

export const ENOUGH_FAULTS = 20
/** A redirect to sign-in repeats the whole URL, escaped again. */
const maxHeaderSize = 64 * 1024
const AT_ONCE = 6
const TRIES = 60
const WATCHED = 'test/faults/fuzz/watched.mjs'
const ON_MCP = /^\/(api\/external\/|\.well-known\/oauth-protected-resource)/
const HANDED_OUT = /"(?:\w*token|\w*secret)":"([^"]{20,})"|[?&]code=([\w-]{20,})/gi

/** Nothing is fetched for a client, and no limit on rate or time answers in place of the code behind it. */
const config = {
  connections: { account: true },
  clients: { documents: false, deviceFlow: true },
  trustedProxies: ['loopback'],
  limits: { callsPerMinute: 1e6, refreshesPerMinute: 1e6, queryMs: 60_000, eventLoopDelayMs: 60_000 },
}

/** `only` narrows the spoiled requests to the targets whose names it matches. */
export async function startFuzzer(t: Owner, seed: string, only: RegExp) {
  const stack = await startStack(t, {
    config: { ...config, ...(await startDesk(t)) },
    env: { LOG_LEVEL: 'debug' },
    entries: { auth: WATCHED, mcp: WATCHED },
  })
  const setting = {
    stack,
    endpoint: await startEndpoint(t),
    signer: await startSigner(t),
    secrets: new Set<string>(Object.values(stack.secrets)),
    schemas: new Map(),
  }
  const [auth, mcp] = await Promise.all([stack.replica('auth'), stack.replica('mcp')])
  const poolsOf = (...replicas: Service[]) => replicas.map(({ url }) => new Pool(url, { maxHeaderSize }))
  const pools = { auth: poolsOf(stack.auth, auth), mcp: poolsOf(stack.mcp, mcp) }
  t.teardown(() => Promise.all([...pools.auth, ...pools.mcp].map((pool) => pool.destroy())))
  const faults: string[] = []
  const statuses: Record<number, number> = {}

  /** Each route of both services, with the number of requests that it has said yes to. */
  async function routes(): Promise<Record<string, number>> {
    const counts: Record<string, number> = {}
    for (const { url } of [stack.mcp, mcp, stack.auth, auth]) {
      const { body } = await send(`${url}/watched-routes`)
      for (const [route, count] of Object.entries<number>(body)) counts[route] = (counts[route] ?? 0) + count
    }
    return counts
  }

  /** Sends one request straight to a replica of the service that owns its target. Gives the reply's text unless it is a success. */
  async function fire(target: Target, dice: Dice, change: (draft: Draft, dice: Dice) => Draft) {
    const draft = await target.draft(dice)
    const wire = toWire(change(draft, dice), setting.endpoint.url)
    const { status, text, location } = await dice
      .pick(pools[ON_MCP.test(draft.path) ? 'mcp' : 'auth'])
      .request({ ...wire, headersTimeout: 60_000, bodyTimeout: 60_000 })
      .then(async ({ statusCode, headers, body }) => ({
        status: statusCode,
        location: headers.location,
        text: await body.text(),
      }))
      .catch((error) => ({ status: 0, text: String(error), location: '' }))

    statuses[status] = (statuses[status] ?? 0) + 1
    for (const [, token, code] of `${text} ${location}`.matchAll(HANDED_OUT)) setting.secrets.add(String(token ?? code))
    // Node hangs up on a URL past its limit, perhaps while the rest is still being written.
    const cut = status === 0 && wire.path.length < http.maxHeaderSize
    if (cut || status >= 500 || /"code":-32603|went wrong on our side|\bat .*\.js:\d+/.test(text)) {
      faults.push(
        `${dice.seed}, ${target.name}: ${JSON.stringify(wire)
          .replace(/([\w-]{60})[\w.-]+/g, '$1…')
          .slice(0, 1500)} → ${status} ${text.slice(0, 300)}`,
      )
    }
    if (status === 0 || status >= 400 || /"isError":true|"error":\{"code":-/.test(text)) return `${status} ${text}`
    // Another request may be undoing it meanwhile. A fault on the way shows in the log.
    await target.restore?.().catch(() => {})
    return undefined
  }

  /** New records, and all that can be done with them. Those who delete and revoke have records of their own. */
  async function newTargets() {
    const [calling, browsing, managing] = [await makeWorld(setting), await makeWorld(setting), await makeWorld(setting)]
    await calling.browser.open(calling.proposal.url).then(() => calling.browser.press('Approve'))
    const registered = Object.keys(await routes())
    const headers = { cookie: managing.cookie, authorization: `Bearer ${stack.adminToken}` }
    return {
      described: [
        ...(await oauthTargets(setting, calling)),
        ...(await signedTargets(setting, calling)),
        ...deviceTargets(calling),
        ...(await reportTargets(calling)),
        ...(await mcpTargets(setting, calling)),
        ...(await pageTargets(setting, browsing, registered)),
        ...(await adminTargets(setting, managing)),
      ],
      // What takes no input, or is new and not yet described, is still asked.
      bare: registered
        .filter((route) => /^(GET|POST|PUT|DELETE|OPTIONS) (?!\/admin\/|\/sign-out)/.test(route))
        .map((name): Target => {
          const [method = '', route = ''] = name.split(' ')
          return { name, draft: () => ({ method, path: managing.fill(route), headers }) }
        }),
    }
  }

  /** Sends each target unspoiled requests until one succeeds. Names those for which none did. */
  async function rehearse(): Promise<string[]> {
    const { described, bare } = await newTargets()
    const stuck: string[] = []
    for (const target of described) {
      let refusal: string | undefined = 'untried'
      for (let tries = 0; tries < TRIES && refusal; tries++) {
        refusal = await fire(target, new Dice(`${target.name} ${tries}`), (draft) => draft)
        if (refusal) target.learn?.(refusal)
        // One button of a form rules the others out.
        if (refusal?.startsWith('409 <')) refusal = undefined
      }
      if (refusal) stuck.push(`${target.name}: ${refusal.replace(/<head>.*<\/head>|<[^>]*>/gs, '').slice(0, 300)}`)
    }
    for (const target of bare) await fire(target, new Dice(target.name), (draft) => draft)
    return stuck
  }

  /** Sends the requests numbered `from` up to `to`, on new records. */
  async function round(from: number, to: number): Promise<void> {
    const { described, bare } = await newTargets()
    // What must be set up anew for each request is picked less often.
    const cheap = described.filter(({ restore, costly }) => !restore && !costly)
    const groups = [bare, described, described, described, ...Array.from({ length: 11 }, () => cheap)]
      .map((group) => group.filter(({ name }) => only.test(name)))
      .filter((group) => group.length > 0)
    let next = from
    async function work(): Promise<void> {
      while (next < to && faults.length < ENOUGH_FAULTS) {
        const dice = new Dice(`seed ${seed} request ${next++}`)
        await fire(dice.pick(dice.pick(groups)), dice, spoil)
      }
    }
    await Promise.all(Array.from({ length: AT_ONCE }, work))
  }

  /** A credential counts as logged if any long run of its characters is. */
  function secretsInLogs(): string[] {
    const runsOf = (text: string) => text.match(/[\w-]{19,}/g) ?? []
    const logged = new Set(stack.services.flatMap(({ output }) => output.flatMap(runsOf)))
    // A refresh token begins with its grant's id, which is no secret.
    return [...setting.secrets].filter((secret) => logged.has(runsOf(secret).at(-1) ?? secret))
  }

  return { stack, secrets: setting.secrets, faults, statuses, routes, rehearse, round, secretsInLogs }
}
