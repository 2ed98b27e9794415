import { cutPage, type GrantFilter, listGrants } from '@roomkey/grants'
import { linkHere, Notice, queryOf, type Visitor } from '@roomkey/web'
import type { FastifyRequest } from 'fastify'
import type { VNode } from 'preact'
import { connectionRow } from './connection-row.js'
import { targetsFor } from './target.js'

const OPEN = { open: true, limit: 25, cursor: 'after', more: 'Older connections' }
const CLOSED = { open: false, limit: 10, cursor: 'ended_after', more: 'Older ended connections' }

/** The matching connections, each with its state and Revoke. It pages by itself, through the request's query. */
export async function connectionList(request: FastifyRequest, visitor: Visitor, filter: GrantFilter): Promise<VNode> {
  const core = request.server.roomkey
  const query = queryOf(request)
  const targetOf = targetsFor(core, visitor.account.id)

  async function part({ open, limit, cursor, more }: typeof OPEN): Promise<VNode | undefined> {
    const grants = await listGrants(core, filter, { open, limit: limit + 1, after: query.get(cursor) ?? undefined })
    if (grants.length === 0) return undefined
    const options = { back: linkHere(request, { done: undefined }), everyone: filter.accountId === undefined, targetOf }
    const { page, last } = cutPage(grants, limit)
    const rows = await Promise.all(page.map((grant) => connectionRow(core, visitor, grant, options)))
    return (
      <>
        <ul class="rows">{rows}</ul>
        {last && <a href={`${linkHere(request, { [cursor]: last.id, done: undefined })}#connections`}>{more}</a>}
      </>
    )
  }

  const [open, closed] = await Promise.all([part(OPEN), part(CLOSED)])
  return (
    <div class="stack" id="connections">
      {query.get('done') === 'revoked' && <Notice tone="good">Revoked. Its next request will be refused.</Notice>}
      {open ?? <p class="empty">No active connections.</p>}
      {closed && [<h3 class="divider">Ended</h3>, closed]}
    </div>
  )
}
