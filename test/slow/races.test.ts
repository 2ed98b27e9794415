import t from 'tap'
import { Connection, Flow, MINUTE, REVISIONS, succeeded } from '../kit/index.js'
import { PROXIES } from '../kit/infra.js'
import { startProduction } from './production.js'

const times = <T>(count: number, act: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => act(index)))

t.setTimeout(15 * MINUTE)
for (const proxy of PROXIES) {
  t.test(`behind ${proxy}`, async (t) => {
    const stack = await startProduction(t, proxy)
    const client = await stack.register()

    /** The same client, reaching the proxy or one replica of apps/auth, by turns. */
    const doors = [stack.url, ...stack.behind.auth.map(({ url }) => url)]
    const doorOf = (index: number) => String(doors[index % doors.length])

    await t.test('of 1,000 revocations under load, none lets a later request in', async (t) => {
      const tally = { revocations: 0, admittedBefore: 0, sentAfter: 0, notRefusedAfter: 0 }

      /** Calls through the proxy and at each replica, all the while that the grant is being revoked. */
      async function revokeUnderLoad(connection: Connection, revoke: () => Promise<unknown>): Promise<void> {
        const path = new URL(connection.resource).pathname
        let returned = false
        const loops = [stack, ...stack.behind.mcp].map(({ url }) => {
          const ask = () => connection.status({ url: url + path })
          const warm = ask()
          const done = warm.then(async (status) => {
            tally.admittedBefore += Number(status === 200)
            while (!returned) await ask()
          })
          return { ask, warm, done }
        })
        await Promise.all(loops.map(({ warm }) => warm))
        await revoke().finally(() => {
          returned = true
        })
        const later = await Promise.all(loops.map(({ ask }) => ask()))
        await Promise.all(loops.map(({ done }) => done))
        tally.revocations += 1
        tally.sentAfter += later.length
        tally.notRefusedAfter += later.filter((status) => status !== 401).length
      }

      await times(10, async (person) => {
        const project = await stack.project()
        const account = await stack.member(project)
        for (let round = 0; round < 100; round++) {
          const connection = await stack.connect({
            account,
            client,
            resource: project.view,
            revision: REVISIONS[person % 2],
          })
          const ways = [
            async () => succeeded(await connection.revoke(), 'The revocation'),
            () => stack.remove(`/connections/${connection.grantId}`),
            () => stack.unshare(project, account),
          ]
          await revokeUnderLoad(connection, ways[round % 3] as () => Promise<unknown>)
          if (round % 3 === 2) await stack.share(project, account)
        }
      })
      t.same(tally, { revocations: 1000, admittedBefore: 3000, sentAfter: 3000, notRefusedAfter: 0 })
    })

    await t.test('50 racing exchanges of one code have one winner', async (t) => {
      const project = await stack.project()
      for (let round = 0; round < 5; round++) {
        const { flow, code } = await stack.authorize({ account: project.owner, resource: project.view, client })
        const replies = await times(50, (index) =>
          new Flow(doorOf(index), client, project.view).exchange(code, { code_verifier: flow.verifier }),
        )
        const outcomes = replies.map(({ body }) => body.error ?? 'tokens').sort()
        t.same(outcomes, [...Array(49).fill('invalid_grant'), 'tokens'])
        const winner = new Connection(flow, replies.find(({ status }) => status === 200)?.body)
        t.equal(await winner.status(), 401, 'the other 49 were replays, which end the grant')
      }
    })

    await t.test('50 parallel refreshes across replicas end on one token', async (t) => {
      const project = await stack.project()
      const connection = await stack.connect({ account: project.owner, resource: project.view, client })
      for (let round = 0; round < 5; round++) {
        const before = connection.tokens.refresh_token
        const replies = await times(50, (index) => new Flow(doorOf(index), client, project.view).refresh(before))
        const tokens = new Set(replies.map((reply) => succeeded(reply, 'A refresh').body.refresh_token))
        t.equal(tokens.size, 1)
        t.notOk(tokens.has(before))
        connection.tokens = replies[round]?.body
        t.equal(await connection.status(), 200)
        await stack.passTime(11 * MINUTE)
      }
    })
  })
}
