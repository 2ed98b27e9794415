export * from './activity.js'
export * from './client-instructions.js'
export * from './connection-list.js'
export * from './plugin.js'
