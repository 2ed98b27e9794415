import type { Feature } from '@roomkey/grants'
import { sql } from 'kysely'
import type { z } from 'zod'
import { migrations } from './migrations.js'
import type { runsSettings } from './settings.js'
import type {} from './tables.js'
import { TASK_DAYS } from './tasks/retention.js'
import { VARIABLES } from './variables.js'

/** Lets a client call the host's endpoints through a durable queue, and follow a project's runs. */
export const functions: Feature<z.input<typeof runsSettings>> = {
  name: 'functions',
  scopes: [
    { name: 'runs:read', access: 'view', runControls: true, text: 'See its runs, with their results and logs' },
    { name: 'runs:control', access: 'use', runControls: true, text: 'Stop its runs and answer their questions' },
    { name: 'functions:call', access: 'use', text: 'Run its published functions as you' },
  ],
  tools: ['runs', 'functions'],
  sections: ['runs'],
  variables: VARIABLES,
  migrations,
  rowsOf: { project: ['functions', 'runs', 'taskRuns'] },
  expiries: [
    {
      table: 'runs',
      days: 30,
      setting: { name: 'runDays', about: 'How long a run and its log are kept after it ends.' },
      olderThan: (time) => sql`ended_at <= ${time}`,
    },
    { table: 'task_runs', days: TASK_DAYS, olderThan: (time) => sql`updated_at <= ${time}` },
  ],
  auth: () => import('./auth/index.js'),
  mcp: () => import('./mcp/index.js'),
}
