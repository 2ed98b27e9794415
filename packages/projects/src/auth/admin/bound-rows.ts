import { found, requireProject } from '@roomkey/admin-api'
import { projectBinding } from '@roomkey/binding'
import type { Db } from '@roomkey/db'
import { type Core, conflict } from '@roomkey/grants'
import type { ProjectRef } from '@roomkey/resource'

/** The columns that tie one of Roomkey's own rows to a project. */
export interface Bound {
  readonly binding: string
  readonly kind: string
  readonly projectId: string
}

/** Finds the project in the directory, whichever that is. No account asks, so only the project's facts count. */
export async function boundTo(core: Core, { kind, id }: ProjectRef): Promise<Bound> {
  const rules = found(core.settings.kinds.get(kind), 'project')
  const binding = projectBinding(await requireProject(core, { kind, id }), rules)
  if (binding) return { binding, kind, projectId: id }
  throw conflict(`Give this project its ${rules.bindCreator ? 'createdAt and createdBy' : 'createdAt'} first.`)
}

/** Deletes the dashboards, functions and runs of every project that has had this id. */
export async function deleteBoundRows(db: Db, { kind, id }: ProjectRef): Promise<void> {
  for (const table of ['dashboards', 'functions', 'runs'] as const) {
    await db.deleteFrom(table).where('kind', '=', kind).where('projectId', '=', id).execute()
  }
}
