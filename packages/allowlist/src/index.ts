export * from './admit.js'
export * from './lists.js'
export * from './scopes.js'
