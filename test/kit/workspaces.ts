import { succeeded } from './http.js'
import { uniqueId } from './records.js'
import type { Connecting, Stack } from './stack.js'

export const READ_SCOPES = ['workspace:read', 'incidents:read', 'repairs:read']
export const ALL_SCOPES = [...READ_SCOPES, 'repairs:export']
export const REPAIR = {
  title: 'Send cents',
  summary: 'Amounts are integers.',
  files: [{ path: 'src/a b.ts', content: 'fixed()\n' }],
}

const INTEGRATIONS = { pay: 'staging', ship: 'staging', 'pay-live': 'production' }
const REQUEST = { method: 'POST', url: '/v1/charges', body: { amount: '19.90' } }

/** A workspace with `pay` and `ship` in the Test environment `staging`, and `pay-live` in the Live one, `production`. */
export async function makeWorkspace(stack: Stack, { id = uniqueId('workspace'), name = uniqueId('Shop') } = {}) {
  const path = `/workspaces/${id}`
  await stack.put(path, { name })
  const owner = await stack.member({ path }, 'owner')
  await stack.put(`${path}/environments/staging`, { name: 'Staging', mode: 'test' })
  await stack.put(`${path}/environments/production`, { name: 'Production', mode: 'live' })
  for (const [id, environment] of Object.entries(INTEGRATIONS)) {
    await stack.put(`${path}/integrations/${id}`, { name: `The ${id} link`, provider: 'example', environment })
  }

  async function issueToken(environment = 'staging'): Promise<{ id: string; token: string }> {
    return succeeded(await stack.admin('POST', `${path}/environments/${environment}/ingest-tokens`), 'A token').body
  }
  const ingest = (token: string, report: object = {}) =>
    stack.send('/ingest/v1/incidents', {
      token,
      json: { integration: 'pay', request: REQUEST, response: { status: 422 }, ...report },
    })

  /** Reports an incident, with a token for the environment that its integration is in now. */
  async function incident(integration = 'pay', report: object = {}) {
    const { environment } = (await stack.admin('GET', `${path}/integrations/${integration}`)).body
    const reply = await ingest((await issueToken(environment)).token, { integration, ...report })
    return { id: succeeded(reply, 'Ingest').body.id as string, path: `${path}/incidents/${reply.body.id}` }
  }

  /** An incident with a replay and a proposal, which the owner approves unless told not to. */
  async function repaired(integration = 'pay', { approved = true, repair = REPAIR } = {}) {
    const made = await incident(integration)
    await stack.put(`${made.path}/replay`, { outcome: 'fixed', request: REQUEST, response: { status: 201 } })
    const { url } = await stack.put(`${made.path}/proposal`, repair)
    if (approved) {
      await stack.browser(owner).openAs(owner, `${url}?file=all`)
      await stack.browser(owner).press('Approve this repair')
    }
    return { ...made, url: url as string }
  }

  /** The owner's connection to `pay` in Test, unless changed. */
  const connecting = (changes: Partial<Connecting> = {}): Connecting => ({
    account: owner,
    resource: stack.resources.workspace,
    workspace: id,
    mode: 'test',
    integrations: ['pay'],
    ...changes,
  })
  /** The owner's setup connection to `staging`, unless changed. */
  const settingUp = (changes: Partial<Connecting> = {}): Connecting => ({
    account: owner,
    resource: stack.resources.setup,
    workspace: id,
    fields: { environment: 'staging' },
    ...changes,
  })
  const connect = (changes?: Partial<Connecting>) => stack.connect(connecting(changes))

  const settings = `${path}/settings/mcp`
  return { id, name, path, settings, owner, issueToken, ingest, incident, repaired, connecting, settingUp, connect }
}
