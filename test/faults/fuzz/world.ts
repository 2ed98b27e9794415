import { randomInt } from 'node:crypto'
import { text } from 'node:stream/consumers'
import { eventually, type Owner, type Stack, send, serve, succeeded, uniqueId } from '../../kit/index.js'
import type { startSigner } from './signer.js'
import type { Known } from './values.js'

/** The host's endpoint for every function. It accepts a call whose input has a `ticket`, and answers any other. */
export async function startEndpoint(t: Owner) {
  const accepted = new Map<string, any>()
  const url = await serve(t, async (request, response) => {
    const delivery = JSON.parse(await text(request).catch(() => '{}'))
    if (!delivery.input?.ticket) return void response.end('{"done":true}')
    accepted.set(delivery.input.ticket, delivery)
    response.writeHead(202).end()
  })
  return { url, accepted }
}

export interface Setting {
  stack: Stack
  endpoint: Awaited<ReturnType<typeof startEndpoint>>
  signer: Awaited<ReturnType<typeof startSigner>>
  /** Every credential that has been used or seen. */
  secrets: Set<string>
  /** What has been learned of each action's arguments. */
  schemas: Map<string, any>
}

export const incidentReport = (integration: string) => ({
  integration,
  key: uniqueId('key'),
  kind: 'http',
  occurredAt: '2026-06-01T12:00:00Z',
  durationMs: 12,
  request: { method: 'POST', url: '/v1/orders', route: '/v1/orders', headers: { accept: '*/*' }, body: { id: [1] } },
  response: { status: 422, headers: { 'content-type': 'application/json' }, body: '{"error":{"code":"invalid"}}' },
  error: { code: 'ECONNRESET' },
})

/** Every request of the world is judged by it, and passes. */
const POLICY = { clients: ['loopback'], access: 'use', dpop: false, approve: null, identityProvider: null }

/** One of everything, owned by one person. Whatever can be named has the same id. */
export async function makeWorld({ stack, endpoint, secrets }: Setting) {
  const id = uniqueId('fuzz')
  const account = await stack.account({ id })
  const files = { 'notes.md': 'One line\nAnother line\n', 'src/main.ts': 'export {}\n' }
  const createdAt = '2026-06-01T12:00:00Z'
  const project = await stack.project({ kind: 'workflow', id, owner: account, files, createdAt })
  const workspace = { path: `/workspaces/${id}` }
  const guest = await stack.account({ id: `${id}-guest` })
  const outsider = await stack.account({ id: `${id}-outsider` })
  const post = async (path: string, json: object) => succeeded(await stack.admin('POST', path, json), path).body

  /** What a route's parameter holds, by the word before it. */
  const ids: Record<string, string> = { projects: 'workflow' }

  /** Makes the records, or makes them again. */
  async function furnish() {
    await stack.put(account.path, { disabled: false, kinds: null })
    await stack.put(project.path, { folder: project.folder, createdAt, createdBy: id, tenant: id })
    await stack.put(`/tenants/${id}`, POLICY)
    await stack.share(project, account, 'owner')
    await stack.put(`${project.path}/dashboards/${id}`, { title: 'Sales', content: { total: 1 } })
    await stack.put(`${project.path}/functions/${id}`, { description: 'Answers.', url: endpoint.url, published: true })
    await stack.put(`${project.path}/runs/${id}`, { name: 'Nightly', status: 'succeeded' })
    await stack.put(workspace.path, { name: 'Payments' })
    await stack.share(workspace, account, 'owner')
    await stack.put(`${workspace.path}/environments/${id}`, { name: 'Staging', mode: 'test' })
    await stack.put(`${workspace.path}/integrations/${id}`, { name: 'Orders', provider: 'shop', environment: id })
    const paths = { '/v1/orders': { post: { responses: { 200: { description: 'Made.' } } } } }
    await stack.put(`${workspace.path}/integrations/${id}/openapi`, { openapi: '3.1.0', paths })
    const ingest = await post(`${workspace.path}/environments/${id}/ingest-tokens`, {})
    const reporting = await stack.send('/ingest/v1/incidents', { token: ingest.token, json: incidentReport(id) })
    const incident = succeeded(reporting, 'The incident').body
    const { request, response } = incidentReport(id)
    await stack.put(`${workspace.path}/incidents/${incident.id}/replay`, { outcome: 'reproduced', request, response })
    const repair = { title: 'Send the id as text', files: [{ path: 'src/orders.ts', content: 'export {}\n' }] }
    const proposal = await stack.put(`${workspace.path}/incidents/${incident.id}/proposal`, repair)
    Object.assign(ids, { incidents: incident.id, proposals: incident.id, 'ingest-tokens': ingest.id })
    const service = await post(`${account.path}/services`, { label: 'Nightly', resource: project.use })
    secrets.add(service.clientSecret)
    ids.services = service.id
    return { ingest, incident, proposal, service }
  }
  const { ingest, incident, proposal, service } = await furnish()
  await stack.share(project, guest)

  const client = await stack.register()
  const everything = 'workspace:read incidents:read repairs:read repairs:export offline_access'.split(' ')
  const consents = {
    project: { resource: project.use },
    account: { resource: stack.resources.account },
    workspace: {
      resource: stack.resources.workspace,
      workspace: id,
      mode: 'test',
      integrations: [id],
      scopes: everything,
    },
    setup: { resource: stack.resources.setup, workspace: id, fields: { environment: id } },
  } as const
  const connect = async (type: keyof typeof consents) => {
    const connection = await stack.connect({ account, client, ...consents[type] })
    for (const secret of [connection.tokens.access_token, connection.tokens.refresh_token]) secrets.add(String(secret))
    return connection
  }
  const connections = {
    project: await connect('project'),
    account: await connect('account'),
    workspace: await connect('workspace'),
    setup: await connect('setup'),
  }
  const wishes = { integrations: [{ name: 'Mail', provider: 'post' }] }
  const { plan } = (await connections.setup.call('preview_setup', wishes)).data

  const recordIds = [id, id, incident.id, plan.id]

  /** A long run that has asked a question. */
  async function startRun() {
    const input = { ticket: uniqueId('ticket') }
    const { data } = await connections.project.call('functions', { action: 'call', name: id, input, wait_seconds: 0 })
    const { runUrl, runToken } = await eventually(() => endpoint.accepted.get(input.ticket))
    secrets.add(runToken)
    await send(`${runUrl}/question`, { token: runToken, json: { question: 'Go on?' } })
    recordIds[1] = data.id
    return { path: new URL(runUrl).pathname, token: String(runToken) }
  }
  await startRun()

  async function startDevice() {
    // Starts are limited for each address, and the spoiled ones may have used up the fuzzer's own.
    const headers = { 'x-forwarded-for': `192.0.2.${randomInt(256)}` }
    const form = { client_id: client.client_id, resource: project.use }
    const device = succeeded(await send(`${stack.auth.url}/device/start`, { form, headers }), 'A device').body
    secrets.add(device.device_code)
    return device
  }

  const browser = stack.browser(account)
  const cookie = await browser.cookies.getCookieString(stack.url)
  for (const secret of [account.password, guest.password, ingest.token, cookie]) secrets.add(secret)

  const waiting = await connections.project.call('sample_approval', { note: 'First' })
  Object.assign(ids, {
    approvals: waiting.message?.match(/approvals\/([\w-]+)/)?.[1],
    connections: connections.account.grantId,
    clients: client.client_id,
    plans: plan.id,
  })
  const known: Known = {
    clientId: [client.client_id],
    user_code: [(await startDevice()).user_code],
    tenant: [id],
    clients: ['loopback', 'claude.ai', 'cursor://'],
    from: ['2026-06-01'],
    to: ['2099-06-01'],
    issuer: [endpoint.url],
    '*': [id, id, id, 'line'],
    id: recordIds,
    method: ['GET', 'post'],
    kind: ['workflow'],
    kinds: ['workflow', 'work'],
    project: [`workflow/${id}`],
    role: ['owner', 'member'],
    email: [outsider.email, account.email, guest.email],
    mode: ['test', 'live'],
    path: ['notes.md', 'src', '.'],
    resource: [project.use, stack.resources.account],
    scopes: ['project:read'],
    redirectUris: client.redirect_uris,
    inputSchema: [{ type: 'object', properties: { a: { type: 'string', pattern: '^a' } }, required: ['a'] }],
  }

  /** A route's path, with this world's ids in it. */
  const fill = (route: string): string =>
    route.replace(/(?<=([^/]*)\/)(:\w+|\{\w+\})/g, (_, before) => ids[before] ?? id)

  return {
    id,
    account,
    project,
    client,
    browser,
    cookie,
    ingest,
    proposal,
    service,
    known,
    fill,
    consents,
    connect,
    connections,
    startRun,
    startDevice,
    guestCredentials: { email: guest.email, password: guest.password },
    furnish,
  }
}

export type World = Awaited<ReturnType<typeof makeWorld>>
