import type { Denylist } from './lists.js'

/** What an action demands of a request. */
export interface Demands {
  /** `null` for the only action of a plain tool. */
  readonly name: string | null
  readonly scope: string
  /** An action that changes something needs Use, whatever its scope. */
  readonly writes?: boolean | undefined
  /** One of the host's own permission names. */
  readonly permission?: string | undefined
}

/** What a request holds, once consent, the resource and the live role are taken together. */
export interface Powers {
  readonly access: 'view' | 'use'
  readonly scopes: readonly string[]
  readonly permissions: readonly string[]
}

export interface Lists {
  readonly allowed: ReadonlySet<string>
  readonly denied: Denylist
}

export function satisfies(powers: Powers, action: Demands): boolean {
  return (
    powers.scopes.includes(action.scope) &&
    (!action.writes || powers.access === 'use') &&
    (action.permission === undefined || powers.permissions.includes(action.permission))
  )
}

/** The actions of one tool that a request may see and call: powers ∩ allowlist − denylist. */
export function admit<Action extends Demands>(
  tool: { readonly name: string; readonly actions: readonly Action[] },
  powers: Powers,
  { allowed, denied }: Lists,
): Action[] {
  return tool.actions.filter((action) => {
    const names = action.name === null ? [tool.name] : [tool.name, `${tool.name}.${action.name}`]
    const listed = names.some((name) => allowed.has(name))
    return listed && !names.some(denied) && !denied(action.scope) && satisfies(powers, action)
  })
}
