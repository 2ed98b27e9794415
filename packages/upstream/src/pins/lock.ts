import { readFile, rename, writeFile } from 'node:fs/promises'
import { SettingsError } from '@roomkey/settings'
import { parse, stringify } from 'yaml'
import { z } from 'zod'
import { detailOf } from '../errors.js'
import { pinSchema } from './pin.js'

const VERSION = 2

const proofSchema = z.strictObject({
  result: z.enum(['confined', 'leaks', 'unproven']),
  /** The fingerprint of the pins and settings that were checked. */
  of: z.string(),
})
export type Proof = z.output<typeof proofSchema>

/** A pin, with what the check found for each `tool` or `tool.action` of it. */
const entrySchema = z.strictObject({ pin: pinSchema, proofs: z.record(z.string(), proofSchema).default({}) })
export type Entry = z.output<typeof entrySchema>

/** By upstream and tool: the newest entry and, during a rolling deploy, the one before. */
export type Lock = Record<string, Record<string, Entry[]>>
const lockOf = (entry: z.ZodType<Entry>): z.ZodType<Lock> =>
  z.record(z.string(), z.record(z.string(), z.array(entry).min(1).max(2)))

const fileSchema = z.strictObject({ version: z.literal(VERSION), upstreams: lockOf(entrySchema) })
/** Version 1 had no number, and only pins. */
const firstSchema = lockOf(pinSchema.transform((pin) => ({ pin, proofs: {} })))

/** Services read the file at every poll, and parsing a large one would hold up their calls. */
let lastRead = { text: '', data: {} }

function parsed(text: string): Record<string, unknown> {
  if (text !== lastRead.text) lastRead = { text, data: parse(text) ?? {} }
  return lastRead.data
}

/** A file that is not there pins nothing. */
export async function readAnyLock(file: string): Promise<{ lock: Lock; isOld: boolean }> {
  try {
    const data = parsed(await readFile(file, 'utf8'))
    if (typeof data.version === 'number') return { lock: fileSchema.parse(data).upstreams, isOld: false }
    return { lock: firstSchema.parse(data), isOld: Object.keys(data).length > 0 }
  } catch (error) {
    if (Object(error).code === 'ENOENT') return { lock: {}, isOld: false }
    const cause = error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, ' ') : detailOf(error)
    throw new SettingsError(`upstreamLock: cannot read ${file} as a lock file: ${cause.split('\n')[0]}`)
  }
}

export async function readLock(file: string): Promise<Lock> {
  const { lock, isOld } = await readAnyLock(file)
  if (!isOld) return lock
  throw new SettingsError(
    `upstreamLock: ${file} has pins but no proofs. Give each upstream a \`check\` with two sibling projects, or ` +
      '`trust: REASON`. Then run `roomkey upstream accept`, and deploy the file that it writes.',
  )
}

export function asYaml(value: unknown): string {
  return stringify(value, { aliasDuplicateObjects: false, lineWidth: 0 })
}

/** Running services read the file again and again, so it is replaced in one step. */
export async function writeLock(file: string, upstreams: Lock): Promise<void> {
  const draft = `${file}.${process.pid}`
  try {
    await writeFile(
      draft,
      `# Written by \`roomkey upstream accept\`. Commit it.\n${asYaml({ version: VERSION, upstreams })}`,
    )
    await rename(draft, file)
  } catch (error) {
    throw new Error(`Cannot write ${file}. Run this as a user who may write to its folder`, { cause: error })
  }
}
