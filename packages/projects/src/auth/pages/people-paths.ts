import { accountIdSchema } from '@roomkey/directory'
import type { ProjectRef } from '@roomkey/resource'

/** What a button in a member's row does. Each has a path of its own. */
export interface MemberAction {
  readonly verb: 'role' | 'remove'
  readonly accountId: string
}

export const pagePath = ({ kind, id }: ProjectRef): string => `/projects/${kind}/${id}`

/** The id is encoded, since it may hold slashes and dots, which proxies rewrite. */
export function actionPath(project: ProjectRef, { verb, accountId }: MemberAction): string {
  return `${pagePath(project)}/people/${verb}/${Buffer.from(accountId).toString('base64url')}`
}

/** Reads what follows `people/`. */
export function parseAction(rest: string): MemberAction | undefined {
  const [, verb, encoded = ''] = /^(role|remove)\/([\w-]+)$/.exec(rest) ?? []
  const accountId = accountIdSchema.safeParse(Buffer.from(encoded, 'base64url').toString()).data
  return accountId ? { verb: verb as MemberAction['verb'], accountId } : undefined
}
