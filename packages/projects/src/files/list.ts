import { invalidArguments, pagingInput, pagingOutput, readCursor } from '@roomkey/tools'
import { z } from 'zod'
import { globInput, namesInCursor, pathInput } from './arguments.js'
import type { Opened } from './folder.js'
import { compileGlob } from './glob.js'
import { fillPage, type Step } from './page.js'
import { type Disk, type Walk, walk } from './walk.js'

const entry = z.object({
  path: z.string(),
  type: z.enum(['file', 'folder']),
  size: z.number().optional().describe('In bytes.'),
  modified_at: z.string(),
})
type Entry = z.infer<typeof entry>

export const listInput = { path: pathInput.optional(), glob: globInput, ...pagingInput }
export const listOutput = { entries: z.array(entry), ...pagingOutput }

function describe(path: string, { stats }: Opened): Entry {
  const modified_at = stats.mtime.toJSON() ?? ''
  return stats.isFile()
    ? { path, type: 'file', size: Number(stats.size), modified_at }
    : { path, type: 'folder', modified_at }
}

async function* entries(options: Walk, from: readonly string[]): AsyncGenerator<Step<Entry>> {
  for await (const { path, names, wanted } of walk(options, from)) {
    const row = wanted ? await options.folder.visit(path, (opened) => describe(path, opened)) : undefined
    yield { position: names, row }
  }
}

export async function list(
  disk: Disk,
  { path = '', glob, cursor, limit }: z.output<z.ZodObject<typeof listInput>>,
  signal: AbortSignal,
): Promise<z.infer<z.ZodObject<typeof listOutput>>> {
  const from = readCursor(cursor, namesInCursor) ?? []
  if (await disk.folder.require(path, ({ stats }) => stats.isFile())) {
    throw invalidArguments(['path: this is a file, so use `read`'])
  }
  const steps = entries({ ...disk, path, glob: compileGlob([glob || '/*']) }, from)
  const { rows, ...more } = await fillPage(steps, limit, signal)
  return { entries: rows, ...more }
}
