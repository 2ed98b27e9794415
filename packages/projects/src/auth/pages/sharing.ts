import { ROLES, type Role } from '@roomkey/directory'
import { readTrail } from '@roomkey/grants'
import { conflict, invalidRequest } from '@roomkey/http'
import { word } from '@roomkey/settings'
import { accountWithEmail, displayText, doneUrl, formOf, linkHere, nameInFull } from '@roomkey/web'
import { type MemberKey, share, unshare } from '../members.js'
import type { MemberAction } from './people-paths.js'
import { leftUrl, pageUrl, type Visit } from './visit.js'

export const AS_ROLE: Record<Role, string> = { viewer: 'a viewer', member: 'a member', owner: 'an owner' }

const keyOf = ({ project }: Visit, accountId: string): MemberKey => ({
  kind: project.kind,
  projectId: project.id,
  accountId,
})

/** The panel as the form's page had it: with its access, searches and pages. */
export function panelUrl({ core, request, project }: Visit, changes?: Record<string, string>): string {
  return pageUrl(core, project) + new URL(linkHere(request, changes)).search
}

/** The id of a sharing notice covers the project, so that it shows on no other's page. */
export const doneId = ({ project }: Visit, accountId: string): string => `${project.kind}/${project.id}/${accountId}`

export function sharedUrl(visit: Visit, what: 'shared' | 'unshared', accountId: string): string {
  return doneUrl(visit.visitor, panelUrl(visit), { what, id: doneId(visit, accountId) }, 'people')
}

function roleIn({ request }: Visit): Role {
  const role = word(ROLES).safeParse(formOf(request).get('role')).data
  if (!role) throw invalidRequest('Choose a role: viewer, member or owner.')
  return role
}

export function accountIdByEmail({ core }: Visit, form: URLSearchParams): Promise<string | undefined> {
  return accountWithEmail(core.db, displayText(form.get('email') ?? '', 320))
}

/** Does what the Share form asks, and gives the address to go on to. */
export async function shareByEmail(visit: Visit): Promise<string> {
  const { core, request, visitor } = visit
  const id = await accountIdByEmail(visit, formOf(request))
  const account = id && (await core.directory.account(id))
  if (!account) throw invalidRequest('No account has that email. Check it, or ask an administrator to add the person.')

  const role = roleIn(visit)
  await share(core, keyOf(visit, account.id), { role }, { type: 'account', id: visitor.account.id }, (before) => {
    if (!before || before === role) return
    throw conflict(`${nameInFull(account)} is already ${AS_ROLE[before]}. To change that, use their row in the list.`)
  })
  return sharedUrl(visit, 'shared', account.id)
}

/** Whether the project's trail knows this person, so that naming them gives nothing away. */
async function wasMember({ core, project }: Visit, accountId: string): Promise<boolean> {
  const filter = { project, binding: project.binding, accountId, event: 'changed' }
  return (await readTrail(core, filter, { limit: 1 })).length > 0
}

/** Does what a button in a member's row asks, and gives the address to go on to. */
export async function changeMember(visit: Visit, { verb, accountId }: MemberAction): Promise<string> {
  const { core, request, visitor, project } = visit
  const [key, actor] = [keyOf(visit, accountId), { type: 'account', id: visitor.account.id } as const]
  const role = verb === 'role' ? roleIn(visit) : undefined
  const own = accountId === actor.id
  if (own && role !== 'owner' && !formOf(request).has('confirmed')) {
    return `${panelUrl(visit, { confirm: role ?? 'remove' })}#people`
  }

  const gone = conflict(`That person is no longer in this ${project.noun}. To bring them back, share it by email.`)
  if (role) {
    // The row may be on a page from before another owner removed them: Save must not share it again.
    await share(core, key, { role }, actor, (before) => {
      if (!before) throw gone
    })
    return sharedUrl(visit, 'shared', accountId)
  }
  // The second of two clicks finds nobody to remove, and has still had its way.
  if (!(await unshare(core, key, actor)) && !(await wasMember(visit, accountId))) throw gone
  return own ? leftUrl(core, visitor, project) : sharedUrl(visit, 'unshared', accountId)
}
