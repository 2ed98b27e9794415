import { type Core, isServed, reachProjects } from '@roomkey/grants'
import { type Resource, resourceUrl } from '@roomkey/resource'
import { displayText, type Page, type Visitor } from '@roomkey/web'
import type { VNode } from 'preact'
import type { Asker } from '../request.js'
import { clientName } from './parties.js'

/** For a client that names no resource. There is never a default audience: the person picks one. */
export async function resourcesPage(core: Core, asker: Asker, visitor: Visitor, query: URLSearchParams): Promise<Page> {
  const { settings } = core
  const [kind, id] =
    query
      .get('after')
      ?.match(/^([\w-]+)\/([\w-]+)$/)
      ?.slice(1) ?? []
  const after = kind && id ? { kind, id } : undefined
  const { projects, next } = await reachProjects(core, { account: visitor.account.id, after, limit: 100 })

  function withParameter(name: string, value: string): string {
    const changed = new URLSearchParams(query)
    changed.set(name, value)
    return core.url(`/authorize?${changed}`)
  }
  const link = (resource: Resource, text: string): VNode | false =>
    isServed(resource, settings) && (
      <a href={withParameter('resource', resourceUrl(settings.publicUrl, resource))}>{text}</a>
    )

  const title = `What should ${clientName(asker)} connect to?`
  return {
    title,
    body: (
      <>
        <h1>{title}</h1>
        {settings.connections.project && (
          <ul>
            {projects.map(({ project: { kind, id, title }, access }) => (
              <li>
                {displayText(title)} {link({ type: 'project', kind, id, access: 'view' }, 'View')}{' '}
                {access === 'use' && link({ type: 'project', kind, id, access }, 'Use')}
              </li>
            ))}
          </ul>
        )}
        {next && <a href={withParameter('after', `${next.kind}/${next.id}`)}>More projects</a>}
        <p>{link({ type: 'workspace' }, 'A workspace')}</p>
        <p>{link({ type: 'account' }, 'My whole account')}</p>
      </>
    ),
  }
}
