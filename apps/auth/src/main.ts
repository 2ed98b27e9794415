import { startAuth } from './index.js'

await startAuth()
