import { defineAction, pagingInput, pagingOutput, readCursor } from '@roomkey/tools'
import { z } from 'zod'
import { namesInCursor, nextCursor } from './cursor.js'
import type { Disk } from './disk.js'
import { globInput, noteOutput, pathInput } from './fields.js'

const entry = z.object({
  path: z.string(),
  type: z.enum(['file', 'folder']),
  size: z.number().optional().describe('In bytes.'),
  modified_at: z.string(),
})

export const listAction = (disk: Disk) =>
  defineAction({
    description: 'What is in one folder, by name. With `glob`, every match in it and its subfolders.',
    scope: 'files:read',
    input: { path: pathInput.optional(), glob: globInput, ...pagingInput },
    output: { entries: z.array(entry), note: noteOutput, ...pagingOutput },
    async run({ path = '', glob, cursor, limit }, context) {
      const from = readCursor(cursor, namesInCursor) ?? []
      const { rows, next, ...rest } = await disk.run('list', { path, glob, from, limit }, context)
      return { entries: rows, ...rest, ...nextCursor(next) }
    },
  })
