import type { Json, OfProject } from '@roomkey/db'
import type { Piece } from './pieces.js'

declare module '@roomkey/db' {
  interface Tables {
    dashboards: OfProject & { id: string; title: string; content: Json<string | object>; updatedAt: Date }
    dashboardPieces: Omit<Piece, 'content'> & {
      binding: string
      id: string
      /** The dashboard's `updatedAt` when it was cut. */
      version: Date
      content: Json<Piece['content']>
    }
  }
}
