export * from './plugin.js'
export type { ToolRegistry } from './registry.js'
export { mcpRoute } from './route.js'
