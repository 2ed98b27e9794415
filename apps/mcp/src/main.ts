import { startMcp } from './index.js'

await startMcp()
