import { arrayParameter, batched, type Statement } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import type { RefreshToken } from './refresh-token.js'

/** The generation to hand out, or why there is none. */
export type Rotate = (token: RefreshToken) => Promise<number | 'replayed' | 'ended'>

const ROTATES = 'g.generation = asked.generation and (g.rotated_at is null or g.rotated_at <= $4 or $3 = $4)'

/**
 * One `UPDATE … CASE`, so a racer that waited for the row's lock sees the winner's generation; a CTE would not.
 * Rows are locked in order, so batches cannot deadlock. A statement that an outage held up opens its grace when it lands.
 */
const ROTATE: Statement = {
  name: 'rotate',
  text: `
    update roomkey.grants g
    set generation = case when ${ROTATES} then g.generation + 1 else g.generation end,
        rotated_at = case when ${ROTATES} then greatest($3::timestamptz, clock_timestamp()) else g.rotated_at end
    from (
      select id, ($2::int[])[array_position($1::uuid[], id)] as generation from roomkey.grants
      where id = any(${arrayParameter(1, 'uuid')}) and ended_at is null order by id for no key update
    ) asked
    where g.id = asked.id and g.id = any(${arrayParameter(1, 'uuid')})
    returning g.id, g.generation, g.rotated_at >= $3::timestamptz or ($4::timestamptz < $3 and g.rotated_at > $4) as "inGrace"`,
}

/**
 * Real clients refresh in parallel and keep whichever reply comes last. So for a while after a rotation, the new token
 * and the one that it replaced both yield the new token. After that, the old one means theft.
 */
export function rotation({ run, now }: Core, graceMs: number): Rotate {
  return batched(async (tokens: readonly RefreshToken[]) => {
    const newest = new Map<string, number>()
    for (const { grantId, generation } of tokens) newest.set(grantId, Math.max(generation, newest.get(grantId) ?? 0))
    const time = now()
    const values = [[...newest.keys()], [...newest.values()], time, new Date(time.getTime() - graceMs)]
    const rows = await run<{ id: string; generation: number; inGrace: boolean }>(ROTATE, values)
    const states = new Map(rows.map((row) => [row.id, row]))

    return tokens.map(({ grantId, generation }) => {
      const state = states.get(grantId)
      if (!state) return 'ended'
      const behind = state.generation - generation
      return behind === 0 || (behind === 1 && state.inGrace) ? state.generation : 'replayed'
    })
  })
}
