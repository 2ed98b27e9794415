import type { Db } from '@roomkey/db'
import { cutIntoPieces, type Piece } from '../pieces.js'
import { piecesOf } from '../pieces-query.js'

export interface Found {
  readonly title: string
  readonly updatedAt: Date
  /** Missing if no piece starts there. */
  readonly piece: Omit<Piece, 'start'> | undefined
}

/** Fetches one piece and none of the rest, unless the dashboard has not been cut yet. */
export async function findPiece(db: Db, binding: string, id: string, start: number): Promise<Found | undefined> {
  const row = await db
    .selectFrom('dashboards')
    .leftJoinLateral(
      (dashboard) =>
        piecesOf(dashboard)
          .select(['piece.next', 'piece.format', 'piece.content'])
          .where('piece.start', '=', start)
          .as('found'),
      (join) => join.onTrue(),
    )
    .select(['title', 'updatedAt', 'found.next', 'found.format', 'found.content'])
    .select((row) =>
      row
        .case()
        .when(row.not(row.exists(piecesOf(row))))
        .then(row.ref('dashboards.content'))
        .end()
        .as('uncut'),
    )
    .where((row) => row.and({ binding, id }))
    .executeTakeFirst()
  if (!row) return undefined

  const { title, updatedAt, next, format, content, uncut } = row
  if (uncut !== null) return { title, updatedAt, piece: cutIntoPieces(uncut).find((piece) => piece.start === start) }
  return { title, updatedAt, piece: format && content !== null ? { next, format, content } : undefined }
}
