import { adminClient } from '../../apps/cli/src/demo/admin.js'
import { startHost } from '../../apps/cli/src/demo/host/server.js'

const { PUBLIC_URL, ROOMKEY_ADMIN_TOKEN, ROOMKEY_FILES_ROOT } = process.env
const projects = process.argv.slice(2)
if (!PUBLIC_URL || !ROOMKEY_ADMIN_TOKEN || !ROOMKEY_FILES_ROOT || projects.length === 0) {
  console.error('Set PUBLIC_URL, ROOMKEY_ADMIN_TOKEN and ROOMKEY_FILES_ROOT, and name each project as kind/id.')
  process.exit(1)
}

const admin = adminClient(new URL(PUBLIC_URL).origin, ROOMKEY_ADMIN_TOKEN)
const host = await startHost({ filesRoot: ROOMKEY_FILES_ROOT, admin })
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, host.close)
try {
  for (const project of projects) await host.publish(`/projects/${project}`)
  console.log('The functions are published. Ctrl-C stops their host.')
} catch (error) {
  console.error((error as Error).message)
  process.exit(1)
}
