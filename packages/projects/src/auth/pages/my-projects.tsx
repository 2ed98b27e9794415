import type { Core } from '@roomkey/grants'
import { Badge, Card, Heading, linkHere, notFound, queryOf, type Web } from '@roomkey/web'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { VNode } from 'preact'
import { listOwnProjects, type OwnProject } from '../look-up.js'
import { pageUrl, titleOf } from './visit.js'

const PAGE = 50

function Row({ core, project }: { core: Core; project: OwnProject }): VNode {
  return (
    <li>
      <div>
        <h2>
          <a href={pageUrl(core, project)}>{titleOf(project)}</a>{' '}
          {!project.binding && <Badge tone="warn">Needs repair</Badge>}
        </h2>
        <small>
          {project.label} · {project.id} · {project.role}
        </small>
      </div>
      <a class="button" href={pageUrl(core, project)}>
        Use & share<span class="unseen"> {titleOf(project)}</span>
      </a>
    </li>
  )
}

/** With `?folder=`, for a host that knows only where a project is: it goes on to the project's stable address. */
export function myProjectsPage({ pages, send, requireVisitor }: Web): void {
  const core = pages.roomkey

  async function show(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const visitor = await requireVisitor(request, reply)
    const { folder, after, access } = Object.fromEntries(queryOf(request))
    const { projects, next } = await listOwnProjects(core, visitor.account.id, { folder, after, limit: PAGE })
    if (folder !== undefined && !after && !next) {
      const [only, second] = projects
      if (!only) throw notFound(visitor, 'project')
      if (!second)
        return reply.redirect(pageUrl(core, only) + (access ? `?${new URLSearchParams({ access })}` : ''), 303)
    }

    const body = (
      <>
        <Heading title="My projects">
          {folder === undefined
            ? 'Connect an AI client to one project. It sees that project and nothing else.'
            : 'Several of your projects are in that folder. Choose one.'}
        </Heading>
        <Card>
          {projects.length > 0 ? (
            <ul class="rows">
              {projects.map((project) => (
                <Row core={core} project={project} />
              ))}
            </ul>
          ) : (
            !next && <p class="empty">No projects yet. Ask an owner to share one with you, and it will appear here.</p>
          )}
          {next && <a href={linkHere(request, { after: next })}>More projects</a>}
        </Card>
      </>
    )
    return send(reply, { title: 'My projects', visitor, body })
  }

  pages.get('/', show)
  pages.get('/projects', show)
}
