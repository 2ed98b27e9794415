import { reporter } from '../../kit/functions.js'
import type { Bench } from '../scenario.js'
import { copyRows, settle } from '../seed.js'
import { startRoomkey } from '../servers.js'
import { type Size, times } from '../survey.js'
import { publishEcho } from './functions.js'

/** `entries` is the number of dashboards, of functions, and of files in the top folder. */
const SIZES = {
  small: { entries: 10, sources: 10, logLines: 20, runs: 20, projects: 5, members: 5, connections: 5, events: 20 },
  large: {
    entries: 2000,
    sources: 200,
    logLines: 200_000,
    runs: 100_000,
    projects: 5000,
    members: 5000,
    connections: 2000,
    events: 100_000,
  },
}

const logOf = (lines: number) => times(lines, (n) => `request ${n} took ${n % 97} ms\n`).join('')

function filesOf(size: Size): Record<string, string> {
  const { entries, sources, logLines } = SIZES[size]
  return Object.fromEntries([
    ['app.log', `${logOf(logLines)}the needle\n`],
    ...times(entries, (n) => [`item-${n}.md`, `Item ${n}`]),
    ...times(sources, (n) => [`src/part-${n % 10}/file-${n}.ts`, logOf(100)]),
    ['src/zone/last.ts', 'the needle\n'],
  ])
}

/**
 * A deployment with one well-used project, whose owner is an administrator. One of each record is made through the
 * product, and the rest are copies of it. Accounts are `person-N`, and the owner's other projects `other-N`.
 */
export async function projectDeployment(bench: Bench, size: Size, { files = false } = {}) {
  const { entries, logLines, runs, projects, members, connections, events } = SIZES[size]
  const { stack, client } = await startRoomkey(bench, { connections: { account: true } })
  const owner = await stack.account({ id: 'owner', admin: true })
  const project = await stack.project({ kind: 'workflow', id: 'main', owner, files: files ? filesOf(size) : {} })
  const connection = await stack.connect({ account: owner, resource: project.use, client })
  const endpoint = await publishEcho(bench, stack, project)
  await stack.put(`${project.path}/dashboards/short`, { title: 'Short', content: logOf(20) })
  await stack.put(`${project.path}/dashboards/report`, { title: 'Report', content: logOf(Math.min(logLines, 20_000)) })
  const { data: call } = await connection.call('functions', { action: 'call', name: 'echo', input: { n: 7 } })
  const run = await stack.put(`${project.path}/runs/nightly`, { name: 'Nightly', silenceSeconds: 86_400 })
  await reporter(run).log('step 0 is done')

  const copy = copyRows.bind(null, stack)
  const older = (column: string) => `${column} - n * interval '1 second'`
  await copy('dashboards', `id = 'short'`, entries, { id: `'item-' || n` })
  await copy('functions', 'true', entries, { name: `'function_' || n` })
  await copy('run_logs', 'true', Math.min(logLines, 10_000) - 1, { line: 'n + 1', text: `'step ' || n || ' is done'` })
  await copy('runs', `name = 'echo'`, runs, {
    key: 'default',
    id: `'run-' || n`,
    name: `'function_' || n % ${entries} + 1`,
    created_at: older('created_at'),
    account_id: `'person-' || n % ${members} + 1`,
    status: `case n % 5000 when 1 then 'failed' else status end`,
  })
  await copy('accounts', 'true', members, { id: `'person-' || n`, email: `n || '@example.com'`, admin: 'false' })
  await copy('projects', 'true', projects, { id: `'other-' || n`, folder: `'other-' || n` })
  await copy('project_members', 'true', projects, { project_id: `'other-' || n` })
  await copy('project_members', `project_id = 'main'`, members, { account_id: `'person-' || n`, role: `'member'` })
  await copy('grants', 'true', connections, { id: 'default', created_at: older('created_at') })
  await copy('audit', `event = 'called'`, events, { id: 'default' })
  await settle(stack)
  return { stack, owner, project, connection, endpoint, call, run, members, projects }
}
