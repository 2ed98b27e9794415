import type { Glob } from '../../glob.js'
import { readWindow, type Window } from './children.js'
import { type Child, close, type Opened, type ProjectFolder } from './folder.js'

const WINDOW = 10_000
/** A walk holds a window of names for each folder that it is inside. Past this many names in all, windows are small. */
const MOST_HELD = 30_000
const SMALL_WINDOW = 100
/** How many names are given between two checks that their folder has not been moved away. */
const CHECK_EVERY = 32

export interface Walk {
  readonly folder: ProjectFolder
  /** Which paths below the start are wanted, and so which folders are entered. Without it, all are. */
  readonly glob: Glob | undefined
}

export interface Visit extends Child {
  /** The folder that it is in, which is open until the walk goes on. */
  readonly parent: Opened
  /** The names that lead here from the start. Pass them as `from` to resume at this very entry. */
  readonly names: string[]
  readonly wanted: boolean
}

/** The glob of a walk that keeps to one folder. */
export const ONE_FOLDER: Glob = { matches: () => true, reachesInto: () => false }

/**
 * Visits everything that is not hidden, depth first and in order of name. Unwanted entries are given too, so that a
 * page can end in a long stretch of them, and `undefined` is only a chance to pause. `from` comes from a cursor, and is
 * only ever compared with real names.
 */
export function* walk(
  options: Walk,
  parent: Opened,
  from: readonly string[],
  above = { names: [] as string[], held: 0 },
): Generator<Visit | undefined, void, undefined> {
  const { folder, glob } = options
  const [first = '', ...deeper] = from

  for (let start: string | undefined = first, count = 0; start !== undefined; count = 0) {
    const { children, next }: Window = yield* readWindow(parent, start, above.held < MOST_HELD ? WINDOW : SMALL_WINDOW)
    for (const { name, type } of children) {
      if (name < start) continue
      if (count++ % CHECK_EVERY === 0 && !folder.holds(parent)) return
      // A name can end up in a cursor, so a hidden one is not even visited.
      if (folder.hidesChild(parent, name)) {
        yield
        continue
      }
      const names = [...above.names, name]
      const relative = names.join('/')
      const resumeAt = name === first ? deeper : []
      if (resumeAt.length === 0) yield { parent, name, type, names, wanted: glob?.matches(relative) ?? true }
      // A symlink to a folder is not entered, so that a walk cannot go round in circles.
      if (type !== 'folder' || glob?.reachesInto(relative) === false) continue

      const inner = folder.openChild(parent, { name, type })
      try {
        if (inner?.stats.isDirectory())
          yield* walk(options, inner, resumeAt, { names, held: above.held + children.length })
      } finally {
        close(inner)
      }
      count = 0
    }
    start = next
  }
}
