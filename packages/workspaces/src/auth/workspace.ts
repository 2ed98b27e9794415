import { found } from '@roomkey/admin-api'
import { runWithin } from '@roomkey/db'
import { accountIdSchema, type LiveDirectory, type Membership, type Workspace } from '@roomkey/directory'
import type { Change, Core } from '@roomkey/grants'
import { sql } from 'kysely'

export interface Joined {
  readonly workspace: Workspace
  readonly membership: Membership
}

export interface WorkspaceChange extends Change {
  /** The directory as this transaction sees it. */
  readonly directory: LiveDirectory
}

/** A host's own workspace ids are as free as its account ids. */
export const workspaceIdSchema = accountIdSchema

/** `undefined` alike for a workspace that does not exist and for one that the account is not in. */
export async function joinedWorkspace(
  directory: LiveDirectory,
  account: string,
  id: string,
): Promise<Joined | undefined> {
  if (!workspaceIdSchema.safeParse(id).success) return undefined
  const { workspace, membership } = await directory.workspace({ account, id })
  return workspace && membership ? { workspace, membership } : undefined
}

export async function joinedWorkspaces({ directory }: Core, account: string): Promise<Joined[]> {
  const ids = await directory.listWorkspaces(account)
  const joined = await Promise.all(ids.map((id) => joinedWorkspace(directory, account, id)))
  return joined
    .filter((each) => each !== undefined)
    .sort((one, other) => one.workspace.name.localeCompare(other.workspace.name))
}

/** For the host and its collectors, who ask as nobody. */
export async function readWorkspace(directory: LiveDirectory, id: string): Promise<Workspace | null> {
  return (await directory.workspace({ account: '', id })).workspace
}

export async function requireWorkspace(directory: LiveDirectory, id: string): Promise<Workspace> {
  return found(await readWorkspace(directory, id), 'workspace')
}

/**
 * A transaction in which a workspace holds still. Those that `edit` it take turns; those that `rely` on it run side by
 * side. The lock is advisory because those queue fairly, so a stream of incidents cannot starve an edit.
 */
export function inWorkspace<Result>(
  core: Core,
  id: string,
  purpose: 'edit' | 'rely',
  work: (change: WorkspaceChange) => Promise<Result>,
): Promise<Result> {
  const lock = sql.raw(purpose === 'edit' ? 'pg_advisory_xact_lock' : 'pg_advisory_xact_lock_shared')
  return core.audit.change(async (change) => {
    await sql`select ${lock}(hashtextextended(${`roomkey workspace ${id}`}, 0))`.execute(change.db)
    return work({ ...change, directory: core.directory.within(runWithin(change.db)) })
  })
}
