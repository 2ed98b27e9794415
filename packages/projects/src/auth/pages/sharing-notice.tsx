import type { Role } from '@roomkey/directory'
import { displayText, doneOf, NotDone, Notice, nameInFull, Prompt, queryOf } from '@roomkey/web'
import type { VNode } from 'preact'
import { findListedMember } from '../members.js'
import { ActionForm, RemoveForm, RoleForm } from './member-forms.js'
import { pagePath, parseAction } from './people-paths.js'
import { AS_ROLE, accountIdByEmail, doneId, panelUrl } from './sharing.js'
import { titleOf, type Visit } from './visit.js'

const NEVER_GROWS =
  'A connection never grows: one that only reads has to connect again, with the Use URL, to run things.'
const EFFECTS: Record<Role, string> = {
  viewer: 'Their connections only read from their next request.',
  member: NEVER_GROWS,
  owner: NEVER_GROWS,
}

/** Asks an owner before they give up their own place. */
function confirmation(visit: Visit): VNode | undefined {
  const { request, visitor, project } = visit
  const asked = queryOf(request).get('confirm')
  const role = asked === 'viewer' || asked === 'member' ? asked : undefined
  if (!role && asked !== 'remove') return undefined
  const text = role
    ? `Make yourself ${AS_ROLE[role]} of “${titleOf(project)}”? You could no longer share it, and only another owner could undo that.`
    : `Remove yourself from “${titleOf(project)}”? Your connections to it would end, and only another owner could bring you back.`
  return (
    <Prompt text={text}>
      <ActionForm visit={visit} verb={role ? 'role' : 'remove'} accountId={visitor.account.id}>
        {role && <input type="hidden" name="role" value={role} />}
        <button type="submit" name="confirmed" value="yes" class="danger">
          {role ? `Make me ${AS_ROLE[role]}` : 'Remove me'}
        </button>
        <a class="button" href={`${panelUrl(visit)}#people`}>
          Cancel
        </a>
      </ActionForm>
    </Prompt>
  )
}

/** Says that a change was not made, unless it has been made since: the address can be opened again. */
async function interruption(visit: Visit): Promise<VNode | undefined> {
  const { core, visitor, project } = visit
  if (!visitor.interrupted) return undefined
  const { route, form } = visitor.interrupted
  if (route === pagePath(project)) {
    const email = form.get('email') ?? ''
    const id = await accountIdByEmail(visit, form)
    const member = id ? await findListedMember(core.db, project, id) : undefined
    if (member?.role === form.get('role')) return undefined
    return <NotDone what={`Not shared with ${displayText(email)}`} rest="press Share again" />
  }

  const people = `${pagePath(project)}/people/`
  const action = route.startsWith(people) ? parseAction(route.slice(people.length)) : undefined
  const member = action && (await findListedMember(core.db, project, action.accountId))
  if (!member || member.role === form.get('role')) return undefined
  const removing = action.verb === 'remove'
  return (
    <NotDone
      what={removing ? 'Not removed' : 'Not saved'}
      rest={`${nameInFull(member)} is still ${AS_ROLE[member.role]}`}
    >
      {removing ? (
        <RemoveForm visit={visit} member={member} />
      ) : (
        <RoleForm visit={visit} member={member} chosen={form.get('role')} />
      )}
    </NotDone>
  )
}

/** It words the person's place as it is now, so it is true however late the page is opened. */
async function outcome(visit: Visit): Promise<VNode | undefined> {
  const { core, request, visitor, project } = visit
  const [done, start] = [doneOf(request, visitor), doneId(visit, '')]
  if (!done?.id.startsWith(start)) return undefined
  const accountId = done.id.slice(start.length)
  const member = await findListedMember(core.db, project, accountId)
  if (done.what === 'shared' && member) {
    const own = accountId === visitor.account.id
    const place = `${own ? 'You are' : `${nameInFull(member)} is`} now ${AS_ROLE[member.role]}.`
    return (
      <Notice tone="good">
        Saved. {place} {!own && EFFECTS[member.role]}
      </Notice>
    )
  }
  const removed = done.what === 'unshared' && !member && (await core.directory.account(accountId))
  if (!removed) return undefined
  return (
    <Notice tone="good">
      Removed {nameInFull(removed)}. Their connections to this {project.noun} have ended.
    </Notice>
  )
}

/** What came of the last change to the project's people, or what it still waits for. */
export async function sharingNotice(visit: Visit): Promise<VNode | undefined> {
  if (visit.project.role !== 'owner') return outcome(visit)
  return (await interruption(visit)) ?? confirmation(visit) ?? outcome(visit)
}
