export * from './limits.js'
export * from './parse.js'
export * from './read.js'
export * from './values.js'
