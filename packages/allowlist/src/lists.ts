import picomatch from 'picomatch'
import { z } from 'zod'

export const BUILT_IN_ALLOWLIST: readonly string[] = [
  ...['get_project', 'list_projects', 'files', 'dashboards', 'runs', 'functions'],
  ...['get_workspace_overview', 'list_integrations', 'get_integration', 'list_incidents', 'get_incident'],
  ...['get_incident_replay', 'get_repair_proposal', 'get_approved_repair_bundle'],
  ...['preview_setup', 'get_setup_status', 'list_accounts'],
]

const DENIED_SUBJECTS = [
  ...['chat', 'chats', 'settings', 'builder', 'admin', 'administration'],
  ...['list_accounts', 'account_inventory', 'knowledge_base', 'kb', 'vault', 'agent_bridge'],
  ...['code_execution', 'execute_code', 'run_code', 'exec', 'shell'],
]

/** Denies each subject as a whole word of a name: `vault_read`, `org:admin` and `tasks.exec`, but not `vaulted`. */
export const DEFAULT_DENYLIST: readonly string[] = [
  ...DENIED_SUBJECTS.map((subject) => `{,*_,*:,*.}${subject}{,_*,:*,.*}`),
  ...['accounts:*', 'code:exec*'],
]

/** Says whether a name is denied: a tool, `tool.action`, a function or a scope. */
export type Denylist = (name: string) => boolean

/** Entries may hold `*`. Letter case, and `-` for `_`, make no difference. */
export function denylist(entries: readonly string[]): Denylist {
  const spell = (name: string): string => name.toLowerCase().replaceAll('-', '_')
  const matches = picomatch(entries.map(spell), { nonegate: true })
  return (name) => matches(spell(name))
}

const entries = z.array(z.string().trim().min(1)).default([])

export const toolListsSchema = z
  .strictObject({
    allow: entries.describe('The host’s own tools to offer, each as `tool` or `tool.action`.'),
    deny: entries.describe('Tools, `tool.action`s, functions and scopes to withhold, built-in ones too. `*` matches.'),
  })
  .prefault({})
