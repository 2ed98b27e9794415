import { randomBytes } from 'node:crypto'
import type { Db } from '@roomkey/db'
import { LIVE_COLUMNS, type LiveGrant, later } from '@roomkey/grants'
import { ID_PATTERN } from '@roomkey/resource'
import { z } from 'zod'
import type { Integration } from '../evidence/sources.js'

const PLAN_MS = 10 * 60_000
export const MOST_STEPS = 50
export const PLAN_STATES = ['pending', 'applied', 'declined', 'superseded', 'expired', 'stale'] as const
export type PlanState = (typeof PLAN_STATES)[number]

const tidy = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim()

/** Short enough, and plain enough, for the page to show every character of it. */
const label = z
  .string()
  .overwrite(tidy)
  .min(1)
  .max(100)
  .refine((text) => !/\p{C}/u.test(text), 'give printable text')

export const wishSchema = z.strictObject({
  name: label.describe('What people call it, such as "Checkout payments".'),
  provider: label.describe('The outside service, such as "stripe".'),
})
type Wish = z.output<typeof wishSchema>

const stepSchema = z.discriminatedUnion('action', [
  wishSchema.extend({ action: z.literal('create'), id: z.string().regex(ID_PATTERN) }),
  wishSchema.extend({ action: z.literal('reuse'), id: z.string(), revision: z.string() }),
])
export type Step = z.output<typeof stepSchema>

export interface Plan {
  readonly id: string
  readonly steps: readonly Step[]
  readonly expiresAt: Date
  readonly decision: 'applied' | 'declined' | null
  readonly superseded: boolean
  /** The connection that proposed it, which says whose it is and where it applies. */
  readonly grant: LiveGrant
}

export const planPath = (id: string): string => `/workspaces/setup/plans/${id}`

/** Two wishes with one key mean the same integration. */
export function keyOf({ name, provider }: Wish): string {
  return JSON.stringify([name, provider].map((text) => tidy(text).toLowerCase()))
}

function matchOf(wish: Wish, existing: readonly Integration[]): Integration | undefined {
  return existing.find((each) => keyOf(each) === keyOf(wish))
}

/** A new id has a random part, so it cannot collide with, or tell of, an integration in another environment. */
export function stepFor(wish: Wish, existing: readonly Integration[]): Step {
  const match = matchOf(wish, existing)
  if (match) return { ...wish, action: 'reuse', id: match.id, revision: match.revision }
  const words = wish.name.toLowerCase().match(/[a-z0-9]+/g) ?? []
  return { ...wish, action: 'create', id: [...words.slice(0, 4), randomBytes(5).toString('hex')].join('-') }
}

export async function findPlan(db: Db, id: string, accountId: string): Promise<Plan | undefined> {
  if (!z.guid().safeParse(id).success) return undefined
  const row = await db
    .selectFrom('setupPlans as plan')
    .innerJoin('grants', 'grants.id', 'plan.grantId')
    .select(LIVE_COLUMNS.map((column) => `grants.${column}` as const))
    .select(['plan.id as planId', 'plan.steps', 'plan.decision', 'plan.createdAt as plannedAt'])
    .select(({ exists, selectFrom }) => [
      exists(
        selectFrom('setupPlans as later')
          .whereRef('later.grantId', '=', 'plan.grantId')
          .whereRef('later.position', '>', 'plan.position'),
      ).as('superseded'),
    ])
    .where('plan.id', '=', id)
    .where('grants.accountId', '=', accountId)
    .where('grants.type', '=', 'setup')
    .executeTakeFirst()
  if (!row) return undefined
  const { planId, steps, decision, plannedAt, superseded, ...grant } = row
  // apps/mcp wrote the steps, and apps/auth does not take its word for their form.
  const parsed = z.array(stepSchema).max(MOST_STEPS).parse(steps)
  const expiresAt = later(plannedAt, PLAN_MS)
  return { id: planId, steps: parsed, expiresAt, decision, superseded: Boolean(superseded), grant }
}

/** `existing` holds the environment's integrations as of now, or nothing if the plan's connection no longer reaches it. */
export function stateOf(plan: Plan, existing: readonly Integration[] | undefined, now: Date): PlanState {
  if (plan.decision) return plan.decision
  if (plan.superseded) return 'superseded'
  if (plan.expiresAt <= now) return 'expired'
  if (!existing || plan.grant.endedAt) return 'stale'
  const holds = (step: Step): boolean =>
    step.action === 'create'
      ? !matchOf(step, existing)
      : existing.some((each) => each.id === step.id && each.revision === step.revision && keyOf(each) === keyOf(step))
  return plan.steps.every(holds) ? 'pending' : 'stale'
}
