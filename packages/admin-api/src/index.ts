export * from './plugin.js'
export * from './records.js'
