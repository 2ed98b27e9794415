import { randomUUID } from 'node:crypto'
import { TOKEN_PAGE } from '@roomkey/console'
import { type Core, projectNoun, usefulScopes } from '@roomkey/grants'
import {
  Card,
  Copyable,
  Form,
  formOf,
  Heading,
  NotDone,
  Notice,
  PageError,
  parseFields,
  type Visitor,
  type Web,
} from '@roomkey/web'
import type { VNode } from 'preact'
import { CredentialFields } from '../credential-form.js'
import { createPersonalToken, personalTokenRequest } from './create.js'

/** Every posted field goes to the schema, so that one which seems to narrow the token is refused, not ignored. */
async function tokenFromForm(core: Core, visitor: Visitor, form: URLSearchParams): Promise<string> {
  const { csrf: _, scope: __, once, days, ...fields } = Object.fromEntries(form)
  const scopes = form.getAll('scope')
  const asked = parseFields(personalTokenRequest, { ...fields, scopes, expiresInDays: Number(days) })
  // Only this browser, under this sign-in and with this very form, can come to the same token again.
  const secret = once && visitor.sign('personal token', once, asked)
  const { account, holdSignIn } = visitor
  const actor = { type: 'account', id: account.id } as const
  return (await createPersonalToken(core, account.id, asked, { actor, secret, holdSignIn })).token
}

function NewToken({ core, token }: { core: Core; token: string }): VNode {
  return (
    <Card>
      <Notice tone="good">Copy your token now. It will not be shown again.</Notice>
      <Copyable text={token} label="the token" />
      <p>Send it as a bearer token, in the Authorization header, to this URL.</p>
      <Copyable text={core.settings.urls.urlOf({ type: 'account' })} label="the URL" />
      <p>
        <a class="button" href={core.url('/connections')}>
          Done
        </a>
      </p>
    </Card>
  )
}

async function tokenForm(core: Core, { formToken, refused, interrupted }: Visitor): Promise<VNode> {
  return (
    <Form token={formToken} class="card">
      <input type="hidden" name="once" value={randomUUID()} />
      <CredentialFields
        label="Token name"
        usualDays="30"
        legend={`In each ${projectNoun(core.settings).one}, it can`}
        scopes={await usefulScopes(core, { type: 'account' })}
        typed={(refused ?? interrupted)?.form}
      />
      <p>
        <button type="submit" class="primary">
          Create token
        </button>
      </p>
    </Form>
  )
}

/** It gives out access, so the host is asked again who this is. Only the reply to the POST ever shows the token. */
export function tokenPage({ pages, send, requireVisitor }: Web): void {
  const core = pages.roomkey
  const { one } = projectNoun(core.settings)
  const title = 'New personal access token'

  pages.route({
    method: ['GET', 'POST'],
    url: TOKEN_PAGE,
    async handler(request, reply) {
      if (!core.settings.connections.account) {
        throw new PageError(
          404,
          'Personal access tokens are switched off',
          `Connect with the URL of one ${one} instead.`,
        )
      }
      const visitor = await requireVisitor(request, reply, { authorizing: true })
      const { refused, interrupted, attempt } = visitor
      const made = request.method === 'POST' && (await attempt(() => tokenFromForm(core, visitor, formOf(request))))
      const body = (
        <>
          <Heading title={title} up={{ href: core.url('/connections'), text: 'Connections' }}>
            It reaches every {one} that you can, now or later, and follows your account’s powers. Keep it like a
            password.
          </Heading>
          {refused && <Notice>No new token was made. {refused.message}</Notice>}
          {interrupted && <NotDone what="No new token was made" rest="press Create token again" />}
          {made ? <NewToken core={core} token={made} /> : await tokenForm(core, visitor)}
        </>
      )
      return send(reply, { title, visitor, body, status: refused?.status })
    },
  })
}
