import * as fs from 'node:fs'
import { isAbsolute, join, posix, sep } from 'node:path'
import { appearanceOf, isPlain } from '../../appearance.js'
import type { Glob } from '../../glob.js'
import { childPath, MAX_PATH_LENGTH, normalizePath } from '../../paths.js'
import { NO_FILES, Refusal } from './work.js'

/** An open file or folder that was found to lie inside the project. Whoever opened it passes it to {@link close}. */
export interface Opened {
  readonly fd: number
  readonly stats: fs.BigIntStats
  /** The path by which it was reached. */
  readonly path: string
  /** Where it really is in the project's folder, with symlinks followed. */
  readonly target: string
  /** A name for the very thing that was opened, for calls that take no descriptor. It never goes into a reply. */
  readonly location: string
}

/** A name in a folder, with what the folder says that it is. A symlink is `other`, wherever it leads. */
export interface Child {
  readonly name: string
  readonly type: 'file' | 'folder' | 'other'
}

const UNREACHABLE = new Set(['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'EACCES', 'EPERM', 'ENXIO'])
// Without O_NONBLOCK, opening a FIFO that was swapped in would wait for a writer for ever.
const FLAGS = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK | fs.constants.O_NOCTTY

/** Only Linux tells Node where a descriptor leads, and gives a path that leads through one. */
const DESCRIPTORS_HAVE_PATHS = process.platform === 'linux'

const OWN_USER = process.geteuid?.()

/** No access list applies to a file's owner, so its mode says as much as `access` would, without a second system call. */
const isPlainlyReadable = ({ uid, mode }: fs.Stats): boolean => uid === OWN_USER && (mode & 0o444) === 0o444

function ifReachable<Result>(look: () => Result): Result | undefined {
  try {
    return look()
  } catch (error) {
    if (UNREACHABLE.has((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw error
  }
}

const realPathOf = (path: string): string | undefined => ifReachable(() => fs.realpathSync.native(path))
const isServed = (stats: fs.Stats | fs.BigIntStats | undefined): boolean => !!(stats?.isFile() || stats?.isDirectory())

/** The part of a real path that lies strictly below `base`. */
function below(base: string, real: string): string | undefined {
  const prefix = base.endsWith(sep) ? base : base + sep
  return real.startsWith(prefix) && real !== prefix ? real.slice(prefix.length).replaceAll(sep, '/') : undefined
}

/** A leading ellipsis looks like three dots, but nobody hides a file with one. */
function looksLikeDotfile(name: string): boolean {
  return !name.startsWith('…') && appearanceOf(name).startsWith('.')
}

export function close(opened: Opened | undefined): void {
  if (opened) fs.closeSync(opened.fd)
}

/** One project's folder, for the length of one call. Everything that is shown is opened through here. */
export class ProjectFolder {
  private constructor(
    private readonly base: string,
    private readonly privatePaths: Glob,
  ) {}

  /** A host's directory may give any `folder` at all. Only one strictly inside the files root is served. */
  static find(root: string | undefined, folder: string, privatePaths: Glob): ProjectFolder {
    if (root && !isAbsolute(folder) && !folder.includes('\0') && !folder.split('/').includes('..')) {
      const [realRoot, base] = [root, join(root, folder)].map(realPathOf)
      if (realRoot && base && below(realRoot, base)) return new ProjectFolder(base, privatePaths)
    }
    throw new Refusal('not_found', NO_FILES)
  }

  /** Judges a normalized path by how it is spelled and how it looks. The rule for dotfiles also covers `..`. */
  hides(path: string): boolean {
    if (path === '') return false
    if (path.length > MAX_PATH_LENGTH || /^[./]|\/\.|\0/.test(path.replaceAll(sep, '/'))) return true
    return (!isPlain(path) && path.split('/').some(looksLikeDotfile)) || this.privatePaths.matches(path)
  }

  /** A folder that was reached through a symlink has two paths. A name in it is hidden if it is hidden under either. */
  hidesChild({ path, target }: Opened, name: string): boolean {
    return this.hides(childPath(path, name)) || (target !== path && this.hides(childPath(target, name)))
  }

  /** Gives `undefined` alike for what is missing, hidden, outside, or neither a file nor a folder. */
  open(path: string): Opened | undefined {
    const real = this.resolve(path)
    // Merely opening a device can set it off, so look first.
    if (!real || !isServed(ifReachable(() => fs.statSync(real)))) return undefined
    return this.openAt(real, path, below(this.base, real) ?? '')
  }

  /** What {@link open} would find, without keeping it open. */
  stat(path: string): fs.BigIntStats | undefined {
    const opened = this.open(path)
    close(opened)
    return opened?.stats
  }

  /**
   * {@link open} for a name that was read from this folder, and that {@link hidesChild} let through. A name that is no
   * symlink cannot lead out of a folder that is held open, so its path need not be resolved from the top.
   */
  openChild(parent: Opened, { name, type }: Child): Opened | undefined {
    const path = childPath(parent.path, name)
    if (!DESCRIPTORS_HAVE_PATHS || type === 'other') return this.open(path)
    return this.openAt(parent.location + sep + name, path, childPath(parent.target, name))
  }

  /** What {@link openChild} would find, without opening it. */
  statChild(parent: Opened, name: string): fs.Stats | fs.BigIntStats | undefined {
    const location = parent.location + sep + name
    return ifReachable(() => {
      const stats = fs.lstatSync(location)
      if (!DESCRIPTORS_HAVE_PATHS || stats.isSymbolicLink()) return this.stat(childPath(parent.path, name))
      if (!isPlainlyReadable(stats)) fs.accessSync(location, fs.constants.R_OK)
      return isServed(stats) ? stats : undefined
    })
  }

  /** Whether what was opened is now at its target. It may have been moved, or a parent swapped for a symlink. */
  holds({ stats, target, location }: Opened): boolean {
    const real = target ? this.base + sep + target.replaceAll('/', sep) : this.base
    if (DESCRIPTORS_HAVE_PATHS) return fs.readlinkSync(location) === real
    // Elsewhere, all that can be done is to look at the path again. A swap between the two looks can go unnoticed.
    const now = realPathOf(real) === real ? ifReachable(() => fs.statSync(real, { bigint: true })) : undefined
    return now?.dev === stats.dev && now.ino === stats.ino
  }

  private openAt(name: string, path: string, target: string): Opened | undefined {
    const fd = ifReachable(() => fs.openSync(name, FLAGS))
    if (fd === undefined) return undefined
    let isConfirmed = false
    try {
      const location = DESCRIPTORS_HAVE_PATHS ? `/proc/self/fd/${fd}` : name
      const opened = { fd, stats: fs.fstatSync(fd, { bigint: true }), path, target, location }
      isConfirmed = isServed(opened.stats) && this.holds(opened)
      return isConfirmed ? opened : undefined
    } finally {
      if (!isConfirmed) fs.closeSync(fd)
    }
  }

  private resolve(path: string): string | undefined {
    if (path === '') return this.base
    if (this.hides(path)) return undefined
    const real = realPathOf(join(this.base, path))
    const target = real && below(this.base, real)
    if (target === path) return real
    if (!target || this.hides(target)) return undefined
    // A way that leaves the folder and comes back in would let a caller test guesses about the server's paths.
    return this.resolve(normalizePath(posix.dirname(path))) && real
  }
}
