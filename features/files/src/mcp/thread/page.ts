import { type Gap, Gaps } from './gaps.js'
import type { Work } from './work.js'

const CALL_MS = 1000

/** A small piece of work: where to resume in order to do it again, and what it found, if anything. */
export interface Step<Row, Position> {
  readonly position: Position
  readonly row?: Row | undefined
  readonly gap?: Gap | undefined
}

/** An `undefined` step lets the thread turn to other work. It has no position, so no page can end there. */
export type Steps<Row, Position> = Generator<Step<Row, Position> | undefined, void, undefined>

export interface Page<Row, Position> {
  readonly rows: Row[]
  readonly next?: Position
  readonly note?: string
}

/** Works until the page is full or the call's time is up. */
export function* fillPage<Row, Position>(steps: Steps<Row, Position>, limit: number): Work<Page<Row, Position>> {
  const rows: Row[] = []
  const gaps = new Gaps()
  // Set by the first step, so that every call gets further than the one before, however slow the disk.
  let ends: number | undefined
  for (const step of steps) {
    if (step) {
      const { position, row, gap } = step
      ends ??= performance.now() + CALL_MS
      if (row ? rows.length === limit : performance.now() > ends) return { rows, next: position, ...gaps.toNote() }
      if (row) rows.push(row)
      if (gap) gaps.add(gap)
    }
    yield
  }
  return { rows, ...gaps.toNote() }
}
