import { defineAction, pagingInput, pagingOutput, RichResult, readCursor } from '@roomkey/tools'
import { z } from 'zod'
import { intoBase64 } from './base64.js'
import { nextCursor } from './cursor.js'
import type { Disk } from './disk.js'
import { noteOutput, pathInput } from './fields.js'
import { uriOf } from './resources.js'

const byteOffset = z.int().min(0)

const input = {
  path: pathInput,
  offset: byteOffset.default(0).describe('The byte to start at, such as the `offset` of a search match.'),
  length: z.int().min(1).max(131_072).default(32_768).describe('The most bytes to return.'),
  cursor: pagingInput.cursor,
}

const output = {
  path: z.string(),
  type: z.enum(['text', 'image', 'binary']),
  size: z.number().describe('Of the whole file, in bytes.'),
  mime_type: z.string().optional(),
  offset: z.number().optional().describe('The byte at which `text` starts.'),
  end: z.number().optional().describe('The byte before which `text` ends.'),
  text: z.string().optional(),
  note: noteOutput,
  ...pagingOutput,
}

export const readAction = (disk: Disk) =>
  defineAction({
    description:
      'A text file, a range at a time, or a whole PDF or PNG, JPEG, GIF or WebP image. Other files give their size.',
    scope: 'files:read',
    input,
    output,
    async run({ path, offset, length, cursor }, context) {
      const start = readCursor(cursor, byteOffset) ?? offset
      const { next, bytes, ...file } = await disk.run('read', { path, offset: start, length }, context)
      if (!bytes) return { ...file, ...nextCursor(next) }
      const [mimeType, blob] = [file.mime_type as string, intoBase64(bytes)]
      return new RichResult({
        content: [
          { type: 'text', text: JSON.stringify(file) },
          file.type === 'image'
            ? { type: 'image', mimeType, data: blob }
            : { type: 'resource', resource: { uri: uriOf(file.path), mimeType, blob } },
        ],
        structuredContent: file,
      })
    },
  })
