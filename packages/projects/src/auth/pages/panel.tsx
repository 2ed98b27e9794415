import { checkWritable } from '@roomkey/admin-api'
import { activityCard, connectionList } from '@roomkey/console'
import type { ProjectRef } from '@roomkey/resource'
import { Card, formOf, Notice, ownersOnly, type Page, type Web } from '@roomkey/web'
import type { FastifyReply } from 'fastify'
import { lookUp } from '../look-up.js'
import { servicesCard } from '../services/card.js'
import { mcpAccess } from './mcp-access.js'
import { peopleCard } from './people.js'
import { parseAction } from './people-paths.js'
import { changeMember, panelUrl, shareByEmail, sharedUrl } from './sharing.js'
import { sharingNotice } from './sharing-notice.js'
import { leftUrl, ProjectHeading, startVisit, titleOf, type Visit, visitAs } from './visit.js'

const PATH = '/projects/:kind/:id'

function aboutConnections({ core, project: { role, noun } }: Visit): string {
  if (role !== 'owner') return `Your connections to this ${noun}.`
  const unlisted = ` Members’ account connections and personal access tokens also reach it, and are not listed here. Removing the person ends that.`
  return `Everyone’s connections to this ${noun}.${core.settings.connections.account ? unlisted : ''}`
}

async function panel(visit: Visit): Promise<Page> {
  const { core, request, visitor, project } = visit
  const [owner, shareable] = [project.role === 'owner', core.directory.writable.projects]
  const notice = shareable ? await sharingNotice(visit) : undefined
  const [access, connections, people] = await Promise.all([
    mcpAccess(visit),
    connectionList(request, visitor, {
      project,
      binding: project.binding,
      accountId: owner ? undefined : visitor.account.id,
    }),
    owner && shareable && peopleCard(visit, notice),
  ])
  const body = (
    <>
      <ProjectHeading visit={visit} current="panel" />
      {visitor.refused && <Notice>Nothing was changed. {visitor.refused.message}</Notice>}
      {!people && notice}
      {access}
      <Card title="Connections" about={aboutConnections(visit)}>
        {connections}
      </Card>
      {servicesCard(visit)}
      {people}
    </>
  )
  return { title: titleOf(project), visitor, body, status: visitor.refused?.status }
}

export function projectPanel({ pages, send, requireVisitor }: Web): void {
  const core = pages.roomkey

  async function asOwner(visit: Visit, reply: FastifyReply, change: () => Promise<string>): Promise<FastifyReply> {
    if (visit.project.role !== 'owner') throw ownersOnly(visit.visitor, visit.project.noun)
    const next = await visit.visitor.attempt(async () => {
      checkWritable(core, 'projects')
      return change()
    }, panelUrl(visit))
    return reply.redirect(next, 303)
  }

  pages.get<{ Params: ProjectRef }>(PATH, async (request, reply) =>
    send(reply, await panel(await startVisit(request, reply))),
  )

  pages.post<{ Params: ProjectRef }>(PATH, async (request, reply) => {
    const visit = await startVisit(request, reply)
    return asOwner(visit, reply, () => shareByEmail(visit))
  })

  pages.post<{ Params: ProjectRef & { '*': string } }>(`${PATH}/people/*`, async (request, reply) => {
    const visitor = await requireVisitor(request, reply)
    const action = parseAction(request.params['*'])
    const own = action?.accountId === visitor.account.id
    const project = await lookUp(core, visitor.account.id, request.params)
    // The second of two clicks comes from someone whom the first has already removed, or made less than an owner.
    if (own && action.verb === 'remove' && !project) return reply.redirect(leftUrl(core, visitor, request.params), 303)
    const visit = visitAs(request, visitor, project)
    if (own && action.verb === 'role' && project?.role === formOf(request).get('role')) {
      return reply.redirect(sharedUrl(visit, 'shared', action.accountId), 303)
    }
    if (!action) return reply.redirect(panelUrl(visit), 303)
    return asOwner(visit, reply, () => changeMember(visit, action))
  })

  pages.get<{ Params: ProjectRef }>(`${PATH}/activity`, async (request, reply) => {
    const visit = await startVisit(request, reply)
    const { visitor, project } = visit
    if (project.role !== 'owner') throw ownersOnly(visitor, project.noun)
    const filter = { project, binding: project.binding }
    const body = [<ProjectHeading visit={visit} current="activity" />, await activityCard(request, filter)]
    return send(reply, { title: `Activity · ${titleOf(project)}`, visitor, body })
  })
}
