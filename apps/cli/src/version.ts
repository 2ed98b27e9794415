import { createRequire } from 'node:module'

// From dist/apps/cli/src, where this file runs, to the root of the package.
export const VERSION: string = createRequire(import.meta.url)('../../../../package.json').version
