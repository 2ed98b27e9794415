import { type AdminRoutes, checkWritable, deleteRoute, found } from '@roomkey/admin-api'
import type { Db } from '@roomkey/db'
import { endBrokenGrants } from '@roomkey/grants'
import type { z } from 'zod'
import { editWorkspace, type WorkspaceChange } from '../workspace.js'

/** One kind of record in Roomkey's own directory of workspaces. */
export interface WorkspaceRecord<Key extends { workspaceId: string }, Fields, Row> {
  readonly noun: string
  readonly path: string
  readonly params: z.ZodType<Key>
  readonly body: z.ZodType<Fields>
  readonly row: z.ZodType<Row>
  find(db: Db, key: Key): Promise<Row | undefined>
  save(change: WorkspaceChange, key: Key, fields: Fields, before: Row | undefined): Promise<unknown>
  remove(db: Db, key: Key): Promise<unknown>
}

/** GET, PUT and DELETE. Each write ends the grants that it breaks, in its own transaction. */
export function recordRoutes<Key extends { workspaceId: string }, Fields, Row>(
  admin: AdminRoutes,
  { noun, path, find, save, remove, ...schemas }: WorkspaceRecord<Key, Fields, Row>,
): void {
  const core = admin.roomkey
  const { params, body, row }: Record<'params' | 'body' | 'row', z.ZodType> = schemas
  const response = { 200: row }
  const onRequest = async (): Promise<void> => checkWritable(core, 'workspaces')
  const read = async (db: Db, key: Key): Promise<Row> => found(await find(db, key), noun)

  function edit<Result>({ workspaceId }: Key, work: (change: WorkspaceChange) => Promise<Result>): Promise<Result> {
    return editWorkspace(core, workspaceId, async (change) => {
      const result = await work(change)
      await endBrokenGrants(core, change, { workspaceId })
      return result
    })
  }

  admin.get(path, { onRequest, schema: { summary: `Get the ${noun}`, params, response } }, (request) =>
    read(core.db, request.params as Key),
  )
  admin.put(
    path,
    { onRequest, schema: { summary: `Create or update the ${noun}`, params, body, response } },
    (request) => {
      const key = request.params as Key
      return edit(key, async (change) => {
        await save(change, key, request.body as Fields, await find(change.db, key))
        return read(change.db, key)
      })
    },
  )
  deleteRoute(admin, path, { onRequest, summary: `Delete the ${noun}`, params: schemas.params }, async (key) => {
    await edit(key, ({ db }) => read(db, key).then(() => remove(db, key)))
  })
}
