import { z } from 'zod'
import { globPattern } from '../glob-pattern.js'
import { MAX_PATH_LENGTH, normalizePath } from '../paths.js'

// The fields that several actions share. One wording for each keeps the tool's flat schema free of `anyOf`.

export const pathInput = z
  .string()
  .max(MAX_PATH_LENGTH)
  .describe('Relative to the project’s folder, such as `docs/plan.md`. To list or search all of it, leave this out.')
  .transform(normalizePath)

export const globInput = globPattern
  .describe('Only paths below `path` that match: `*.md` at any depth, `src/*.{ts,js}`, or `**` for all. Ignores case.')
  .optional()

export const noteOutput = z.string().optional().describe('What could not be read, and why.')
