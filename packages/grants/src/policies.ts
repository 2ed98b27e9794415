import { CONNECTION_TYPES, type ConnectionType, type Resource } from '@roomkey/resource'
import { account } from './policies/account.js'
import { project } from './policies/project.js'
import { setup } from './policies/setup.js'
import { workspace } from './policies/workspace.js'
import type { Policy } from './policy.js'
import type { CoreSettings } from './settings.js'

const POLICIES: Record<ConnectionType, Policy> = { project, workspace, setup, account }

export const TYPES_THAT_END_WHEN_IDLE = CONNECTION_TYPES.filter((type) => POLICIES[type].endsWhenIdle)

export function policyOf(resource: Resource): Policy {
  return POLICIES[resource.type]
}

/** Whether the settings have this type of connection, and this kind. It says nothing of what exists. */
export function isServed(resource: Resource, settings: CoreSettings): boolean {
  return settings.connections[resource.type] && (resource.type !== 'project' || settings.kinds.has(resource.kind))
}

/** What a resource advertises, and what a client that names no known scope is taken to ask for. */
export function defaultScopes(resource: Resource, settings: CoreSettings): string[] {
  return policyOf(resource)
    .scopes(resource, settings)
    .filter(({ optIn }) => !optIn)
    .map(({ name }) => name)
}
