import {
  browseProjects,
  type GrantFilter,
  type ListedGrant,
  type NumberedPage,
  projectNoun,
  searchGrants,
} from '@roomkey/grants'
import { linkHere, listingAt, NoRows, Pager, Search, SelectField, type Visitor } from '@roomkey/web'
import type { FastifyRequest } from 'fastify'
import type { VNode } from 'preact'
import { connectionRow, type RowOptions } from './connection-row.js'
import { peopleNamer, searchedOfPeople } from './names.js'
import { revokeNotice } from './revoke-notice.js'
import { targetsFor } from './target.js'

const PAGE = 10
/** Up to this many need no search. */
const FEW = 3
const TITLES_MATCHED = 200
const ORDERS = { newest: 'Newest first', name: 'By name' }

/** The matching connections, each with its state and Revoke. It searches and pages by itself, through the query. */
export async function connectionList(request: FastifyRequest, visitor: Visitor, filter: GrantFilter): Promise<VNode> {
  const core = request.server.roomkey
  const back = linkHere(request)
  const [listing, endedListing] = [listingAt(back, 'connections'), listingAt(back, 'ended')]
  const { text } = listing
  const byName = listing.here.searchParams.get('order') === 'name'
  const everyone = filter.accountId === undefined
  const nameOf = everyone ? peopleNamer(core) : undefined
  const options: RowOptions = { core, visitor, back, nameOf, targetOf: targetsFor(core, visitor.account.id) }

  const manyTargets = filter.binding === undefined
  const byTitle = manyTargets && core.directory.searchProjects !== undefined
  const titled =
    text && byTitle ? await browseProjects(core, visitor.account, { text, number: 1, size: TITLES_MATCHED }) : undefined

  async function part(open: boolean, number: number): Promise<NumberedPage<ListedGrant> & { list: VNode | false }> {
    const page = await searchGrants(core, filter, {
      open,
      text,
      titled: titled?.rows ?? [],
      byName,
      number,
      size: PAGE,
    })
    const rows = await Promise.all(page.rows.map((grant) => connectionRow(grant, options)))
    return { ...page, list: rows.length > 0 && <ul class="rows">{rows}</ul> }
  }
  const [notice, open, ended] = await Promise.all([
    revokeNotice(request, filter, options),
    part(true, listing.number),
    part(false, endedListing.number),
  ])

  const target = manyTargets && `${projectNoun(core.settings).one}${byTitle ? '' : ' id'}`
  const searched = ['client', everyone && searchedOfPeople(core), target].filter(Boolean).join(' or ')
  return (
    <div class="stack" id="connections">
      {notice}
      {(text || open.rows.length + ended.rows.length > FEW || open.number + ended.number > 2) && (
        <Search of={listing} label={`Find by ${searched}`} replaces={['order', 'ended_page']}>
          <SelectField label="Order" name="order" of={ORDERS} usual={byName ? 'name' : 'newest'} />
        </Search>
      )}
      {open.list ||
        (ended.list ? (
          <p class="empty">No active connections{text && ' match'}.</p>
        ) : (
          <NoRows of={listing}>No active connections.</NoRows>
        ))}
      <Pager of={listing} page={open} what="connections" />
      {ended.list && [
        <h3 class="divider" id="ended">
          Ended
        </h3>,
        ended.list,
        <Pager of={endedListing} page={ended} what="ended connections" />,
      ]}
    </div>
  )
}
