import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { chmod, mkdir, readFile, realpath } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, isAbsolute, join, sep } from 'node:path'
import { type CredentialStore, memoryStore } from '../client/credentials.js'
import { writePrivate } from '../private-file.js'
import { warn } from '../terminal.js'

/** The XDG specification has a relative path ignored. It would land in the repository. */
function configFolder(): string {
  const named = process.env.XDG_CONFIG_HOME || process.env.APPDATA || ''
  return join(isAbsolute(named) ? named : join(homedir(), '.config'), 'roomkey')
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder))
}

/** One file for each server and repository, since each repository is set up for an environment of its own. */
export async function storedCredentials(url: URL): Promise<CredentialStore> {
  await mkdir(configFolder(), { recursive: true, mode: 0o700 })
  const folder = await realpath(configFolder())
  const repository = repositoryOf(process.cwd())
  if (repository && folder.startsWith(join(repository, sep))) {
    warn(`${folder} is inside this repository, so the sign-in is kept in memory only.`)
    return memoryStore()
  }
  await chmod(folder, 0o700)
  const file = join(folder, `setup-${hash('sha256', `${url.href} ${repository ?? process.cwd()}`).slice(0, 24)}.json`)

  return {
    // A missing or damaged file costs only a new sign-in.
    load: () =>
      readFile(file, 'utf8')
        .then(JSON.parse)
        .then(Object, () => ({})),
    save: (credentials) => writePrivate(file, credentials),
  }
}
