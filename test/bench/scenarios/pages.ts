import type { Account, Stack } from '../../kit/index.js'
import { ratio } from '../compare.js'
import { projectDeployment } from '../data/project.js'
import { workspaceDeployment } from '../data/workspace.js'
import { httpLoad } from '../requests.js'
import type { Bench, Measure, Scenario } from '../scenario.js'
import { type Size, survey } from '../survey.js'

async function visitor(stack: Stack, account: Account) {
  const headers = [`Cookie: ${await stack.browser(account).cookies.getCookieString(stack.url)}`, `Origin: ${stack.url}`]
  const open = (address: string, expect: string) =>
    httpLoad(stack.auth.url, expect, [{ target: `GET ${address.replace(stack.url, '')}`, headers }])
  return { headers, open }
}

async function projectPages(bench: Bench, size: Size): Promise<Record<string, Measure>> {
  const { stack, owner, project, connection } = await projectDeployment(bench, size)
  const { headers, open } = await visitor(stack, owner)
  const { fields } = (await stack.browser(owner).open(project.path)).form('[name=email]')
  const form = { ...fields, email: '1@example.com', role: 'member' }
  return {
    'sign-in': httpLoad(stack.auth.url, 'name="password"', [{ target: 'GET /sign-in' }]),
    consent: open((await stack.flow(project.view)).authorizeUrl(), project.title),
    'my projects': open('/', 'other-1'),
    connections: open('/connections', connection.grantId),
    project: open(project.path, connection.grantId),
    'project activity': open(`${project.path}/activity`, 'functions call echo'),
    'project sharing, posted': httpLoad(stack.auth.url, 'done=shared', [
      { target: `POST ${project.path}`, form, headers },
    ]),
  }
}

async function workspacePages(bench: Bench, size: Size): Promise<Record<string, Measure>> {
  const { stack, shop, repaired, undecided } = await workspaceDeployment(bench, size)
  const { open } = await visitor(stack, shop.owner)
  const setup = await stack.connect(shop.settingUp())
  const { plan } = (await setup.call('preview_setup', { integrations: [{ name: 'Checkout', provider: 'example' }] }))
    .data
  return {
    'workspace consent': open((await stack.flow(stack.resources.workspace)).authorizeUrl(), shop.name),
    workspaces: open('/workspaces', shop.name),
    workspace: open(shop.settings, 'Repair proposals'),
    'workspace activity': open(`${shop.path}/activity`, 'Approved'),
    'decided repair': open(repaired.url, 'fixed(0, 399)'),
    'undecided repair': open(undecided.url, 'Your decision'),
    'undecided repair, every file': open(`${undecided.url}?file=all`, 'Approve this repair'),
    'setup plan': open(plan.approval_url, 'Checkout'),
  }
}

/** Adds to the summary the workspace and repair pages' rates on large data over their rates on small data. */
function addRatios({ summary, connections }: Bench): void {
  for (const [name, small] of Object.entries(summary.figures)) {
    const [, page, count = connections[0]] = /^(.+), small(?:@(\d+))?$/.exec(name) ?? []
    if (!page || !/^(workspace$|(un)?decided repair)/.test(page)) continue
    const large = summary.figures[name.replace(', small', ', large')]
    summary.figure(`${page}, large over small`, Number(count), ratio(large, small))
  }
}

export default {
  description: 'the pages, as the owner of a small and of a large project or workspace sees them.',
  async run(bench) {
    await survey(bench, (size) => projectPages(bench, size))
    await survey(bench, (size) => workspacePages(bench, size))
    addRatios(bench)
  },
} satisfies Scenario
