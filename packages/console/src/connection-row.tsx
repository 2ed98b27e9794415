import { OFFLINE_ACCESS } from '@roomkey/allowlist'
import { type Core, explain, type ListedGrant, projectNoun, usefulScopes } from '@roomkey/grants'
import { Badge, displayText, Facts, Form, Notice, Time, type Visitor } from '@roomkey/web'
import type { VNode } from 'preact'
import { clientOf, integrationChanged, integrationsOf, type NameOfPerson, sortOf } from './names.js'
import type { Target } from './target.js'

/** What the rows of one list share. */
export interface RowOptions {
  readonly core: Core
  readonly visitor: Visitor
  /** The page that Revoke returns to. */
  readonly back: string
  /** Given if the list holds several people's connections, so that each must say whose it is. */
  readonly nameOf: NameOfPerson | undefined
  targetOf(grant: ListedGrant): Promise<Target>
}

export function RevokeForm({ grant, core, visitor, back }: RowOptions & { grant: ListedGrant }): VNode {
  return (
    <Form token={visitor.formToken} action={core.url(`/connections/${grant.id}/revoke`)}>
      <input type="hidden" name="next" value={back} />
      <button type="submit" class="danger">
        Revoke<span class="unseen"> {clientOf(grant)}</span>
      </button>
    </Form>
  )
}

/** Whether it has the Use URL and a role that could run something, but was approved only to read. */
async function couldDoMore(core: Core, { admission, terms: { resource } }: ListedGrant): Promise<boolean> {
  if (resource.type !== 'project' || admission?.access !== 'use') return false
  const scopes = core.settings.scopesOf.project.filter(({ access }) => access === 'use').map(({ name }) => name)
  if (scopes.some((scope) => admission.scopes.includes(scope))) return false
  return (await usefulScopes(core, resource, { ...admission, scopes })).length > 0
}

function reasonOf(core: Core, { stopped, stoppedBy, uncollected, selection, kind }: ListedGrant): string | undefined {
  if (stoppedBy) return integrationChanged(selection, stoppedBy)
  if (uncollected && stopped === 'grant_expired') return 'The client never collected this approval.'
  if (stopped) return explain(stopped, projectNoun(core.settings, kind ?? undefined).one)
  return uncollected ? 'The client has not collected this approval, and can do nothing until it does.' : undefined
}

function State({ grant: { stopped, uncollected }, open }: { grant: ListedGrant; open: boolean }): VNode {
  if (stopped) return <Badge tone={open ? 'warn' : 'plain'}>Stopped</Badge>
  return uncollected ? <Badge tone="warn">Waiting for the client</Badge> : <Badge tone="good">Active</Badge>
}

const badges = (scopes: readonly string[]): VNode[] | undefined =>
  scopes.length > 0
    ? scopes.map((scope) => (
        <>
          <Badge>{scope}</Badge>{' '}
        </>
      ))
    : undefined

export async function connectionRow(grant: ListedGrant, options: RowOptions): Promise<VNode> {
  const { core, nameOf, targetOf } = options
  const { stopped, admission, selection, endedAt, expiresAt, lastUsedAt, misdirectedAt, identityProvider } = grant
  const [target, person, narrow] = await Promise.all([
    targetOf(grant),
    nameOf?.(grant.accountId),
    couldDoMore(core, grant),
  ])
  const sort = identityProvider ? 'By identity provider' : sortOf(grant)
  const open = !endedAt && stopped !== 'grant_expired'
  const heldBack = grant.scopes.filter(
    (scope) => admission && scope !== OFFLINE_ACCESS && !admission.scopes.includes(scope),
  )
  return (
    <li data-grant={grant.id}>
      <h3>
        {clientOf(grant)} {sort && <Badge>{sort}</Badge>} <State grant={grant} open={open} />
      </h3>
      {open && <RevokeForm grant={grant} {...options} />}
      {admission && misdirectedAt && (
        <Notice tone="warn">
          At <Time value={misdirectedAt} /> the client was refused, because it used another URL than the one that was
          approved. Give it the URL below, or connect again and choose the URL that it has.
        </Notice>
      )}
      {narrow && (
        <Notice tone="plain">
          It only reads, as it was approved, although the role now allows more. To run things, connect again.
        </Notice>
      )}
      <Facts
        of={{
          Reason: reasonOf(core, grant),
          Person: person,
          'Identity provider': identityProvider && displayText(identityProvider, 200),
          Resource: [
            target.path ? <a href={core.url(target.path)}>{target.text}</a> : target.text,
            <small>{core.settings.urls.urlOf(grant.terms.resource)}</small>,
          ],
          Environment: selection?.environment && displayText(selection.environment),
          Integrations: selection?.integrations && integrationsOf(selection),
          Scopes: badges(grant.scopes.filter((scope) => !heldBack.includes(scope))),
          'Not allowed now': badges(heldBack),
          Approved: <Time value={grant.createdAt} />,
          'Last used': lastUsedAt ? <Time value={lastUsedAt} /> : 'Never',
          Expires: open && expiresAt && <Time value={expiresAt} />,
          Ended: endedAt && <Time value={endedAt} />,
        }}
      />
    </li>
  )
}
