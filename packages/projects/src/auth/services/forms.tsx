import { randomUUID } from 'node:crypto'
import { reachProject, usefulScopes } from '@roomkey/grants'
import { Card, displayText, Form, SelectField, TextField } from '@roomkey/web'
import type { VNode } from 'preact'
import { CredentialFields } from '../credential-form.js'
import type { Visit } from '../pages/visit.js'

const OVERLAPS = { 0: 'At once', 1: 'In an hour', 24: 'In a day', 168: 'In a week' }

/** The URL follows from the boxes: Use if any of them does more than read. */
export async function newServiceForm({ core, visitor, project }: Visit, typed?: URLSearchParams): Promise<VNode> {
  const standing = await reachProject(core, visitor.account.id, project)
  const scopes = standing ? await usefulScopes(core, standing.terms.resource, standing) : []
  return (
    <Card title="New service">
      <Form token={visitor.formToken} class="stack">
        <input type="hidden" name="once" value={randomUUID()} />
        <CredentialFields label="Service name" usualDays="90" legend="It can" scopes={scopes} typed={typed} />
        <details open={Boolean(typed?.get('issuer') || typed?.get('subject'))}>
          <summary>Use a workload’s own token or a public key, in place of a secret</summary>
          <div class="stack">
            <TextField label="Workload’s issuer" name="issuer" typed={typed} />
            <TextField label="Workload’s subject" name="subject" typed={typed} />
            <label class="field">
              Or a public key, as PEM or a JWK
              {/* Never brought back, since what was refused may be a private key. */}
              <textarea name="publicKey" rows={4} />
            </label>
          </div>
        </details>
        <p>
          <button type="submit" class="primary">
            Create service
          </button>
        </p>
      </Form>
    </Card>
  )
}

/** The visitor's own services that have a secret. An owner can revoke another member's, but never get its secret. */
export async function secretForms({ core, visitor, project }: Visit): Promise<VNode | undefined> {
  const services = await core.db
    .selectFrom('grants')
    .innerJoin('services', 'grantId', 'grants.id')
    .innerJoin('clients', 'clients.id', 'services.clientId')
    .select(['grants.id', 'label', 'services.clientId'])
    .where('accountId', '=', visitor.account.id)
    .where('binding', '=', project.binding)
    .where('secretHash', 'is not', null)
    .where('endedAt', 'is', null)
    .where('expiresAt', '>', core.now())
    .orderBy('grants.createdAt', 'desc')
    .execute()
  if (services.length === 0) return undefined
  return (
    <Card title="Your services’ secrets" about="To end a service, revoke it under Connections.">
      {services.map(({ id, label, clientId }) => (
        <Form token={visitor.formToken} class="actions">
          <input type="hidden" name="once" value={randomUUID()} />
          <input type="hidden" name="replace" value={id} />
          <p class="field">
            {displayText(label ?? '', 80)} <small>{clientId}</small>
          </p>
          <SelectField label="The old secret stops" name="hours" of={OVERLAPS} usual="24" />
          <button type="submit">
            Replace secret<span class="unseen"> of {displayText(label ?? '', 80)}</span>
          </button>
        </Form>
      ))}
    </Card>
  )
}
