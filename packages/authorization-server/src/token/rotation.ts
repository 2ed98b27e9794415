import { arrayParameter, batched, type Statement } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import type { RefreshToken } from './refresh-token.js'

/** The generation to hand out, or why there is none. */
export type Outcome = number | 'replayed' | 'ended'

/** A grant as the statement left it. */
interface Rotated {
  readonly id: string
  readonly generation: number
  readonly inGrace: boolean
}

const IDS = arrayParameter(1, 'uuid')
const GENERATIONS = '$2::int[]'
const NOW = '$3::timestamptz'
/** A rotation at this time or later is still in its grace. */
const GRACE_FROM = '$4::timestamptz'

/** Locking in order of id keeps two batches from deadlocking. */
const ASKED = `
  select id, (${GENERATIONS})[array_position($1::uuid[], id)] as generation
  from roomkey.grants where id = any(${IDS}) and ended_at is null
  order by id for no key update`

/** The last test is for a grace of 0, which is over even if a replica with a faster clock wrote `rotated_at`. */
const GRACE_IS_OVER = `g.rotated_at is null or g.rotated_at < ${GRACE_FROM} or ${GRACE_FROM} = ${NOW}`
const IS_DUE = `g.generation = asked.generation and (${GRACE_IS_OVER})`

/** A statement that an outage held up opens its grace when it lands, not when it was sent. */
const LANDED = `greatest(${NOW}, clock_timestamp())`

/** One `UPDATE … CASE`, so a racer that waited for the row's lock sees the winner's generation; a CTE would not. */
const ROTATE: Statement = {
  name: 'rotate',
  text: `
    update roomkey.grants g
    set generation = case when ${IS_DUE} then g.generation + 1 else g.generation end,
        rotated_at = case when ${IS_DUE} then ${LANDED} else g.rotated_at end
    from (${ASKED}) asked
    where g.id = asked.id and g.id = any(${IDS})
    returning g.id, g.generation, g.rotated_at >= ${GRACE_FROM} as "inGrace"`,
}

/** A statement writes a row once, so of one grant's tokens in a batch only the newest can rotate it. */
function newestByGrant(tokens: readonly RefreshToken[]): Map<string, number> {
  const newest = new Map<string, number>()
  for (const { grantId, generation } of tokens) newest.set(grantId, Math.max(generation, newest.get(grantId) ?? 0))
  return newest
}

/** This runs after the update, so a token that has just rotated its grant counts as replaced and in its grace. */
function outcomeOf(token: RefreshToken, grant: Rotated | undefined): Outcome {
  if (!grant) return 'ended'
  const isPresent = token.generation === grant.generation
  const isReplaced = token.generation === grant.generation - 1
  return isPresent || (isReplaced && grant.inGrace) ? grant.generation : 'replayed'
}

/**
 * Real clients refresh in parallel and keep whichever reply comes last. So for a while after a rotation, the new token
 * and the one that it replaced both yield the new token. After that, the old one means theft.
 */
export function rotation({ run, now }: Core, graceMs: number): (token: RefreshToken) => Promise<Outcome> {
  return batched(async (tokens: readonly RefreshToken[]) => {
    const newest = newestByGrant(tokens)
    const time = now()
    const graceFrom = new Date(time.getTime() - graceMs)
    const rows = await run<Rotated>(ROTATE, [[...newest.keys()], [...newest.values()], time, graceFrom])
    const grants = new Map(rows.map((row) => [row.id, row]))
    return tokens.map((token) => outcomeOf(token, grants.get(token.grantId)))
  })
}
