import { found, needed } from '@roomkey/admin-api'
import type { Db } from '@roomkey/db'
import type { Role } from '@roomkey/directory'
import { type Core, endBrokenGrants } from '@roomkey/grants'

export interface MemberKey {
  readonly kind: string
  readonly projectId: string
  readonly accountId: string
}

export interface Member {
  readonly role: Role
  readonly permissions: string[]
}

export function findMember(db: Db, key: MemberKey): Promise<Member | undefined> {
  return db
    .selectFrom('projectMembers')
    .select(['role', 'permissions'])
    .where((row) => row.and(key))
    .executeTakeFirst()
}

/** Shares a project, or changes a share. No grant ends: the live check narrows it to the new role. */
export function share({ db }: Core, key: MemberKey, fields: Partial<Member>): Promise<Member> {
  const { kind, projectId, accountId } = key
  return db.transaction().execute(async (db) => {
    const project = db.selectFrom('projects').select('id').where('kind', '=', kind).where('id', '=', projectId)
    found(await project.forKeyShare().executeTakeFirst(), 'project')
    found(
      await db.selectFrom('accounts').select('id').where('id', '=', accountId).forKeyShare().executeTakeFirst(),
      'account',
    )
    const role = needed(fields.role ?? (await findMember(db, key))?.role, 'role')
    return db
      .insertInto('projectMembers')
      .values({ ...key, ...fields, role })
      .onConflict((existing) =>
        existing.columns(['accountId', 'kind', 'projectId']).doUpdateSet({ accountId, ...fields }),
      )
      .returning(['role', 'permissions'])
      .executeTakeFirstOrThrow()
  })
}

export function unshare(core: Core, key: MemberKey): Promise<void> {
  return core.audit.change(async (change) => {
    found(
      await change.db
        .deleteFrom('projectMembers')
        .where((row) => row.and(key))
        .returning('role')
        .executeTakeFirst(),
      'member',
    )
    await endBrokenGrants(core, change, { accountId: key.accountId, project: { kind: key.kind, id: key.projectId } })
  })
}
