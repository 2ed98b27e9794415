import { execFileSync } from 'node:child_process'
import { isDeepStrictEqual } from 'node:util'
import t, { type Test } from 'tap'
import { eventually, MINUTE, type Service } from '../kit/index.js'
import { PROXIES } from '../kit/infra.js'
import { type Production, proxyNotices, startProduction } from './production.js'
import { HEALTHY, startTraffic } from './traffic.js'

const NO_CALLS = { ...HEALTHY, call: ['unavailable'], 'revoked call': ['unavailable'] }
const NO_REFRESHES = { ...HEALTHY, refresh: ['unavailable'], 'revoked refresh': ['unavailable'] }
const NOTHING = { ...NO_CALLS, refresh: ['unavailable'], 'revoked refresh': ['unavailable'] }

interface Fault {
  begin(): unknown
  end(): unknown
  /** What requests that are sent meanwhile come to. */
  meanwhile: object
}

/** Signals this test's own Postgres: the postmaster, held still so that it starts no more, and each of its children. */
function signalPostgres({ database }: Production, signal: NodeJS.Signals): void {
  const pid = Number(database.cluster?.pid)
  process.kill(pid, 'SIGSTOP')
  const children = execFileSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' }).match(/\d+/g) ?? []
  for (const each of [...children.map(Number), pid]) process.kill(each, signal)
}

const killed = (services: Service[], meanwhile: object): Fault => ({
  begin: () => Promise.all(services.map((service) => service.kill())),
  end: () => Promise.all(services.map((service) => service.start())).then(proxyNotices),
  meanwhile,
})

const FAULTS: Record<string, (stack: Production) => Fault> = {
  'SIGKILL of every apps/mcp': ({ behind }) => killed(behind.mcp, NO_CALLS),
  'SIGKILL of every apps/auth': ({ behind }) => killed(behind.auth, NO_REFRESHES),
  'a crash of Postgres': (stack) => ({
    begin: () => signalPostgres(stack, 'SIGKILL'),
    end: stack.database.startAgain,
    meanwhile: NOTHING,
  }),
  'a restart of Postgres': ({ database }) => ({
    begin: () => database.cluster?.stop(),
    end: database.startAgain,
    meanwhile: NOTHING,
  }),
  'a freeze of Postgres': (stack) => ({
    begin: () => signalPostgres(stack, 'SIGSTOP'),
    end: () => signalPostgres(stack, 'SIGCONT'),
    meanwhile: NOTHING,
  }),
}

/** Over the whole test, the requests that were in flight included. */
async function nothingAdmittedOrEnded(t: Test, stack: Production, traffic: Awaited<ReturnType<typeof startTraffic>>) {
  await eventually(async () => isDeepStrictEqual(await traffic.next(5), HEALTHY), 60_000)
  await traffic.stop()
  const all = traffic.outcomes()
  t.comment(`${traffic.sent()} requests: ${JSON.stringify(all)}`)
  t.notOk(
    [...all['revoked call'], ...all['revoked refresh']].some((outcome) => /^(ok|200)/.test(outcome)),
    'nothing is wrongly admitted',
  )
  t.notOk([...all.call, ...all.refresh].includes('refused'), 'no client is told to discard its tokens')
  const ids = traffic.live.map(({ grantId }) => grantId)
  t.same(await stack.sql('select id from roomkey.grants where id = any($1) and ended_at is not null', [ids]), [])
}

t.setTimeout(15 * MINUTE)
for (const proxy of PROXIES) {
  t.test(`behind ${proxy}`, async (t) => {
    const stack = await startProduction(t, proxy, { ownCluster: true })

    for (const [name, describe] of Object.entries(FAULTS)) {
      await t.test(`${name} is a JSON 503, admits nothing, ends nothing and passes by itself`, async (t) => {
        const fault = describe(stack)
        const traffic = await startTraffic(t, stack)
        t.same(await traffic.next(5), HEALTHY)

        await fault.begin()
        const bystanders = stack.services.filter(({ running }) => running)
        try {
          t.same(await traffic.next(1), fault.meanwhile)
          // Past the grace, so that the refresh tokens rotate in the midst of the recovery.
          await stack.passTime(11 * MINUTE)
        } finally {
          await fault.end()
        }

        await nothingAdmittedOrEnded(t, stack, traffic)
        t.ok(bystanders.length >= 2 && bystanders.every(({ running }) => running), 'no other process needs a restart')
      })
    }

    await t.test('after SIGKILL of one replica of each service, the others carry on', async (t) => {
      const fault = killed([stack.auth, stack.mcp], HEALTHY)
      const traffic = await startTraffic(t, stack)
      t.same(await traffic.next(5), HEALTHY)

      await fault.begin()
      const first = Object.values(await traffic.next(5)).flat()
      t.same(
        first.filter((outcome) => !['ok', 'refused', 'unavailable'].includes(outcome)),
        [],
      )
      await nothingAdmittedOrEnded(t, stack, traffic)
    })
  })
}
