import { pendingApprovalsCard } from '@roomkey/approvals'
import { projectNoun } from '@roomkey/grants'
import { Card, Heading, type Web } from '@roomkey/web'
import type { FastifyRequest } from 'fastify'
import type { VNode } from 'preact'
import { ClientInstructions } from './client-instructions.js'
import { connectionList } from './connection-list.js'

export const TOKEN_PAGE = '/connections/new-token'

function AccountConnection({ request }: { request: FastifyRequest }): VNode {
  const core = request.server.roomkey
  const { one } = projectNoun(core.settings)
  return (
    <>
      <Card
        id="account"
        title="Account connection"
        about={`Reaches every ${one} that you can, now or later. Where one ${one} is enough, use its own URL.`}
      >
        <ClientInstructions request={request} resource={{ type: 'account' }} />
      </Card>
      <Card
        title="Personal access tokens"
        about="The account connection, for a script that cannot open a browser. Your tokens are listed above."
      >
        <p>
          <a class="button" href={core.url(TOKEN_PAGE)}>
            New token
          </a>
        </p>
      </Card>
    </>
  )
}

/** A person's connections of every type, personal access tokens among them. */
export function connectionsPage({ pages, send, requireVisitor }: Web): void {
  const core = pages.roomkey
  pages.get('/connections', async (request, reply) => {
    const visitor = await requireVisitor(request, reply)
    const body = (
      <>
        <Heading title="Connections">
          Every AI client and service that acts for you. Revoking one takes effect at its next request.
        </Heading>
        {await pendingApprovalsCard(core, visitor.account.id)}
        <Card title="Your connections">
          {await connectionList(request, visitor, { accountId: visitor.account.id })}
        </Card>
        {core.settings.connections.account && <AccountConnection request={request} />}
      </>
    )
    return send(reply, { title: 'Connections', visitor, body })
  })
}
