import { writeFile } from 'node:fs/promises'
import { HANDOFF } from '../../kit/host-login.js'
import { hostSchema } from '../../kit/host-schema.js'
import { startStack } from '../../kit/index.js'
import { race, rateRatio } from '../compare.js'
import { getProject, rpcLines, underLoad } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { seedGrants } from '../seed.js'
import { ENV, NO_LIMIT, startPeer } from '../servers.js'

const PEOPLE = 50_000

/** Person n is an editor in organisation n, which has project n. The built-in directory gets the same facts. */
const FILL = `
  insert into users (name, email) select 'User', n || '@example.com' from generate_series(2, ${PEOPLE}) n;
  insert into projects (org_id, name) select n, 'Project ' || n from generate_series(2, ${PEOPLE}) n;
  insert into org_members (org_id, user_id, role) select n, n, 'editor' from generate_series(2, ${PEOPLE}) n;
  insert into roomkey.accounts (id, name, email, since) select id, name, email, since from roomkey_accounts;
  insert into roomkey.projects (kind, id, title, created_at) select kind, id, title, created_at from roomkey_projects;
  insert into roomkey.project_members (kind, project_id, account_id, role, since)
    select kind, project_id, account_id, role, since from roomkey_memberships;
  analyze`

export default {
  description: `The same get_project calls through each kind of directory, among ${PEOPLE} people and projects.`,
  async run(bench) {
    const base = { kinds: { project: { label: 'Project' } }, limits: { callsPerMinute: NO_LIMIT } }
    const stack = await startStack(bench, {
      config: { ...base, signIn: { handoff: HANDOFF }, directory: { views: {} } },
      env: ENV,
      prepare: ({ url }) => hostSchema(bench, url),
    })
    await stack.sql(FILL)

    const ids = Array.from({ length: bench.grants }, (_, index) => String(index + 2))
    const callers = await (await seedGrants(stack, 'project', ids))(bench.grants)

    async function mcpWith(directory: object, entry?: string): Promise<string> {
      await writeFile(stack.configFile, JSON.stringify({ ...base, directory }))
      return (await stack.replica('mcp', {}, entry)).url
    }
    const url = await startPeer(bench, stack, 'directory-endpoint', stack.secrets)
    const servers = {
      'SQL views': stack.mcp.url,
      'built in': await mcpWith({}),
      'HTTP endpoint over the views': await mcpWith({ http: { url } }),
      'object, from memory': await mcpWith({}, 'test/bench/peers/directory-object.js'),
    }
    const contenders = underLoad(servers, rpcLines(callers, getProject))
    await race(bench, 'Directory', contenders, rateRatio('viewsToBuiltIn'))
  },
} satisfies Scenario
