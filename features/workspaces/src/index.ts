import type { Feature } from '@roomkey/grants'
import { sql } from 'kysely'
import type { z } from 'zod'
import { builtInWorkspaces } from './directory.js'
import { migrations } from './migrations.js'
import type { workspacesSettings } from './settings.js'
import type {} from './tables.js'

/** Workspace and setup connections: integrations, their redacted incidents, and repairs. */
export const workspaces: Feature<z.input<typeof workspacesSettings>> = {
  name: 'workspaces',
  connections: ['workspace', 'setup'],
  scopes: [
    {
      type: 'workspace',
      name: 'workspace:read',
      access: 'view',
      text: 'See the workspace’s name and the integrations that you tick',
    },
    {
      type: 'workspace',
      name: 'incidents:read',
      access: 'view',
      text: 'Read those integrations’ incidents, with all values removed',
    },
    { type: 'workspace', name: 'repairs:read', access: 'view', text: 'Read their replay results and repair proposals' },
    {
      type: 'workspace',
      name: 'repairs:export',
      access: 'view',
      optIn: true,
      text: 'Download the files of approved repairs',
    },
    {
      type: 'setup',
      name: 'setup',
      access: 'use',
      text: 'See its integrations and propose more. Nothing is created until you approve the plan',
    },
  ],
  tools: [
    'get_workspace_overview',
    'list_integrations',
    'get_integration',
    'list_incidents',
    'get_incident',
    'get_incident_replay',
    'get_repair_proposal',
    'get_approved_repair_bundle',
    'preview_setup',
    'get_setup_status',
  ],
  sections: ['workspaces'],
  migrations,
  rowsOf: { account: ['workspaceMembers'] },
  expiries: [
    { table: 'setup_plans', days: 1, olderThan: (time) => sql`created_at <= ${time}` },
    {
      table: 'incidents',
      days: 90,
      setting: { name: 'incidentDays', about: 'How long an incident is kept, unless it has an approved repair.' },
      olderThan: (time) => sql`received_at <= ${time} and not exists (
        select from roomkey.proposals where incident_id = incidents.id and approved_at is not null)`,
    },
  ],
  menu: { path: '/workspaces', text: 'Workspaces' },
  directory: builtInWorkspaces,
  workspacePage: (id) => `/workspaces/${encodeURIComponent(id)}/settings/mcp`,
  setupListing: async () => (await import('./mcp/setup-declarations.js')).setupListing(),
  auth: () => import('./auth/index.js'),
  mcp: () => import('./mcp/index.js'),
}
