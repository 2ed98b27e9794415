import { join } from 'node:path'
import { MEMBER, OWNER } from '../demo/accounts.js'
import { demoProjects } from '../demo/projects.js'
import { columns } from '../terminal.js'
import type { Stack } from './running-stack.js'

/** What a person needs to make a first connection. */
export function banner(stack: Stack): string {
  const { url, urls, prefix, folder, kinds } = stack
  const example = { type: 'project', kind: [...kinds.keys()][0] ?? '', id: 'ID', access: 'view' } as const
  return [
    `\nRoomkey is running at ${url}${prefix}`,
    ...(folder.state.seeded.includes('projects')
      ? demoSections(stack)
      : [`A project’s URL is like ${urls.urlOf(example)}`]),
    `Data and logs are in ${folder.path}\nThe admin token is in ${join(folder.path, 'secrets.json')}`,
    'Ctrl-C stops everything.',
  ].join('\n\n')
}

function demoSections({ urls, folder: { secrets }, kinds }: Stack): string[] {
  const projects = demoProjects(kinds).map(({ kind, id, title }) => [
    title,
    urls.urlOf({ type: 'project', kind, id, access: 'view' }),
  ])
  const first = projects[0]?.[1]
  return [
    `Sign in as\n${columns([
      [OWNER.email, secrets.ownerPassword, 'owns the projects'],
      [MEMBER.email, secrets.memberPassword, 'has them shared'],
    ])}`,
    `Project URLs (end one in /use to run things too)\n${columns(projects)}`,
    `Paste one into an MCP client\n${columns([
      ['Claude Code', `claude mcp add --transport http roomkey ${first}`],
      ['mcp.json', JSON.stringify({ mcpServers: { roomkey: { type: 'http', url: first } } })],
      ['No client', `${ownCommand()} connect ${first}`],
    ])}`,
  ]
}

/** In a clone, `pnpm start` runs this, and npx would find no installed `roomkey`. */
function ownCommand(): string {
  return process.env.npm_package_name === 'roomkey' ? 'node dist/apps/cli/src/main.js' : 'npx roomkey'
}
