import type { Run, Statement } from '@roomkey/db'

/** As docs/directory.md lists them. */
const COLUMNS = {
  accounts: {
    id: 'text',
    name: 'text',
    email: 'text',
    disabled: 'bool',
    admin: 'bool',
    kinds: 'text[]',
    since: 'text',
  },
  projects: {
    ...{ kind: 'text', id: 'text', title: 'text', created_at: 'timestamptz', created_by: 'text' },
    ...{ folder: 'text', attributes: 'jsonb' },
  },
  memberships: {
    account_id: 'text',
    kind: 'text',
    project_id: 'text',
    role: 'text',
    permissions: 'text[]',
    since: 'text',
  },
}
type View = keyof typeof COLUMNS

/** A domain counts as the type that it is over. */
const TYPES: Statement = {
  name: 'directory-column-types',
  text: `
    select attname as name, format_type(coalesce(nullif(typbasetype, 0), atttypid), null) as type
    from pg_attribute join pg_type t on t.oid = atttypid where attrelid = to_regclass($1) and attnum > 0`,
}

/** One name for the types that compare alike and give the same JSON. */
function familyOf(type: string): string {
  return type
    .replace(/^(character varying|(\w+\.)?citext)/, 'text')
    .replace(/^boolean$/, 'bool')
    .replace(/^json$/, 'jsonb')
    .replace('timestamp with time zone', 'timestamptz')
}

function fixFor(type: string, wanted: string): string {
  // A plain cast would follow each session's time zone, and a changed creation time ends every grant.
  if (wanted === 'timestamptz' && type.startsWith('timestamp')) return `name its zone, as in "at time zone 'UTC'"`
  return `make it ${wanted}`
}

/** A column of the wrong type would pass the start and then fail every request, so each is named now. */
export async function columnProblems(run: Run, views: Record<View, string>): Promise<string[]> {
  const problems: string[] = []
  for (const [view, columns] of Object.entries(COLUMNS)) {
    const relation = views[view as View]
    const found = await run<{ name: string; type: string }>(TYPES, [relation])
    if (found.length === 0) problems.push(`there is no view ${relation}`)
    for (const [column, wanted] of found.length > 0 ? Object.entries(columns) : []) {
      const type = found.find(({ name }) => name === column)?.type
      if (!type) problems.push(`${relation} has no column ${column}; add it as ${wanted}`)
      else if (familyOf(type) !== wanted) problems.push(`${relation}.${column} is ${type}; ${fixFor(type, wanted)}`)
    }
  }
  return problems
}
