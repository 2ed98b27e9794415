import type { Run } from '@roomkey/db'
import type { Limits } from '@roomkey/settings'
import { z } from 'zod'
import { builtInDirectory } from './built-in.js'
import { type LiveDirectory, liveDirectory } from './live.js'

export const directorySchema = z
  .strictObject({
    timeoutMs: z.int().min(1).default(5000).describe('How long to wait for the directory before answering 503.'),
  })
  .prefault({})

export interface DirectorySettings {
  readonly directory: z.output<typeof directorySchema>
  readonly outboundSecret?: string | undefined
  readonly limits: Limits
}

export interface OpenDirectory extends LiveDirectory {
  /** Which parts are in Roomkey's own tables, where the admin API and the pages can change them. */
  readonly writable: { readonly projects: boolean; readonly workspaces: boolean }
  /** The same directory as a transaction on Roomkey's tables sees it. */
  within(run: Run): LiveDirectory
  /** Throws `Unavailable` while the directory's refusals cannot be believed. */
  assertSound(): Promise<void>
  close(): Promise<void>
}

export function openDirectory(settings: DirectorySettings, run: Run): OpenDirectory {
  const within = (run: Run): LiveDirectory => liveDirectory(builtInDirectory(run), settings.directory.timeoutMs)
  const writable = { projects: true, workspaces: true }
  return { ...within(run), within, writable, assertSound: async () => {}, close: async () => {} }
}
