import { readFile, rename, writeFile } from 'node:fs/promises'
import { SettingsError } from '@roomkey/settings'
import { parse, stringify } from 'yaml'
import { z } from 'zod'
import { detailOf } from './errors.js'
import { pinSchema } from './pin.js'

/** By upstream and tool: the newest pin and, during a rolling deploy, the one before. */
const lockSchema = z.record(z.string(), z.record(z.string(), z.array(pinSchema).min(1).max(2)))
export type Lock = z.output<typeof lockSchema>

/** A file that is not there pins nothing. */
export async function readLock(file: string): Promise<Lock> {
  try {
    return lockSchema.parse(parse(await readFile(file, 'utf8')) ?? {})
  } catch (error) {
    if (Object(error).code === 'ENOENT') return {}
    const cause = error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, ' ') : detailOf(error)
    throw new SettingsError(`upstreamLock: cannot read ${file} as a lock file: ${cause.split('\n')[0]}`)
  }
}

export function asYaml(value: unknown): string {
  return stringify(value, { aliasDuplicateObjects: false, lineWidth: 0 })
}

/** Running services read the file again and again, so it is replaced in one step. */
export async function writeLock(file: string, lock: Lock): Promise<void> {
  const draft = `${file}.${process.pid}`
  await writeFile(draft, `# Written by \`roomkey upstream accept\`. Commit it.\n${asYaml(lock)}`)
  await rename(draft, file)
}
