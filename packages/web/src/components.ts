export * from './controls.js'
export * from './structure.js'
