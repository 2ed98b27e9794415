import { defineAction, pagingInput, pagingOutput, readCursor } from '@roomkey/tools'
import { z } from 'zod'
import { namesInCursor, nextCursor } from './cursor.js'
import type { Disk } from './disk.js'
import { globInput, noteOutput, pathInput } from './fields.js'
import { MAX_QUERY_LENGTH } from './thread/query.js'

const match = z.object({
  path: z.string(),
  line: z.number().describe('Counted from 1.'),
  offset: z.number().describe('The byte at which the match starts. Pass it to `read` for more.'),
  text: z.string().describe('The line, or the part of a long line around the match.'),
})

const query = z
  .string()
  .min(1)
  .max(MAX_QUERY_LENGTH)
  .regex(/^[^\r\n]*$/, 'search for one line at a time')
  .describe('Plain text, not a regular expression. Ignores case.')

const position = z
  .object({ names: namesInCursor, offset: z.int().min(0), counted: z.int().min(0), line: z.int().min(1) })
  .refine(({ counted, offset }) => counted <= offset)

export const searchAction = (disk: Disk) =>
  defineAction({
    description: 'The lines that contain `query`, in one text file or in all those under a folder.',
    scope: 'files:read',
    input: { query, path: pathInput.optional(), glob: globInput, ...pagingInput },
    output: { matches: z.array(match), note: noteOutput, ...pagingOutput },
    async run({ query, path = '', glob, cursor, limit }, context) {
      const from = readCursor(cursor, position)
      const { rows, next, ...rest } = await disk.run('search', { query, path, glob, from, limit }, context)
      return { matches: rows, ...rest, ...nextCursor(next) }
    },
  })
