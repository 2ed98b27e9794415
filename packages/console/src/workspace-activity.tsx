import { accountIdSchema, type Membership, type Workspace } from '@roomkey/directory'
import type { Core } from '@roomkey/grants'
import { displayText, Heading, notFound, ownersOnly, Tabs, type Web } from '@roomkey/web'
import type { VNode } from 'preact'
import { activityCard } from './activity.js'

/** The top of each of a workspace's pages. */
export function WorkspaceHeading(props: {
  core: Core
  workspace: Pick<Workspace, 'id' | 'name'>
  membership: Pick<Membership, 'role'>
  current: 'mcp' | 'activity'
}): VNode {
  const { core, workspace, membership, current } = props
  const base = core.url(`/workspaces/${encodeURIComponent(workspace.id)}`)
  const tabs = [
    { href: `${base}/settings/mcp`, text: 'MCP access', current: current === 'mcp' },
    { href: `${base}/activity`, text: 'Activity', current: current === 'activity' },
  ]
  return (
    <>
      <Heading title={displayText(workspace.name)} up={{ href: core.url('/workspaces'), text: 'Workspaces' }}>
        Workspace · Your role: {membership.role}
      </Heading>
      {membership.role === 'owner' && <Tabs label="Workspace" tabs={tabs} />}
    </>
  )
}

export function workspaceActivityPage({ pages, send, requireVisitor }: Web): void {
  const core = pages.roomkey
  pages.get<{ Params: { id: string } }>('/workspaces/:id/activity', async (request, reply) => {
    const visitor = await requireVisitor(request, reply)
    const { id } = request.params
    // A host's own workspace ids are as free as its account ids.
    if (!accountIdSchema.safeParse(id).success) throw notFound(visitor, 'workspace')
    const { workspace, membership } = await core.directory.workspace({ account: visitor.account.id, id })
    if (!workspace || !membership) {
      await core.directory.assertSound()
      throw notFound(visitor, 'workspace')
    }
    if (membership.role !== 'owner') throw ownersOnly(visitor, 'workspace')

    const body = [
      <WorkspaceHeading core={core} workspace={workspace} membership={membership} current="activity" />,
      await activityCard(request, { workspaceId: id, createdAt: workspace.createdAt }),
    ]
    return send(reply, { title: `Activity · ${displayText(workspace.name)}`, visitor, body })
  })
}
