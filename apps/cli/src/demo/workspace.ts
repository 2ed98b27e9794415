import { MEMBER, OWNER } from './accounts.js'
import type { Demo } from './demo.js'
import { INCIDENTS } from './incidents.js'

const WORKSPACE = '/workspaces/demo-shop'
const ENVIRONMENTS = {
  staging: { name: 'Staging', mode: 'test' },
  production: { name: 'Production', mode: 'live' },
}
const INTEGRATIONS = {
  'payments-sandbox': { name: 'Payments sandbox', provider: 'example-pay', environment: 'staging' },
  'shipping-sandbox': { name: 'Shipping sandbox', provider: 'example-ship', environment: 'staging' },
  payments: { name: 'Payments', provider: 'example-pay', environment: 'production' },
  email: { name: 'Order email', provider: 'example-mail', environment: 'production' },
}

export async function seedWorkspace({ url, admin }: Demo): Promise<void> {
  await admin('PUT', WORKSPACE, { name: 'Demo shop' })
  await admin('PUT', `${WORKSPACE}/members/${OWNER.id}`, { role: 'owner' })
  await admin('PUT', `${WORKSPACE}/members/${MEMBER.id}`, { role: 'member' })

  const tokens = new Map<string, string>()
  for (const [id, environment] of Object.entries(ENVIRONMENTS)) {
    await admin('PUT', `${WORKSPACE}/environments/${id}`, environment)
    const issued = await admin('POST', `${WORKSPACE}/environments/${id}/ingest-tokens`, { label: 'Demo collector' })
    tokens.set(id, (issued as { token: string }).token)
  }
  for (const [id, integration] of Object.entries(INTEGRATIONS)) {
    await admin('PUT', `${WORKSPACE}/integrations/${id}`, integration)
  }

  for (const [index, { report, replay, proposal }] of INCIDENTS.entries()) {
    const token = tokens.get(INTEGRATIONS[report.integration].environment)
    const occurredAt = new Date(Date.now() - (index + 1) * 3600_000)
    const response = await fetch(`${url}/ingest/v1/incidents`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ ...report, key: `demo-${index}`, occurredAt }),
    })
    if (!response.ok) throw new Error(`POST /ingest/v1/incidents answered ${response.status} ${await response.text()}`)
    const incident = `${WORKSPACE}/incidents/${((await response.json()) as { id: string }).id}`
    if (replay) await admin('PUT', `${incident}/replay`, replay)
    if (proposal) await admin('PUT', `${incident}/proposal`, proposal)
  }
}
