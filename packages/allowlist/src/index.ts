export { type Demands, listed, namesOf, type Powers, ROLES, type Role, satisfies } from './admit.js'
export { DENIED_SCOPES, DENIED_WORDS, defaultDenylist, denylist, toolListsSchema } from './lists.js'
export { hostScopesSchema, OFFLINE_ACCESS, PROJECT_READ, type Scope } from './scopes.js'
