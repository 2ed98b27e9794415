import { compileGlob } from '../../glob.js'
import { childPath } from '../../paths.js'
import { formatOf, NOT_TEXT } from './content.js'
import { type Place, TextFinder } from './find-text.js'
import { close, type Opened, type ProjectFolder } from './folder.js'
import { gapOfMissing } from './gaps.js'
import { withPath } from './locate.js'
import { fillPage, type Page, type Steps } from './page.js'
import { type Walk, walk } from './walk.js'
import { Refusal, type Work } from './work.js'

export interface Match {
  readonly path: string
  readonly line: number
  readonly offset: number
  readonly text: string
}

export interface Position extends Place {
  readonly names: string[]
}

interface Search {
  readonly query: string
  readonly path: string
  readonly glob: string | undefined
  readonly from: Position | undefined
  readonly limit: number
}

const TOP: Place = { offset: 0, counted: 0, line: 1 }

function* inFile(finder: TextFinder, file: Opened, from: Position): Steps<Match, Position> {
  const { path } = file
  const format = formatOf(file)
  if (format.type === 'binary') yield { position: from, gap: { cause: 'binary', path } }
  if (format.type !== 'text') return
  for (const { place, text, isUndecoded } of finder.find(file, format.encoding, from)) {
    yield {
      position: { names: from.names, ...place },
      row: text === undefined ? undefined : { path, line: place.line, offset: place.offset, text },
      gap: isUndecoded ? { cause: 'undecoded', path } : undefined,
    }
  }
}

function* inFolder(finder: TextFinder, options: Walk, top: Opened, from: Position): Steps<Match, Position> {
  const resumed = from.names.join('/')
  for (const visit of walk(options, top, from.names)) {
    if (!visit) {
      yield
      continue
    }
    const { parent, name, type, names, wanted } = visit
    const isResumed = names.join('/') === resumed
    const position = isResumed ? from : { names, ...TOP }
    // A page that ended where it began would give its own cursor back.
    if (!isResumed) yield { position }
    if (!wanted || type === 'folder') continue
    const file = options.folder.openChild(parent, visit)
    try {
      if (!file) yield { position, gap: gapOfMissing(childPath(parent.path, name)) }
      else if (file.stats.isFile()) yield* inFile(finder, file, position)
    } finally {
      close(file)
    }
  }
}

export function search(
  folder: ProjectFolder,
  { query, path, glob, from = { names: [], ...TOP }, limit }: Search,
): Work<Page<Match, Position>> {
  const finder = new TextFinder(query)
  return withPath(folder, path, (top) => {
    if (top.stats.isDirectory()) {
      return fillPage(inFolder(finder, { folder, glob: glob ? compileGlob([glob]) : undefined }, top, from), limit)
    }
    // Finding nothing in a file that was named, but cannot be searched, would say that the words are not in it.
    if (formatOf(top).type !== 'text') throw new Refusal('invalid_arguments', `path: ${NOT_TEXT}`)
    return fillPage(inFile(finder, top, from), limit)
  })
}
