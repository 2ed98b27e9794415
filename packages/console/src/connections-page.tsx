import { HttpError, serverName } from '@roomkey/grants'
import { resourceUrl } from '@roomkey/resource'
import { Card, formOf, Heading, Notice, type Web } from '@roomkey/web'
import { ClientInstructions } from './client-instructions.js'
import { connectionList } from './connection-list.js'
import { NewToken, TokenForm, tokenFromForm } from './token-form.js'

/** A person's connections of every type. A POST makes a personal access token, which only its own reply shows. */
export function connectionsPage({ pages, send, requireVisitor, branding }: Web): void {
  const core = pages.roomkey
  const url = resourceUrl(core.settings.publicUrl, { type: 'account' })

  pages.route({
    method: ['GET', 'POST'],
    url: '/connections',
    async handler(request, reply) {
      const visitor = await requireVisitor(request, reply)
      const made = request.method === 'POST' ? await tokenFromForm(core, visitor, formOf(request)) : undefined
      const problem = made instanceof HttpError ? made : undefined
      const body = (
        <>
          <Heading title="Connections">
            Every AI client that you have approved. Revoking one takes effect at its next request.
          </Heading>
          {problem && <Notice>No token was made. {problem.message}</Notice>}
          {typeof made === 'string' && <NewToken token={made} url={url} />}
          <Card title="Your connections">
            {await connectionList(request, visitor, { accountId: visitor.account.id })}
          </Card>
          {core.settings.connections.account && (
            <>
              <Card
                id="account"
                title="Account connection"
                about="Reaches every project that you can reach, now or later. Where one project is enough, use its own URL."
              >
                <ClientInstructions name={serverName(branding.name, 'account')} url={url} />
              </Card>
              <TokenForm core={core} visitor={visitor} refused={problem && formOf(request)} />
            </>
          )}
        </>
      )
      return send(reply, { title: 'Connections', visitor, body, status: problem?.statusCode })
    },
  })
}
