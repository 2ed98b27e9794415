export { isDocumentUrl } from './document-url.js'
export { type Kind, kindsSchema } from './kinds.js'
export {
  ACCESS_LEVELS,
  type Access,
  CONNECTION_TYPES,
  type ConnectionType,
  defaultPath,
  ID_PATTERN,
  KIND_PATTERN,
  MCP_PATH,
  METADATA_PATH,
  type ProjectRef,
  type ProjectResource,
  parseDefaultPath,
  type Resource,
} from './resource.js'
export { DEFAULT_PROJECT_PATH, pathsSchema, type ResourceUrls, resourceUrls } from './urls.js'
