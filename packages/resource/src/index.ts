export * from './document-url.js'
export * from './kinds.js'
export * from './resource.js'
