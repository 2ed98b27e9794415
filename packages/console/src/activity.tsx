import {
  type Core,
  cutPage,
  ENDINGS,
  REFUSALS,
  readTrail,
  TRAIL_CURSOR,
  type TrailEntry,
  type TrailFilter,
} from '@roomkey/grants'
import type { Access } from '@roomkey/resource'
import { ACCESS_NAMES, Badge, Card, displayText, linkHere, nameOf, queryOf, Time, type Tone } from '@roomkey/web'
import type { FastifyRequest } from 'fastify'
import type { VNode } from 'preact'
import { clientOf } from './connection-row.js'

const PAGE = 50

const EVENTS: Record<string, { text: string; tone: Tone }> = {
  approved: { text: 'Approved', tone: 'good' },
  denied: { text: 'Denied', tone: 'warn' },
  refused: { text: 'Refused', tone: 'bad' },
  ended: { text: 'Ended', tone: 'plain' },
  called: { text: 'Called', tone: 'plain' },
  changed: { text: 'Changed', tone: 'plain' },
}

const REASONS: Record<string, string> = {
  ...REFUSALS,
  ...ENDINGS,
  not_a_member: 'The account has no access.',
  tool_not_offered: 'It asked for a tool that it was not offered.',
  wrong_resource: 'Its token was sent to another URL.',
  shared_as_viewer: 'Became a viewer.',
  shared_as_member: 'Became a member.',
  shared_as_owner: 'Became an owner.',
  unshared: 'Lost access.',
}

function detailOf({ event, reason, tool, action, outcome, access }: TrailEntry): string {
  if (tool) return `${[tool, action].filter(Boolean).join(' ')}: ${outcome}`
  if (reason) return REASONS[reason] ?? `${reason.charAt(0).toUpperCase()}${reason.slice(1).replaceAll('_', ' ')}.`
  if (event === 'denied') return 'The person chose Deny.'
  // The URL, since a viewer's connection to Use only reads.
  return access ? `Connected with the ${ACCESS_NAMES[access as Access]} URL.` : 'Connected.'
}

async function rowOf(core: Core, entry: TrailEntry): Promise<VNode> {
  const account = entry.accountId ? await core.directory.account(entry.accountId) : null
  const event = EVENTS[entry.event]
  return (
    <tr>
      <td>
        <Time value={entry.time} />
      </td>
      <td>
        <Badge tone={event?.tone}>{event?.text ?? entry.event}</Badge>
      </td>
      <td>
        {account ? nameOf(account) : displayText(entry.accountId ?? 'Unknown')}{' '}
        {(entry.clientId ?? entry.label) && <small>{clientOf(entry)}</small>}
      </td>
      <td>{displayText(detailOf(entry))}</td>
    </tr>
  )
}

/** The audit trail of one project or workspace. It pages by itself, through the request's query. */
export async function activityCard(request: FastifyRequest, filter: TrailFilter): Promise<VNode> {
  const core = request.server.roomkey
  const after = queryOf(request).get('after')?.match(TRAIL_CURSOR)?.[0]
  const { page, last } = cutPage(await readTrail(core, filter, { after, limit: PAGE + 1 }), PAGE)
  const rows = await Promise.all(page.map((entry) => rowOf(core, entry)))
  return (
    <Card title="Activity" about="Approvals, refusals and changes, newest first. What a client reads is not recorded.">
      {rows.length === 0 ? (
        <p class="empty">No activity yet.</p>
      ) : (
        <table>
          <thead>
            <tr>
              {['Time', 'Event', 'Who', 'Details'].map((text) => (
                <th scope="col">{text}</th>
              ))}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      )}
      {last && <a href={linkHere(request, { after: last.id })}>Older activity</a>}
    </Card>
  )
}
