export type { Picker, Picks } from './authorize/picker.js'
export * from './clients/index.js'
export * from './keys/index.js'
export * from './plugin.js'
