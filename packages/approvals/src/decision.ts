import { type Core, later } from '@roomkey/grants'
import type { Visitor } from '@roomkey/web'
import type { Approval } from './read.js'

/** How long a call may run after its approval, and how long a denial answers for the same call. */
const DECISION_MS = 10 * 60_000

/** The first decision stands. */
export function recordDecision(
  core: Core,
  visitor: Visitor,
  approval: Approval,
  decision: 'approve' | 'deny',
): Promise<void> {
  const { id, grantId, terms, kind, binding, tool, action } = approval
  const event = decision === 'approve' ? 'approved' : 'denied'
  const now = core.now()
  return core.audit.change(
    async ({ db, audit }) => {
      await visitor.holdSignIn(db)
      const { numUpdatedRows } = await db
        .updateTable('approvals')
        .set({
          decision,
          expiresAt: later(now, DECISION_MS),
          ...(decision === 'deny' && { arguments: null }),
        })
        .where('id', '=', id)
        .where('decision', 'is', null)
        .where('expiresAt', '>', now)
        .executeTakeFirstOrThrow()
      const call = { tool, action, outcome: event }
      if (numUpdatedRows > 0)
        audit({ event, grantId, terms, binding: kind ? binding : undefined, reason: 'call', call })
    },
    { type: 'account', id: visitor.account.id },
  )
}
