import t from 'tap'
import { ENOUGH_FAULTS, startFuzzer } from './fuzz/fuzzer.js'

const requests = Number(process.env.FUZZ_REQUESTS ?? 1500)
const ROUND = 5000
t.setTimeout(180_000 + requests * 50)
const fuzzer = await startFuzzer(t, process.env.FUZZ_SEED ?? '1', new RegExp(process.env.FUZZ_ONLY ?? ''))
const { auth, mcp, logs } = fuzzer.stack

t.test('the fuzzer’s requests, left unspoiled, succeed at every route and every tool', async (t) => {
  t.same(await fuzzer.rehearse(), [])

  // The MCP endpoints take every method, in order to answer it with a challenge or a 405.
  const served = /^(POST|(GET|PUT|PATCH|DELETE) (?!\/api\/external\/v1\/mcp))/
  const routes = Object.entries(await fuzzer.routes()).filter(([route]) => served.test(route))
  t.ok(routes.length > 50)
  t.same(
    routes.flatMap(([route, successes]) => (successes ? [] : route)),
    [],
    'no route is left out',
  )
})

t.test(`${requests} spoiled requests cause no 500 and no crash`, async (t) => {
  for (let sent = 0; sent < requests && fuzzer.faults.length < ENOUGH_FAULTS; sent += ROUND) {
    await fuzzer.round(sent, Math.min(sent + ROUND, requests))
    t.comment(
      `${Math.min(sent + ROUND, requests)} sent, faults so far: ${fuzzer.faults.length}. ${fuzzer.faults.at(-1) ?? ''}`,
    )
  }

  t.comment(`Replies by status: ${JSON.stringify(fuzzer.statuses)}`)
  t.same(fuzzer.faults, [])
  t.same(
    logs()
      .filter(({ level }) => level >= 50)
      .slice(0, 20),
    [],
    'no error is logged',
  )
  t.ok(auth.running && mcp.running)
})

t.test('no log holds a credential that was sent or handed out', async (t) => {
  t.ok(fuzzer.secrets.size > 100 && logs().length > 100)
  t.same(fuzzer.secretsInLogs(), [])
})

t.test('a malformed initialize is the client’s mistake', async (t) => {
  const project = await fuzzer.stack.project()
  const connection = await fuzzer.stack.connect({ account: project.owner, resource: project.view })
  t.match((await connection.rpc('initialize', {})).body.error, { code: -32602, message: /protocolVersion/ })
})
