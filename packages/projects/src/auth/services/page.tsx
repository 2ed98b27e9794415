import { listGrants } from '@roomkey/grants'
import type { ProjectRef } from '@roomkey/resource'
import {
  Card,
  Copyable,
  doneOf,
  doneUrl,
  Facts,
  formOf,
  Heading,
  linkHere,
  NotDone,
  Notice,
  parseFields,
  type Web,
} from '@roomkey/web'
import type { VNode } from 'preact'
import { lookUp } from '../look-up.js'
import { pageUrl, titleOf, type Visit, visitAs } from '../pages/visit.js'
import { aboutServices } from './card.js'
import { createService, type NewService, type ServiceAsker } from './create.js'
import { newServiceForm, secretForms } from './forms.js'
import { replacementRequest, replaceSecret } from './replace-secret.js'
import { serviceRequest } from './request.js'

async function submit({ core, visitor, project }: Visit, form: URLSearchParams): Promise<NewService> {
  const accountId = visitor.account.id
  const given = (name: string): string | undefined => form.get(name)?.trim() || undefined
  const asker: ServiceAsker = {
    actor: { type: 'account', id: accountId },
    holdSignIn: visitor.holdSignIn,
    // Only this browser, under this sign-in and with this very form, can come to the same secret again.
    derive: given('once') ? (purpose) => visitor.sign('service', purpose, project.binding, String(form)) : undefined,
  }
  const replaced = given('replace')
  if (replaced) {
    const overlap = parseFields(replacementRequest, { overlapHours: Number(given('hours')) })
    return replaceSecret(core, { accountId, ids: [replaced], project }, overlap, asker)
  }

  const scopes = form.getAll('scope')
  const acts = core.settings.scopesOf.project.some(({ name, access }) => access === 'use' && scopes.includes(name))
  const { kind, id } = project
  const request = parseFields(serviceRequest, {
    label: given('label'),
    resource: core.settings.urls.urlOf({ type: 'project', kind, id, access: acts ? 'use' : 'view' }),
    scopes,
    expiresInDays: Number(given('days')),
    publicKey: given('publicKey'),
    issuer: given('issuer'),
    subject: given('subject'),
  })
  return createService(core, accountId, request, asker)
}

/** Nothing once the service has stopped, since the page's address can be opened again. */
async function credentials({ core, project }: Visit, id: string, clientSecret?: string): Promise<VNode | undefined> {
  const [grant] = await listGrants(core, { ids: [id], project }, { limit: 1 })
  if (!grant?.clientId || grant.stopped) return undefined
  const { clientId } = grant
  const resource = core.settings.urls.urlOf(grant.terms.resource)
  return (
    <Card>
      <Notice tone="good">
        {clientSecret ? 'Copy the secret now. It will not be shown again.' : 'The service is ready.'}
      </Notice>
      <Facts
        of={{
          'Client ID': <Copyable text={clientId} label="the client ID" />,
          'Client secret': clientSecret && <Copyable text={clientSecret} label="the secret" />,
          'Token endpoint': <Copyable text={core.url('/token')} label="the token endpoint" />,
          'MCP URL': <Copyable text={resource} label="the URL" />,
        }}
      />
      <p>
        <a class="button" href={pageUrl(core, project)}>
          Done
        </a>
      </p>
    </Card>
  )
}

/** It gives out access, so the host is asked again who this is. Only the reply to the POST ever shows a secret. */
export function servicesPage({ pages, send, requireVisitor }: Web): void {
  const core = pages.roomkey
  if (!core.settings.connections.project) return

  pages.route<{ Params: ProjectRef }>({
    method: ['GET', 'POST'],
    url: '/projects/:kind/:id/services',
    async handler(request, reply) {
      const visitor = await requireVisitor(request, reply, { authorizing: true })
      const visit = visitAs(request, visitor, await lookUp(core, visitor.account.id, request.params))
      const { refused, interrupted, attempt } = visitor
      const made = request.method === 'POST' ? await attempt(() => submit(visit, formOf(request))) : undefined
      if (made && !made.clientSecret) {
        return reply.redirect(doneUrl(visitor, linkHere(request), { what: 'service', id: made.id }), 303)
      }
      const done = doneOf(request, visitor)
      const id = made?.id ?? (done?.what === 'service' && done.id)
      const card = id && (await credentials(visit, id, made?.clientSecret))
      const form = (refused ?? interrupted)?.form
      const body = (
        <>
          <Heading title="Services" up={{ href: pageUrl(core, visit.project), text: titleOf(visit.project) }}>
            {aboutServices(visit)}
          </Heading>
          {interrupted && <NotDone what="Nothing was changed" rest="check the form, and send it again" />}
          {refused && <Notice>Nothing was changed. {refused.message}</Notice>}
          {card ||
            (await Promise.all([newServiceForm(visit, form?.has('label') ? form : undefined), secretForms(visit)]))}
        </>
      )
      return send(reply, { title: `Services · ${titleOf(visit.project)}`, visitor, body, status: refused?.status })
    },
  })
}
