import { type Dirent, opendirSync } from 'node:fs'
import { LRUCache } from 'lru-cache'
import type { Child, Opened } from './folder.js'
import type { Work } from './work.js'

const BATCH = 256
const WORTH_KEEPING = 1000
const KEPT_BYTES = 8 * 2 ** 20

/** A stretch of a folder's names, in order: the first ones at or after `from`. A huge folder is read in several. */
export interface Window {
  readonly from: string
  readonly children: readonly Child[]
  /** Where the next window starts, if there is one. */
  readonly next: string | undefined
}

/** Shows `see` every entry of a folder, hidden or not, in the disk's own order. */
export function* eachChild({ location }: Opened, see: (entry: Dirent) => void): Work<void> {
  const entries = opendirSync(location, { bufferSize: BATCH })
  try {
    for (let count = 1, entry = entries.readSync(); entry; count++, entry = entries.readSync()) {
      see(entry)
      if (count % BATCH === 0) yield
    }
  } finally {
    entries.closeSync()
  }
}

const typeOf = (entry: Dirent): Child['type'] => (entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : 'other')

/** A disk gives names in no order, so all must pass by. Only the smallest are kept, which bounds memory and sorting. */
function* scan(folder: Opened, from: string, size: number): Work<Window> {
  const children: Child[] = []
  let next: string | undefined
  const trim = (): void => {
    children.sort((a, b) => (a.name < b.name ? -1 : 1))
    next = children.splice(size)[0]?.name ?? next
  }
  yield* eachChild(folder, (entry) => {
    const { name } = entry
    if (name < from || (next !== undefined && name >= next)) return
    if (children.push({ name, type: typeOf(entry) }) >= size * 1.5) trim()
  })
  trim()
  return { from, children, next }
}

/** A window holds only names. Whether one may be shown is decided afresh in every call. */
const windows = new LRUCache<string, Window>({
  maxSize: KEPT_BYTES,
  sizeCalculation: ({ children }) => children.reduce((bytes, { name }) => bytes + 64 + 2 * name.length, 0),
  ttl: 60_000,
})

/** Reads up to `size` names, and remembers the windows of large folders so that a page does not cost a whole scan. */
export function* readWindow(folder: Opened, from: string, size: number): Work<Window> {
  const { dev, ino, ctimeNs } = folder.stats
  const key = `${dev}:${ino}:${ctimeNs}:${size}`
  // Two changes within one tick of the disk's clock give the same key. So a first page always scans anew.
  const kept = from === '' ? undefined : windows.get(key)
  if (kept && kept.from <= from && (kept.next === undefined || from < kept.next)) return kept
  const window = yield* scan(folder, from, size)
  if (window.children.length >= WORTH_KEEPING) windows.set(key, window)
  return window
}
