import type { Selection } from '@roomkey/db'
import type { Workspace } from '@roomkey/directory'
import { type Core, explain, type ListedGrant, listGrants, workspaceBinding } from '@roomkey/grants'
import { displayText, MODE_NAMES, Time } from '@roomkey/web'
import type { VNode } from 'preact'
import { type Integration, sourceBinding } from '../../evidence/sources.js'

/** An integration as consent showed it. */
type Reviewed = NonNullable<Selection['integrations']>[number]

export function reviewed(workspace: Workspace, integration: Integration): Reviewed {
  const { id, name, provider, environment } = integration
  return { id, name, provider, environment, source: sourceBinding(workspace, integration) }
}

interface Who {
  readonly accountId: string
  readonly clientId: string
}

const LATEST = 20

/** Of this person's working workspace connections for this client, the one that it used last. */
export async function connectionInUse(core: Core, who: Who): Promise<ListedGrant | undefined> {
  const open = await listGrants(core, { ...who, type: 'workspace' }, { limit: LATEST, open: true })
  const lastSeen = ({ lastUsedAt, createdAt }: ListedGrant): number => (lastUsedAt ?? createdAt).getTime()
  return open
    .filter(({ stopped, uncollected }) => !stopped && !uncollected)
    .sort((one, other) => lastSeen(other) - lastSeen(one))[0]
}

function covers({ selection: later }: ListedGrant, { selection: earlier }: ListedGrant): boolean {
  const ids = later?.integrations?.map(({ id }) => id) ?? []
  return later?.mode === earlier?.mode && (earlier?.integrations ?? []).every(({ id }) => ids.includes(id))
}

/**
 * This person's connections for this client and this very workspace, newest first. The client does not say which one
 * it is renewing, so all are given, except those that have ended and were followed by a later one that covers them.
 */
export async function earlierApprovals(core: Core, who: Who, workspace: Workspace): Promise<ListedGrant[]> {
  const target = { type: 'workspace', workspaceId: workspace.id, binding: workspaceBinding(workspace) } as const
  const latest = await listGrants(core, { ...who, ...target }, { limit: LATEST })
  const grants = latest.filter(({ uncollected }) => !uncollected)
  const wasRenewed = (grant: ListedGrant): boolean =>
    grant.stopped === 'replaced' ||
    grants.some(
      (later) => later.createdAt > (grant.endedAt ?? grant.expiresAt ?? later.createdAt) && covers(later, grant),
    )
  return grants.filter((grant) => !grant.stopped || !wasRenewed(grant))
}

function whatBecameOf(was: Reviewed, mode: Selection['mode'], workspace: Workspace): string {
  const now = workspace.integrations.find(({ id }) => id === was.id)
  const environment = workspace.environments.find(({ id }) => id === now?.environment)
  if (!now || !environment) return 'removed'
  const changes = [
    now.name !== was.name && `renamed to ${displayText(now.name)}`,
    now.provider !== was.provider && `provider changed to ${displayText(now.provider)}`,
    now.environment !== was.environment && `moved to ${displayText(environment.name)}`,
    environment.mode !== mode && `now ${MODE_NAMES[environment.mode]}`,
  ].filter(Boolean)
  if (changes.length > 0) return changes.join(', ')
  return sourceBinding(workspace, now) === was.source ? 'unchanged' : 'edited or made anew'
}

interface Surroundings {
  readonly workspace: Workspace
  readonly offered: readonly Integration[]
}

function Approval({ grant, workspace, offered }: Surroundings & { grant: ListedGrant }): VNode {
  const { mode = 'test', integrations = [] } = grant.selection ?? {}
  const side = workspace.environments.filter((each) => each.mode === mode).map(({ id }) => id)
  const others = offered.filter(
    ({ id, environment }) => side.includes(environment) && !integrations.some((was) => was.id === id),
  )
  return (
    <div>
      <p>
        You connected this client to {MODE_NAMES[mode]} on <Time value={grant.createdAt} />.{' '}
        {grant.stopped ? `That connection has ended. ${explain(grant.stopped)}` : 'That connection still works.'}
      </p>
      <ul>
        {integrations.map((was) => (
          <li>{`${displayText(was.name)}: ${whatBecameOf(was, mode, workspace)}`}</li>
        ))}
        {others.map(({ name }) => (
          <li>{`${displayText(name)}: not part of it`}</li>
        ))}
      </ul>
    </div>
  )
}

export function Renewal({ earlier, ...surroundings }: Surroundings & { earlier: readonly ListedGrant[] }): VNode {
  return (
    <div class="stack">
      <h2>Since your last {earlier.length > 1 ? 'approvals' : 'approval'}</h2>
      {earlier.map((grant) => (
        <Approval grant={grant} {...surroundings} />
      ))}
    </div>
  )
}
