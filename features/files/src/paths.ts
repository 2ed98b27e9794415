import { posix } from 'node:path'

export const MAX_PATH_LENGTH = 1000

/** A caller's path in its one spelling, where `''` is the project's folder itself. */
export function normalizePath(path: string): string {
  return posix.normalize(path).replace(/^\.\/?$|(?<=.)\/$/s, '')
}

export function childPath(parent: string, name: string): string {
  return parent ? `${parent}/${name}` : name
}
