import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { z } from 'zod'
import { writePrivate } from '../private-file.js'
import { lockFolder } from './lock.js'

const secretsSchema = z.object({
  secret: z.string(),
  outboundSecret: z.string(),
  adminToken: z.string(),
  ownerPassword: z.string(),
  memberPassword: z.string(),
})
export type Secrets = z.output<typeof secretsSchema>

const stateSchema = z.object({
  /** Tokens name the URL, so the port must outlast a restart. */
  port: z.int().optional(),
  /** The parts of the demo that have been added. */
  seeded: z.array(z.string()),
})
export type State = z.output<typeof stateSchema>

const ENTRIES = ['.gitignore', 'secrets.json', 'state.json', 'lock', 'postgres', 'files', 'auth.log', 'mcp.log']
/** Lists our own entries, not `*`, since the folder may hold the person's files too. */
const GITIGNORE = `# Written by roomkey dev\n${ENTRIES.map((entry) => `/${entry}*\n`).join('')}`

export interface DataFolder {
  readonly path: string
  readonly filesRoot: string
  readonly secrets: Secrets
  readonly state: State
  remember(change: Partial<State>): Promise<void>
  release(): Promise<void>
}

/** Opens what `roomkey dev` keeps between runs, making it on the first, and locks it. */
export async function openDataFolder(dir: string): Promise<DataFolder> {
  const path = resolve(dir)
  await adopt(path)
  const release = await lockFolder(path)
  try {
    const filesRoot = join(path, 'files')
    await mkdir(filesRoot, { recursive: true })
    const secrets = await readOrCreate(join(path, 'secrets.json'), secretsSchema, newSecrets())
    const state = await readOrCreate(join(path, 'state.json'), stateSchema, { seeded: [] })
    const remember = (change: Partial<State>): Promise<void> =>
      writePrivate(join(path, 'state.json'), Object.assign(state, change))
    return { path, filesRoot, secrets, state, remember, release }
  } catch (error) {
    await release()
    throw error
  }
}

async function adopt(path: string): Promise<void> {
  await mkdir(path, { recursive: true, mode: 0o700 }).catch((cause) => {
    throw new Error(`${path} cannot be used as the data folder`, { cause })
  })
  const gitignore = join(path, '.gitignore')
  const ours =
    existsSync(join(path, 'secrets.json')) || (await readFile(gitignore, 'utf8').catch(() => '')) === GITIGNORE
  const clash = ENTRIES.find((entry) => existsSync(join(path, entry)))
  if (clash && !ours) throw new Error(`${path} already has a ${clash} of its own. Pass a new folder as --data-dir.`)
  if (!existsSync(gitignore)) await writeFile(gitignore, GITIGNORE)
}

function newSecrets(): Secrets {
  // Hex, so that a double click selects all of it.
  const random = (bytes: number): string => randomBytes(bytes).toString('hex')
  return {
    secret: random(32),
    outboundSecret: random(32),
    adminToken: random(32),
    ownerPassword: random(10),
    memberPassword: random(10),
  }
}

async function readOrCreate<T>(path: string, schema: z.ZodType<T>, initial: T): Promise<T> {
  if (!existsSync(path)) await writePrivate(path, initial)
  const text = await readFile(path, 'utf8')
  try {
    return schema.parse(JSON.parse(text.trim()))
  } catch {
    throw new Error(`${path} is damaged. Restore it, or delete the data folder to start afresh.`)
  }
}
