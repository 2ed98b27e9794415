import { json } from 'node:stream/consumers'
import t from 'tap'
import { HANDOFF } from '../kit/host-login.js'
import { serve, startStack } from '../kit/index.js'

const workspace = {
  id: 'acme/shop',
  name: 'Shop',
  createdAt: '2026-03-01T09:30:00Z',
  environments: [{ id: 'production', name: 'Production', mode: 'live', revision: '1' }],
  integrations: [{ id: 'pay', name: 'Payments', provider: 'example', environment: 'production', revision: '1' }],
}
const answers = {
  workspaces: (questions: { id: string }[]) =>
    questions.map(({ id }) => ({ workspace: id === workspace.id ? workspace : null, membership: null })),
}
const url = await serve(t, async (request, response) => {
  const { method, params }: any = await json(request)
  response.end(JSON.stringify({ result: answers[method]?.(params) ?? [] }))
})
const stack = await startStack(t, {
  config: {
    signIn: { handoff: HANDOFF },
    directory: { http: { url, workspaces: true } },
    workspaces: { incidentsPerMinute: 3 },
  },
})

const path = `/workspaces/${encodeURIComponent(workspace.id)}`
const issueToken = async () => (await stack.admin('POST', `${path}/environments/production/ingest-tokens`)).body.token
const ingest = (token: string) =>
  stack.send('/ingest/v1/incidents', { token, json: { integration: 'pay', request: { method: 'GET', url: '/' } } })
const count = async () => (await stack.admin('GET', `${path}/incidents`)).body.incidents.length

t.test('a host’s own workspaces cannot be written through the admin API', async (t) => {
  for (const record of ['', '/members/1', '/environments/production', '/integrations/pay']) {
    t.equal((await stack.admin('PUT', `/workspaces/shop${record}`, {})).status, 409, record)
  }
})

t.test('their evidence outlasts a rename, but not a flip that Roomkey is never told of', async (t) => {
  const token = await issueToken()
  t.equal((await ingest(token)).status, 201)
  workspace.integrations[0].name = 'Renamed'
  t.equal(await count(), 1)
  workspace.environments[0].mode = 'test'
  t.same([await count(), (await ingest(token)).status], [0, 401])
})

t.test('a collector that is over its limit is told when to come back', async (t) => {
  const token = await issueToken()
  const replies = await Promise.all([1, 2, 3, 4].map(() => ingest(token)))
  t.same(replies.map(({ status }) => status).sort(), [201, 201, 201, 429])
  t.ok(replies.some(({ headers }) => Number(headers['retry-after']) > 0))
})
