import type { Admission } from '@roomkey/grants'
import type { AccountContext, Call, Contexts } from '@roomkey/tools'

/** What a tool is told. Each field is picked by name, so nothing new in the directory reaches a tool by accident. */
export function contextOf(admission: Admission, call: Call): Contexts[keyof Contexts] {
  const { grant, account, access, scopes, permissions, binding, membership, project, workspace } = admission
  const person = { id: account.id, name: account.name, email: account.email }
  const context: AccountContext = { grantId: grant.id, account: person, access, scopes, permissions, call }
  if (!membership) return context

  const { role } = membership
  if (!project) return Object.assign(context, { role, binding, workspace })
  const { kind, id, title, folder, attributes } = project
  return Object.assign(context, { role, binding, project: { kind, id, title, folder, attributes } })
}
