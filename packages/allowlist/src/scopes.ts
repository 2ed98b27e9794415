import { z } from 'zod'

export interface Scope {
  readonly name: string
  /** What consent says that it allows. */
  readonly text: string
  /** `use` needs a Use resource and a role above viewer. */
  readonly access: 'view' | 'use'
  /** Exists only for kinds with run controls. */
  readonly runControls?: boolean
  /** Never advertised and never ticked: the client must ask for it, and the person must tick it. */
  readonly optIn?: boolean
}

/** Not a power but a duration: with it, a grant has a refresh token. */
export const OFFLINE_ACCESS = 'offline_access'

export const PROJECT_SCOPES: readonly Scope[] = [
  { name: 'project:read', access: 'view', text: 'See the project’s name and kind' },
  { name: 'files:read', access: 'view', text: 'List, read and search its files' },
  { name: 'dashboards:read', access: 'view', text: 'Read its dashboards' },
  { name: 'runs:read', access: 'view', runControls: true, text: 'See its runs and their logs' },
  { name: 'runs:control', access: 'use', runControls: true, text: 'Stop its runs and answer their questions' },
  { name: 'functions:call', access: 'use', text: 'Run its published functions as you' },
]

export const WORKSPACE_SCOPES: readonly Scope[] = [
  { name: 'workspace:read', access: 'view', text: 'See the workspace’s name and the integrations that you tick' },
  { name: 'incidents:read', access: 'view', text: 'Read those integrations’ incidents, with all values removed' },
  { name: 'repairs:read', access: 'view', text: 'Read their replay results and repair proposals' },
  { name: 'repairs:export', access: 'view', optIn: true, text: 'Download the files of approved repairs' },
]

export const SETUP_SCOPES: readonly Scope[] = [
  {
    name: 'setup',
    access: 'use',
    text: 'See its integrations and propose more. Nothing is created until you approve the plan',
  },
]

const RESERVED = [...PROJECT_SCOPES, ...WORKSPACE_SCOPES, ...SETUP_SCOPES].map(({ name }) => name)

/** The host's own project scopes, by name. */
export const hostScopesSchema = z
  .record(
    z
      .string()
      .regex(/^[a-z][a-z0-9_-]*:[a-z0-9_:-]+$/, 'name a scope like tickets:read')
      .refine((name) => !RESERVED.includes(name), 'this scope is built in; choose another name'),
    z.strictObject({
      text: z.string().trim().min(1).describe('What consent says that the scope allows.'),
      access: z
        .string()
        .trim()
        .toLowerCase()
        .pipe(z.enum(['view', 'use']))
        .describe('`view` or `use`.'),
    }),
  )
  .prefault({})
  .transform((scopes): Scope[] => Object.entries(scopes).map(([name, scope]) => ({ name, ...scope })))
  .describe('The host’s own project scopes, by name.')
