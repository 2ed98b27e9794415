import { appearanceOf } from '../../appearance.js'
import { childPath } from '../../paths.js'
import { eachChild } from './children.js'
import { close, type Opened, type ProjectFolder } from './folder.js'
import { Refusal, type Work } from './work.js'

const missing = (): Refusal =>
  new Refusal('not_found', 'There is no such file or folder. Paths are relative, as `list` gives them.')

/** The one name in a folder that looks like the typed one. What cannot be reached is no candidate, and no rival. */
function* lookalike(folder: ProjectFolder, path: string, typed: string): Work<string> {
  const wanted = appearanceOf(typed)
  const found: string[] = []
  const parent = folder.open(path)
  try {
    if (!parent?.stats.isDirectory()) throw missing()
    yield* eachChild(parent, ({ name }) => {
      if (found.length < 2 && appearanceOf(name) === wanted && folder.stat(childPath(path, name))) found.push(name)
    })
  } finally {
    close(parent)
  }
  if (found.length > 1) {
    throw new Refusal('invalid_arguments', 'path: several names look like this, so copy one exactly from `list`')
  }
  if (found[0] === undefined) throw missing()
  return found[0]
}

/** The path that somebody meant who typed what they saw, perhaps with Windows's backslashes. */
function* meantBy(folder: ProjectFolder, typed: string): Work<string> {
  const slashed = typed.replaceAll('\\', '/')
  if (folder.hides(slashed)) throw missing()
  let path = ''
  for (const name of slashed.split('/').filter(Boolean)) {
    const exact = childPath(path, name)
    path = folder.stat(exact) ? exact : childPath(path, yield* lookalike(folder, path, name))
    yield
  }
  return path
}

/** Lends out what a caller's path names: that very name if it is there, or else the one that looks the same. */
export function* withPath<Result>(
  folder: ProjectFolder,
  typed: string,
  use: (opened: Opened) => Work<Result>,
): Work<Result> {
  const opened = folder.open(typed) ?? folder.open(yield* meantBy(folder, typed))
  if (!opened) throw missing()
  try {
    return yield* use(opened)
  } finally {
    close(opened)
  }
}
