import type { Tables } from '@roomkey/db'
import type { ExpressionBuilder, SelectQueryBuilder } from 'kysely'

type Pieces = SelectQueryBuilder<
  Tables & { piece: Tables['dashboardPieces'] },
  'dashboards' | 'piece',
  { start: number }
>

/** The pieces of a dashboard as it is now. One that Roomkey 0.1.0 wrote or changed has none until it is cut. */
export function piecesOf(dashboard: ExpressionBuilder<Tables, 'dashboards'>): Pieces {
  return dashboard
    .selectFrom('dashboardPieces as piece')
    .whereRef('piece.binding', '=', 'dashboards.binding')
    .whereRef('piece.id', '=', 'dashboards.id')
    .whereRef('piece.version', '=', 'dashboards.updatedAt')
    .select('piece.start')
}
