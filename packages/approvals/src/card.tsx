import type { Core } from '@roomkey/grants'
import { Card, Facts, Time } from '@roomkey/web'
import type { VNode } from 'preact'
import { waitingApprovals } from './read.js'

/** The calls that wait for this person. With none, there is no card. */
export async function pendingApprovalsCard(core: Core, accountId: string): Promise<VNode | undefined> {
  const pending = await waitingApprovals(core, accountId)
  if (pending.length === 0) return undefined
  return (
    <Card id="approvals" title="Waiting for your approval" about="None of these calls runs until you approve it.">
      <ul class="rows">
        {pending.map(({ id, call, client, place, expiresAt }) => (
          <li>
            <h3>{call}</h3>
            <a class="button" href={core.url(`/approvals/${id}`)}>
              Review<span class="unseen"> {call}</span>
            </a>
            <Facts of={{ Client: client, Project: place, Expires: <Time value={expiresAt} /> }} />
          </li>
        ))}
      </ul>
    </Card>
  )
}
