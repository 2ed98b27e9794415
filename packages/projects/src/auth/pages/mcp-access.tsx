import { ClientInstructions } from '@roomkey/console'
import { policyOf } from '@roomkey/grants'
import { type Access, resourceUrl } from '@roomkey/resource'
import { ACCESS_NAMES, Card, Notice, queryOf, serverName } from '@roomkey/web'
import type { VNode } from 'preact'
import { pageUrl, type Visit } from './visit.js'

function AccessChoice({ visit, access, chosen }: { visit: Visit; access: Access; chosen: Access }): VNode {
  const { core, project } = visit
  const resource = { type: 'project', kind: project.kind, id: project.id, access } as const
  const adds = policyOf(resource)
    .scopes(resource, core.settings)
    .filter((scope) => scope.access === 'use')
    .map(({ text }) => ` ${text}.`)
  const text = access === 'view' ? 'Read only. It cannot change or run anything.' : `All of View.${adds.join('')}`
  return (
    <a class="option" href={`${pageUrl(core, project)}?access=${access}`} aria-current={access === chosen || undefined}>
      <strong>{ACCESS_NAMES[access]}</strong> <small>{text}</small>
    </a>
  )
}

/** Shows a URL and makes nothing: a credential comes only from consent. */
export function McpAccess({ visit }: { visit: Visit }): VNode {
  const { core, request, project } = visit
  const { connections, publicUrl } = core.settings
  if (!connections.project) {
    return (
      <Card title="MCP access">
        <p class="empty">Project connections are switched off. An administrator can switch them on.</p>
      </Card>
    )
  }

  const access = queryOf(request).get('access')?.trim().toLowerCase() === 'use' ? 'use' : 'view'
  const url = resourceUrl(publicUrl, { type: 'project', kind: project.kind, id: project.id, access })
  return (
    <Card
      title="MCP access"
      about="Give this URL to an AI client, then sign in and approve. It is no secret: whoever uses it needs their own access."
    >
      <nav class="columns" aria-label="Access">
        <AccessChoice visit={visit} access="view" chosen={access} />
        <AccessChoice visit={visit} access="use" chosen={access} />
      </nav>
      {access !== project.access && access === 'use' && (
        <Notice tone="warn">
          You are a viewer, so your own connection will only read. An owner can make you a member.
        </Notice>
      )}
      <ClientInstructions name={serverName(request.server.roomkeyWeb.branding.name, project.id, access)} url={url} />
      <small>
        This connection reaches this project only, even for an administrator.{' '}
        {connections.account ? (
          <>
            The <a href={core.url('/connections#account')}>account connection</a> differs: it reaches every project that
            you can, now or later.
          </>
        ) : (
          'The account connection, which would reach all of your projects, is switched off here.'
        )}
      </small>
    </Card>
  )
}
