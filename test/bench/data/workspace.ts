import { ALL_SCOPES, makeWorkspace, REPAIR } from '../../kit/workspaces.js'
import type { Bench } from '../scenario.js'
import { copyRows, settle } from '../seed.js'
import { NO_LIMIT, startRoomkey } from '../servers.js'
import { type Size, times } from '../survey.js'

/** `files` is the number in the largest bundle. */
const SIZES = {
  small: { integrations: 2, incidents: 1000, proposals: 10, files: 2, connections: 5 },
  large: { integrations: 50, incidents: 100_000, proposals: 2000, files: 100, connections: 200 },
}

/** A deployment with one workspace. Its incidents are a minute apart, and one in ten has the status 503. */
export async function workspaceDeployment(bench: Bench, size: Size) {
  const { incidents, proposals, files, connections, ...counts } = SIZES[size]
  const { stack } = await startRoomkey(bench, { workspaces: { incidentsPerMinute: NO_LIMIT } })
  const shop = await makeWorkspace(stack)
  const { token } = await shop.issueToken()
  const integrations = ['pay', 'ship', ...times(counts.integrations - 2, (n) => `link-${n}`)]
  for (const id of integrations) {
    await stack.put(`${shop.path}/integrations/${id}`, {
      name: `The ${id} link`,
      provider: 'example',
      environment: 'staging',
    })
    await shop.ingest(token, { integration: id })
  }
  await copyRows(stack, 'incidents', 'true', incidents / integrations.length - 1, {
    id: 'default',
    status: 'case n % 10 when 0 then 503 else status end',
    occurred_at: `occurred_at - n * interval '1 minute'`,
  })
  await stack.sql(
    `insert into roomkey.proposals (incident_id, title, summary, digest, proposed_at, approved_at)
     select id, 'A repair', '', 'seeded', occurred_at, case when random() < 0.9 then now() end
     from roomkey.incidents order by id limit $1`,
    [proposals],
  )
  await stack.sql(`insert into roomkey.proposal_files
    select incident_id, 'src/' || n || '.ts', repeat('fixed()', 300) from roomkey.proposals, generate_series(1, 3) n`)

  const bundle = times(files, (n) => ({
    path: `src/file-${n}.ts`,
    content: times(400, (line) => `fixed(${n}, ${line})\n`).join(''),
  }))
  const repair = { ...REPAIR, files: bundle }
  const undecided = await shop.repaired('pay', { repair, approved: false })
  const repaired = await shop.repaired('pay', { repair })
  const connection = await shop.connect({
    integrations,
    scopes: ALL_SCOPES,
  })
  await copyRows(stack, 'grants', 'true', connections, { id: 'default', created_at: `created_at + interval '1 ms'` })
  await settle(stack)
  return { stack, shop, token, repaired, undecided, connection, incidents }
}
