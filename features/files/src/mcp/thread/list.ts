import { compileGlob } from '../../glob.js'
import { childPath } from '../../paths.js'
import { formatOf } from './content.js'
import { close, type Opened, type ProjectFolder } from './folder.js'
import { gapOfMissing } from './gaps.js'
import { withPath } from './locate.js'
import { fillPage, type Page, type Steps } from './page.js'
import { ONE_FOLDER, type Visit, type Walk, walk } from './walk.js'
import { Refusal, type Work } from './work.js'

interface Paging {
  readonly from: readonly string[]
  readonly limit: number
}

export interface Entry {
  readonly path: string
  readonly type: 'file' | 'folder'
  readonly size?: number
  readonly modified_at: string
}

export interface TypedFile {
  readonly path: string
  readonly size: number
  readonly mimeType: string
}

type Describe<Row> = (folder: ProjectFolder, visit: Visit, path: string) => Row | undefined

const asEntry: Describe<Entry> = (folder, { parent, name }, path) => {
  const stats = folder.statChild(parent, name)
  if (!stats) return undefined
  const modified_at = stats.mtime.toJSON() ?? ''
  return stats.isFile()
    ? { path, type: 'file', size: Number(stats.size), modified_at }
    : { path, type: 'folder', modified_at }
}

const asTypedFile: Describe<TypedFile> = (folder, visit, path) => {
  const file = folder.openChild(visit.parent, visit)
  try {
    return file?.stats.isFile() ? { path, size: Number(file.stats.size), mimeType: formatOf(file).mimeType } : undefined
  } finally {
    close(file)
  }
}

function* rowsOf<Row>(
  options: Walk,
  top: Opened,
  from: readonly string[],
  describe: Describe<Row>,
): Steps<Row, string[]> {
  if (top.stats.isFile()) throw new Refusal('invalid_arguments', 'path: this is a file, so use `read`')
  for (const visit of walk(options, top, from)) {
    if (!visit?.wanted) {
      yield visit && { position: visit.names }
      continue
    }
    const path = childPath(visit.parent.path, visit.name)
    const row = describe(options.folder, visit, path)
    yield { position: visit.names, row, gap: row ? undefined : gapOfMissing(path) }
  }
}

/** One folder's entries or, with a glob, every match below it. */
export function list(
  folder: ProjectFolder,
  { path, glob, from, limit }: Paging & { path: string; glob: string | undefined },
): Work<Page<Entry, string[]>> {
  const options = { folder, glob: glob ? compileGlob([glob]) : ONE_FOLDER }
  return withPath(folder, path, (top) => fillPage(rowsOf(options, top, from, asEntry), limit))
}

/** Every file of the project, with the type that its content shows. */
export function listAll(folder: ProjectFolder, { from, limit }: Paging): Work<Page<TypedFile, string[]>> {
  return withPath(folder, '', (top) => fillPage(rowsOf({ folder, glob: undefined }, top, from, asTypedFile), limit))
}
