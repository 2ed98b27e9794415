export * from './plugin.js'
export * from './records.js'
export * from './search.js'
export * from './setup.js'
