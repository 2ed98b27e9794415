import { AUDIT_EVENTS, browseTrail, type Core, type TrailEntry, type TrailFilter } from '@roomkey/grants'
import {
  Badge,
  Card,
  displayText,
  linkHere,
  listingAt,
  NoRows,
  Pager,
  Search,
  SelectField,
  Time,
  type Tone,
} from '@roomkey/web'
import type { FastifyRequest } from 'fastify'
import type { VNode } from 'preact'
import { detailOf } from './activity-detail.js'
import { fold, type Repeats } from './activity-fold.js'
import { clientOf, type NameOfPerson, peopleNamer, searchedOfPeople, sortOf } from './names.js'

const PAGE = 100

const EVENTS: Record<string, { text: string; tone: Tone }> = {
  approved: { text: 'Approved', tone: 'good' },
  denied: { text: 'Denied', tone: 'warn' },
  refused: { text: 'Refused', tone: 'bad' },
  ended: { text: 'Ended', tone: 'plain' },
  called: { text: 'Called', tone: 'plain' },
  changed: { text: 'Changed', tone: 'plain' },
}

const EVENT_OPTIONS = {
  '': 'All',
  ...Object.fromEntries(AUDIT_EVENTS.map((each) => [each, EVENTS[each]?.text ?? each])),
}

async function actorOf({ actorType, actorId }: TrailEntry, product: string, nameOf: NameOfPerson): Promise<string> {
  if (actorType === 'account' && actorId) return `By ${await nameOf(actorId)}`
  return actorType === 'host' ? `By ${product}${actorId ? `, for ${displayText(actorId)}` : ''}` : ''
}

async function rowOf(
  core: Core,
  product: string,
  nameOf: NameOfPerson,
  { entry, count, since }: Repeats,
  link: VNode | undefined,
): Promise<VNode> {
  const event = EVENTS[entry.event]
  const [person, actor] = await Promise.all([
    entry.accountId && nameOf(entry.accountId),
    actorOf(entry, product, nameOf),
  ])
  return (
    <tr>
      <td>
        <Time value={entry.time} />
      </td>
      <td>
        <Badge tone={event?.tone}>{event?.text ?? entry.event}</Badge>
      </td>
      <td>
        {person ?? (entry.actorType === 'host' ? product : 'Unknown')}{' '}
        {(entry.clientId ?? entry.label) && (
          <small>{[clientOf(entry), sortOf(entry)].filter(Boolean).join(' · ')}</small>
        )}
      </td>
      <td>
        {detailOf(core, entry)} {link && [link, ' ']}
        {actor && <small>{actor}</small>}{' '}
        {count > 1 && (
          <small>
            {count} times since <Time value={since} />
          </small>
        )}
      </td>
    </tr>
  )
}

/** The audit trail of one project or workspace. It searches and pages by itself, through the request's query. `linkOf` leads on from a row. */
export async function activityCard(
  request: FastifyRequest,
  filter: TrailFilter,
  linkOf?: (entry: TrailEntry) => VNode | undefined,
): Promise<VNode> {
  const { roomkey: core, roomkeyWeb: web } = request.server
  const listing = listingAt(linkHere(request))
  const event = AUDIT_EVENTS.find((each) => each === listing.here.searchParams.get('event'))
  const page = await browseTrail(core, { ...filter, event, text: listing.text }, { number: listing.number, size: PAGE })
  const nameOf = peopleNamer(core)
  const rows = await Promise.all(
    fold(page.rows).map((each) => rowOf(core, web.branding.name, nameOf, each, linkOf?.(each.entry))),
  )
  return (
    <Card title="Activity" about="Approvals, refusals and changes, newest first. What a client reads is not recorded.">
      <Search of={listing} label={`Find by ${searchedOfPeople(core)}, client, tool or function`} replaces={['event']}>
        <SelectField label="Event" name="event" of={EVENT_OPTIONS} usual={event ?? ''} />
      </Search>
      {rows.length === 0 ? (
        <NoRows of={listing}>{event ? 'No activity of this sort.' : 'No activity yet.'}</NoRows>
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
      <Pager of={listing} page={page} what="activity" />
    </Card>
  )
}
