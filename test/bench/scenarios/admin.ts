import type { Stack } from '../../kit/index.js'
import { REPAIR } from '../../kit/workspaces.js'
import { projectDeployment } from '../data/project.js'
import { workspaceDeployment } from '../data/workspace.js'
import { httpLoad } from '../requests.js'
import type { Bench, Measure, Scenario } from '../scenario.js'
import { copyRows } from '../seed.js'
import { consuming, type Size, survey, times } from '../survey.js'

/** Writes go to this many records, where they can, so that no connection waits for another's row. */
const RECORDS = 1000

function adminOf({ auth, adminToken }: Stack) {
  const headers = [`Authorization: Bearer ${adminToken}`]
  return (method: string, paths: string | string[], expect: string, body?: object | ((index: number) => object)) =>
    httpLoad(
      auth.url,
      expect,
      [paths].flat().map((path, n) => ({
        target: `${method} /admin/v1${path}`,
        json: typeof body === 'function' ? body(n) : body,
        headers,
      })),
    )
}

const many = (prefix: string) => times(RECORDS, (n) => `${prefix}${n + 1}`)

async function projectRoutes(bench: Bench, size: Size): Promise<Record<string, Measure>> {
  const { stack, owner, project, connection, endpoint, members } = await projectDeployment(bench, size)
  const admin = adminOf(stack)
  const { path } = project
  const search = `kind=${project.kind}&project=${project.id}`
  const people = times(members, (n) => `person-${n + 1}`)

  const spare = '00000000-0000-4000-8000-'
  const spares = times(RECORDS, (n) => `/connections/${spare}${String(n + 1).padStart(12, '0')}`)
  async function restockConnections(): Promise<void> {
    await stack.sql(`delete from roomkey.grants where id::text like '${spare}%'`)
    await copyRows(stack, 'grants', `id = '${connection.grantId}'`, RECORDS, {
      id: `('${spare}' || lpad(n::text, 12, '0'))::uuid`,
    })
  }
  const holders = times(50, () => people.slice(0, 20).map((id) => `/accounts/${id}/tokens`)).flat()

  return {
    'GET an account’s projects': admin('GET', `${owner.path}/projects`, 'other-1'),
    'GET members': admin('GET', `${path}/members`, 'person-1'),
    'GET setup': admin('GET', `${path}/setup`, project.view),
    'GET connections': admin('GET', `/connections?${search}`, connection.grantId),
    'GET audit': admin('GET', `/audit?${search}`, connection.grantId),
    'PUT account': admin('PUT', many('/accounts/added-'), 'Added', { name: 'Added' }),
    'PUT project': admin('PUT', many('/projects/work/added-'), 'Added', { title: 'Added' }),
    'PUT project, with connections': admin('PUT', path, 'Renamed', { title: 'Renamed' }),
    'PUT member': admin(
      'PUT',
      people.map((id) => `${path}/members/${id}`),
      'viewer',
      { role: 'viewer' },
    ),
    'PUT dashboard': admin('PUT', many(`${path}/dashboards/item-`), 'All is well', {
      title: 'State',
      content: 'All is well',
    }),
    'PUT function': admin('PUT', many(`${path}/functions/function_`), endpoint, {
      description: 'Echoes.',
      url: endpoint,
    }),
    'PUT run': admin('PUT', many(`${path}/runs/import-`), 'succeeded', { name: 'Import', status: 'succeeded' }),
    'POST personal token': consuming(
      () => stack.sql('delete from roomkey.grants where token_hash is not null'),
      admin('POST', holders, '"token":', { label: 'Bench' }),
    ),
    'DELETE connection': consuming(restockConnections, admin('DELETE', spares, '')),
  }
}

async function workspaceRoutes(bench: Bench, size: Size): Promise<Record<string, Measure>> {
  const { stack, shop, repaired } = await workspaceDeployment(bench, size)
  const admin = adminOf(stack)
  const open = await stack.sql(`select id from roomkey.incidents where repair = 'none' limit ${RECORDS}`)
  const parts = (part: string) => open.map(({ id }) => `${shop.path}/incidents/${id}/${part}`)
  const proposal = { ...REPAIR, title: 'A new repair' }
  const replay = { outcome: 'fixed', request: { method: 'POST', url: '/v1/charges' }, response: { status: 201 } }
  return {
    'GET incidents': admin('GET', `${shop.path}/incidents`, repaired.id),
    'PUT integration, unchanged': admin('PUT', `${shop.path}/integrations/pay`, 'The pay link', {
      name: 'The pay link',
    }),
    'PUT integration, renamed, that no grant ticks': admin(
      'PUT',
      times(RECORDS, () => `${shop.path}/integrations/pay-live`),
      'Renamed',
      (n) => ({ name: `Renamed ${n}` }),
    ),
    'PUT replay': admin('PUT', parts('replay'), 'fixed', replay),
    'PUT proposal': consuming(
      () => stack.sql('delete from roomkey.proposals where title = $1', [proposal.title]),
      admin('PUT', parts('proposal'), 'fixed()', proposal),
    ),
  }
}

export default {
  description: 'the admin API’s reads and writes, on a small and on a large project or workspace.',
  async run(bench) {
    await survey(bench, (size) => projectRoutes(bench, size))
    await survey(bench, (size) => workspaceRoutes(bench, size))
  },
} satisfies Scenario
