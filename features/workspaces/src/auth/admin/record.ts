import { type AdminRoutes, actorOf, checkWritable, deleteRoute, found } from '@roomkey/admin-api'
import type { Db } from '@roomkey/db'
import { type Actor, type Change, endBrokenInWorkspace, type GrantFilter } from '@roomkey/grants'
import type { z } from 'zod'
import { editWorkspace, requireWorkspace, type WorkspaceChange } from '../workspace.js'
import { deleteEvidence, type EvidenceOwner, thinOutEvidence } from './forget-evidence.js'

/** One kind of record in Roomkey's own directory of workspaces. */
export interface WorkspaceRecord<Key extends { workspaceId: string }, Fields, Row> {
  readonly noun: string
  readonly path: string
  readonly params: z.ZodType<Key>
  readonly body: z.ZodType<Fields>
  readonly row: z.ZodType<Row>
  find(db: Db, key: Key): Promise<Row | undefined>
  save(change: WorkspaceChange, key: Key, fields: Fields, before: Row | undefined): Promise<unknown>
  remove(change: WorkspaceChange, key: Key): Promise<unknown>
  /** The fields whose change can break a grant. */
  readonly bound: readonly (keyof Row)[]
  /** Which of the workspace's grants depend on it, if not all. */
  dependants?(key: Key): GrantFilter
  /** The evidence that is deleted with it. */
  evidence?(key: Key): EvidenceOwner
}

/** GET, PUT and DELETE. Each write ends the grants that it breaks. */
export function recordRoutes<Key extends { workspaceId: string }, Fields, Row>(
  admin: AdminRoutes,
  { noun, path, find, save, remove, bound, dependants, evidence, ...schemas }: WorkspaceRecord<Key, Fields, Row>,
): void {
  const core = admin.roomkey
  const { params, body, row }: Record<'params' | 'body' | 'row', z.ZodType> = schemas
  const response = { 200: row }
  const onRequest = async (): Promise<void> => checkWritable(core, 'workspaces')
  const read = async (db: Db, key: Key): Promise<Row> => found(await find(db, key), noun)

  const edit = <Result>(key: Key, actor: Actor, work: (change: WorkspaceChange) => Promise<Result>): Promise<Result> =>
    editWorkspace(core, key.workspaceId, (change) =>
      work({ ...change, audit: (event) => change.audit({ ...event, actor }) }),
    )

  function endBroken(change: Change, key: Key, actor: Actor): Promise<void> {
    const filter = { ...dependants?.(key), workspaceId: key.workspaceId }
    return endBrokenInWorkspace(core, change, filter, { actor, written: filter.integrationId })
  }

  admin.get(path, { onRequest, schema: { summary: `Get the ${noun}`, params, response } }, (request) =>
    read(core.db, request.params as Key),
  )
  admin.put(
    path,
    { onRequest, schema: { summary: `Create or update the ${noun}`, params, body, response } },
    (request) => {
      const [key, actor] = [request.params as Key, actorOf(request)]
      return edit(key, actor, async (change) => {
        const before = await find(change.db, key)
        await save(change, key, request.body as Fields, before)
        const after = await read(change.db, key)
        if (before && bound.some((field) => before[field] !== after[field])) await endBroken(change, key, actor)
        return after
      })
    },
  )
  deleteRoute(admin, path, { onRequest, summary: `Delete the ${noun}`, params: schemas.params }, async (key, actor) => {
    const owner = evidence?.(key)
    if (owner && (await find(core.db, key))) await thinOutEvidence(core, owner, actor)
    await edit(key, actor, async (change) => {
      await read(change.db, key)
      if (owner) {
        const workspace = await requireWorkspace(change.directory, key.workspaceId)
        await deleteEvidence(change, { owner, workspace, actor })
      }
      await remove(change, key)
      await endBroken(change, key, actor)
    })
  })
}
