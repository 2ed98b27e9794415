import { json } from 'node:stream/consumers'
import t from 'tap'
import { HANDOFF } from '../kit/host-login.js'
import { serve, startStack } from '../kit/index.js'
import { REPAIR } from '../kit/workspaces.js'

const workspace = {
  id: 'acme/shop',
  name: 'Shop',
  createdAt: '2026-03-01T09:30:00Z',
  environments: [{ id: 'live', name: 'Live', mode: 'live', revision: '1' }],
  integrations: [{ id: 'pay', name: 'Payments', provider: 'example', environment: 'live', revision: '1' }],
}
const url = await serve(t, async (request, response) => {
  const { method, params }: any = await json(request)
  const facts = ({ id }) => ({ workspace: id === workspace.id ? workspace : null, membership: null })
  const result = method === 'workspaces' ? params.map(facts) : []
  response.end(JSON.stringify({ result }))
})
const stack = await startStack(t, {
  config: { features: ['workspaces'], signIn: { handoff: HANDOFF }, directory: { http: { url, workspaces: true } } },
})

t.test('an integration in a host’s directory takes an OpenAPI document, which no successor inherits', async (t) => {
  const path = `/workspaces/${encodeURIComponent(workspace.id)}`
  async function routeKept(): Promise<string> {
    const { token } = (await stack.admin('POST', `${path}/environments/live/ingest-tokens`)).body
    const report = { integration: 'pay', request: { method: 'GET', url: '/v7/gizmos/17' } }
    const { id } = (await stack.send('/ingest/v1/incidents', { token, json: report })).body
    return (await stack.admin('GET', `${path}/incidents/${id}`)).body.route
  }
  await stack.put(`${path}/integrations/pay/openapi`, {
    swagger: '2.0',
    basePath: '/v7',
    paths: { '/gizmos/{id}': {} },
  })
  t.equal(await routeKept(), '/v7/gizmos/{id}')
  workspace.integrations[0].revision = '2'
  t.equal(await routeKept(), '/v7/{value}/{value}')
})

t.test('a host deletes the evidence of a record, even of one that its directory no longer has', async (t) => {
  const path = `/workspaces/${encodeURIComponent(workspace.id)}`
  const { token } = (await stack.admin('POST', `${path}/environments/live/ingest-tokens`)).body
  const kept = async () => (await stack.sql('select from roomkey.incidents')).length
  for (const record of [`${path}/integrations/pay`, `${path}/environments/live`, path]) {
    const report = { integration: 'pay', request: { method: 'GET', url: '/v1/charges' } }
    await stack.send('/ingest/v1/incidents', { token, json: report })
    const integrations = workspace.integrations.splice(0)
    await stack.remove(`${record}-other/content`)
    t.ok(await kept(), 'another’s deletion leaves it')
    await stack.remove(`${record}/content`)
    t.equal(await kept(), 0, record)
    t.same(await stack.sql('select from roomkey.evidence_sources'), [], 'and its names')
    workspace.integrations = integrations
  }
})

t.test('the repairs of a workspace that the directory no longer has are audited, but under no binding', async (t) => {
  const { id } = workspace
  const path = `/workspaces/${encodeURIComponent(id)}`
  const { token } = (await stack.admin('POST', `${path}/environments/live/ingest-tokens`)).body
  const request = { method: 'GET', url: '/v1/charges' }
  const incident = (await stack.send('/ingest/v1/incidents', { token, json: { integration: 'pay', request } })).body
  await stack.put(`${path}/incidents/${incident.id}/replay`, { outcome: 'fixed', request, response: { status: 200 } })
  await stack.put(`${path}/incidents/${incident.id}/proposal`, REPAIR)
  workspace.id = 'another'
  await stack.remove(`${path}/content`)
  workspace.id = id
  t.same(await stack.sql(`select subject, binding from roomkey.audit where reason = 'repair_withdrawn'`), [
    { subject: incident.id, binding: null },
  ])
  t.same(await stack.sql('select from roomkey.evidence_sources'), [])
})
