export { inAnyCase } from './any-case.js'
export { BUILT_IN_TABLES } from './built-in.js'
export type { Directory, ProjectSearch, WorkspaceAnswer, WorkspaceDirectory } from './directory.js'
export {
  type Account,
  accountIdSchema,
  type Membership,
  MODES,
  type Project,
  ROLES,
  type Role,
  tenantIdSchema,
  type Workspace,
} from './facts.js'
export { httpDirectory } from './http.js'
export { type InlineAnswer, inlineFacts, inlineQuestion } from './inline.js'
export type { LiveDirectory } from './live.js'
export { directorySecret, type OpenDirectory, openDirectory } from './open.js'
export { directorySchema } from './settings.js'
export { isUnbroken } from './since.js'
export { type ViewNames, viewStatements, viewsAt, viewsDirectory } from './views.js'
