import type { Stack } from '../dev/stack.js'
import { describeError, warn } from '../terminal.js'
import { seedAccounts } from './accounts.js'
import type { Demo } from './demo.js'
import { seedProjects } from './projects.js'

/** In order. Each runs once for each data folder, so what the person removes stays removed. */
const PARTS: Record<string, (demo: Demo) => Promise<void>> = {
  accounts: seedAccounts,
  projects: seedProjects,
}

/** A refusal only warns: with a host's own directory, for one, there is nowhere to put demo accounts. */
export async function seedDemo({ url, folder, kinds }: Stack): Promise<void> {
  const { filesRoot, secrets } = folder

  async function admin(method: string, path: string, body: object): Promise<unknown> {
    const response = await fetch(`${url}/admin/v1${path}`, {
      method,
      headers: { authorization: `Bearer ${secrets.adminToken}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
    const text = await response.text()
    if (!response.ok) throw new Error(`${method} /admin/v1${path} answered ${response.status} ${text}`)
    return text ? JSON.parse(text) : undefined
  }

  for (const [name, seed] of Object.entries(PARTS)) {
    if (folder.state.seeded.includes(name)) continue
    try {
      await seed({ url, filesRoot, secrets, kinds, admin })
    } catch (error) {
      return warn(`The demo stops short of its ${name}: ${describeError(error)}`)
    }
    await folder.remember({ seeded: [...folder.state.seeded, name] })
  }
}
