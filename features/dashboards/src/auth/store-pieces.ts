import type { Db } from '@roomkey/db'
import { cutIntoPieces } from '../pieces.js'
import { piecesOf } from '../pieces-query.js'

interface Dashboard {
  readonly binding: string
  readonly id: string
  readonly content: string | object
  readonly updatedAt: Date
}

/** Replaces a dashboard's pieces, in a transaction that holds its row. */
export async function storePieces(db: Db, { binding, id, content, updatedAt }: Dashboard): Promise<void> {
  const rows = cutIntoPieces(content).map((piece) => ({
    ...piece,
    binding,
    id,
    version: updatedAt,
    content: JSON.stringify(piece.content),
  }))
  await db
    .deleteFrom('dashboardPieces')
    .where((row) => row.and({ binding, id }))
    .execute()
  await db.insertInto('dashboardPieces').values(rows).execute()
}

/** Cuts the dashboards that have no pieces, holding one row at a time. */
export async function storeMissingPieces(db: Db, signal: AbortSignal): Promise<void> {
  for (let after = { binding: '', id: '' }; !signal.aborted; ) {
    const cut = await db.transaction().execute(async (transaction) => {
      const dashboard = await transaction
        .selectFrom('dashboards')
        .selectAll()
        .where((row) => row(row.refTuple('binding', 'id'), '>', row.tuple(after.binding, after.id)))
        .where((row) => row.not(row.exists(piecesOf(row))))
        .orderBy('binding')
        .orderBy('id')
        .limit(1)
        .forUpdate()
        .skipLocked()
        .executeTakeFirst()
      if (dashboard) await storePieces(transaction, dashboard)
      return dashboard
    })
    if (!cut) return
    after = cut
  }
}
