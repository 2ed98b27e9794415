import { fileURLToPath } from 'node:url'
import type { Stack } from '../dev/running-stack.js'
import { describeError, warn } from '../terminal.js'
import { seedAccounts } from './accounts.js'
import { adminClient } from './admin.js'
import type { Demo } from './demo.js'
import { reconnectFunctions, seedFunctions } from './functions.js'
import { startHost } from './host/server.js'
import { seedProjects } from './projects.js'
import { seedWorkspace } from './workspace.js'

/** The settings of `roomkey dev`, unless the person gives their own. */
export const DEMO_CONFIG = fileURLToPath(new URL('./options.js', import.meta.url))

/** In order. Each runs once for each data folder, so what the person removes stays removed. */
const PARTS = [
  { name: 'accounts', add: seedAccounts, needs: [] },
  { name: 'projects', add: seedProjects, needs: [] },
  { name: 'functions', add: seedFunctions, needs: ['functions', 'dashboards'] },
  { name: 'workspace', add: seedWorkspace, needs: ['workspaces'] },
]

/** A refusal only warns, since the person's own settings may leave no place for a part. */
async function seed(demo: Demo, { folder, features }: Stack): Promise<void> {
  for (const { name, add, needs } of PARTS) {
    if (folder.state.seeded.includes(name) || !needs.every((feature) => features.includes(feature))) continue
    try {
      await add(demo)
    } catch (error) {
      return warn(`The demo stops short of its ${name}: ${describeError(error)}`)
    }
    await folder.remember({ seeded: [...folder.state.seeded, name] })
  }
}

/** Starts the demo's host and adds whatever data is still missing. Its stop goes onto `undo`. */
export async function startDemo(stack: Stack, undo: (() => Promise<void>)[]): Promise<void> {
  const { folder, kinds } = stack
  const url = stack.url + stack.prefix
  const { filesRoot, secrets } = folder
  const admin = adminClient(url, secrets.adminToken)
  const host = await startHost({ filesRoot, admin })
  undo.push(host.close)
  const demo = { url, filesRoot, secrets, kinds, admin, host }
  await reconnectFunctions(demo)
  await seed(demo, stack)
}
