import { projectDeployment } from '../data/project.js'
import { repeat } from '../repeat.js'
import { type Caller, rpcLines, rpcLoad, toolCall } from '../requests.js'
import type { Bench, Measure, Scenario } from '../scenario.js'
import { copyRows } from '../seed.js'
import { callerOf } from '../servers.js'
import { consuming, type Size, survey, times } from '../survey.js'

const OPEN_RUNS = 2000

async function features(bench: Bench, size: Size): Promise<Record<string, Measure>> {
  const { stack, owner, project, connection, call } = await projectDeployment(bench, size, { files: true })
  const { token } = (await stack.admin('POST', `${owner.path}/tokens`, { label: 'Bench' })).body
  const [member, account] = [callerOf(connection), { resource: stack.resources.account, token, title: '' }]
  const by = (caller: Caller) => (name: string, args: object, expect: string) =>
    rpcLoad(
      stack.mcp.url,
      rpcLines([caller], () => toolCall(name, args, expect)),
    )
  const [calling, byToken] = [by(member), by(account)]

  /** A busy server ends a walk early with a cursor, so finding one thing may take several calls. */
  function walking(args: object, found: (page: any) => boolean): Measure {
    const url = stack.mcp.url + new URL(member.resource).pathname
    async function walk(cursor?: string): Promise<unknown> {
      const { data, text } = await connection.call('files', { ...args, cursor }, { url })
      if (data && found(data)) return
      if (!data?.next_cursor) throw new Error(`The walk ended without its find: ${text}`)
      return walk(data.next_cursor)
    }
    return (load) => repeat(load, () => walk())
  }
  const searching = (path: string) =>
    walking({ action: 'search', query: 'needle', path }, ({ matches }) => matches[0]?.text === 'the needle')

  /** Each call is for another run that waits for an answer. */
  function onOpenRuns(args: object, expect: string): Measure {
    const lines = rpcLines(
      times(OPEN_RUNS, () => member),
      (_, n) => toolCall('runs', { ...args, id: `open-${n + 1}` }, expect),
    )
    async function restock(): Promise<void> {
      await stack.sql(`delete from roomkey.runs where name = 'Open'`)
      const asking = { key: 'default', id: `'open-' || n`, name: `'Open'`, question: `'Go on?'`, question_number: '1' }
      await copyRows(stack, 'runs', `id = 'nightly'`, OPEN_RUNS, asking)
    }
    return consuming(restock, rpcLoad(stack.mcp.url, lines))
  }

  const named = { project: `${project.kind}/${project.id}` }
  return {
    list_projects: calling('list_projects', {}, project.title),
    'files list': calling('files', { action: 'list' }, 'app.log'),
    'files list, by glob': walking(
      { action: 'list', path: 'src', glob: 'last.*' },
      ({ entries }) => entries[0]?.path === 'src/zone/last.ts',
    ),
    'files read': calling('files', { action: 'read', path: 'app.log' }, 'request 19 took'),
    'files search, one file': searching('app.log'),
    'files search, a folder': searching('src'),
    'dashboards list': calling('dashboards', { action: 'list' }, 'item-1'),
    'dashboards get': calling('dashboards', { action: 'get', id: 'report' }, 'request 3 took'),
    'runs list': calling('runs', { action: 'list' }, '"run-3"'),
    'runs list, failed': calling('runs', { action: 'list', status: 'failed' }, '"run-1"'),
    'runs list, running': calling('runs', { action: 'list', status: 'running' }, '"nightly"'),
    'runs get': calling('runs', { action: 'get', id: 'run-3' }, '"result":{"n":7}'),
    'runs logs': calling('runs', { action: 'logs', id: 'nightly' }, 'step 9 is done'),
    'runs reply': onOpenRuns({ action: 'reply', answer: 'Yes', wait_seconds: 0 }, '"status":"running"'),
    'runs stop': onOpenRuns({ action: 'stop' }, '"status":"stopped"'),
    'functions list': calling('functions', { action: 'list' }, '"function_1"'),
    'functions get': calling('functions', { action: 'get', id: call.id }, '"result":{"n":7}'),
    'functions call': calling('functions', { action: 'call', name: 'echo', input: { n: 8 } }, '"result":{"n":8}'),
    'personal token: get_project': byToken('get_project', named, project.title),
    'personal token: list_projects': byToken('list_projects', {}, 'workflow/other-1'),
    'personal token: list_accounts': byToken('list_accounts', {}, '"person-1"'),
  }
}

export default {
  description: 'every tool of the project and account connections, on a small project and on a large one.',
  run: (bench) => survey(bench, (size) => features(bench, size)),
} satisfies Scenario
