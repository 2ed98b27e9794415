import { workspaceDeployment } from '../data/workspace.js'
import { type Asking, httpLoad, rpcLines, rpcLoad, toolCall } from '../requests.js'
import type { Bench, Measure, Scenario } from '../scenario.js'
import { callerOf } from '../servers.js'
import { consuming, type Size, survey, times } from '../survey.js'

/** Each may preview 50 plans. */
const SETUP_CONNECTIONS = 20
const WISHES = { integrations: times(5, (n) => ({ name: `Checkout ${n}`, provider: 'example' })) }
const FAILURE = {
  integration: 'pay',
  request: {
    method: 'POST',
    url: 'https://api.example.com/v1/customers/cus_1042/charges?expand=invoice',
    headers: { authorization: 'Bearer a-secret', 'content-type': 'application/json' },
    body: { amount: '19.90', currency: 'eur', items: times(5, (n) => ({ sku: `sku-${n}`, quantity: n })) },
  },
  response: { status: 422, body: { error: { code: 'invalid_amount', message: 'Give cents.' } } },
}

async function features(bench: Bench, size: Size): Promise<Record<string, Measure>> {
  const { stack, shop, token, repaired, connection, incidents } = await workspaceDeployment(bench, size)
  const sending = (asking: Asking, callers = [callerOf(connection)]) =>
    rpcLoad(
      stack.mcp.url,
      rpcLines(callers, () => asking),
    )
  const calling = (name: string, args: object, expect: string) => sending(toolCall(name, args, expect))

  const [middle] = await stack.sql('select occurred_at from roomkey.incidents order by 1 offset $1 limit 1', [
    incidents / 2,
  ])
  const cursor = (await connection.call('list_incidents', { until: middle.occurred_at })).data.next_cursor
  const { id } = repaired
  const path = 'src/file-1.ts'

  const setups = []
  while (setups.length < SETUP_CONNECTIONS) setups.push(await stack.connect(shop.settingUp()))
  await setups[0].call('preview_setup', WISHES)
  const previewers = times(50, () => setups.map((setup) => callerOf(setup))).flat()

  return {
    get_workspace_overview: calling('get_workspace_overview', {}, shop.name),
    list_integrations: calling('list_integrations', {}, 'The pay link'),
    get_integration: calling('get_integration', { id: 'pay' }, 'The pay link'),
    list_incidents: calling('list_incidents', {}, id),
    'list_incidents, a middle page': calling('list_incidents', { cursor }, '"next_cursor":'),
    'list_incidents, by status': calling('list_incidents', { status: 503 }, '"status":503'),
    'list_incidents, by repair': calling('list_incidents', { repair: 'approved' }, id),
    get_incident: calling('get_incident', { id }, '"sample":'),
    get_incident_replay: calling('get_incident_replay', { id }, '"outcome":"fixed"'),
    get_repair_proposal: calling('get_repair_proposal', { id }, path),
    get_approved_repair_bundle: calling('get_approved_repair_bundle', { id }, path),
    'get_approved_repair_bundle, one file': calling('get_approved_repair_bundle', { id, path }, 'fixed(1, 399)'),
    'resources/list': sending({ method: 'resources/list', expect: 'roomkey://repairs/' }),
    'resources/read': sending({
      method: 'resources/read',
      params: { uri: `roomkey://repairs/${id}/${path}` },
      expect: 'fixed(1, 399)',
    }),
    get_setup_status: sending(toolCall('get_setup_status', {}, '"state":"pending"'), [callerOf(setups[0])]),
    preview_setup: consuming(
      () => stack.sql('delete from roomkey.setup_plans'),
      sending(toolCall('preview_setup', WISHES, '"action":"create"'), previewers),
    ),
    ingest: httpLoad(stack.auth.url, '"id":', [
      { target: 'POST /ingest/v1/incidents', json: FAILURE, headers: [`Authorization: Bearer ${token}`] },
    ]),
  }
}

export default {
  description: 'every tool of the workspace and setup connections, and ingest, among 1,000 incidents and 100,000.',
  run: (bench) => survey(bench, (size) => features(bench, size)),
} satisfies Scenario
