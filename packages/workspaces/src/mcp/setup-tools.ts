import { MODES } from '@roomkey/directory'
import type { Core } from '@roomkey/grants'
import { defineTool, type Tool, ToolError, type WorkspaceContext } from '@roomkey/tools'
import { z } from 'zod'
import { findPlan, keyOf, MOST_STEPS, PLAN_STATES, planPath, stateOf, stepFor, wishSchema } from '../setup/plan.js'
import { reached } from './scope.js'

const MOST_PLANS = 50

const named = z.object({ id: z.string(), name: z.string() })
const integration = named.extend({ provider: z.string() })
const target = z.object({ workspace: named, environment: named.extend({ mode: z.enum(MODES) }) })
const planSchema = z.object({
  id: z.string(),
  state: z.enum(PLAN_STATES).describe('After `superseded`, `expired` or `stale`, preview again.'),
  steps: z.array(integration.extend({ action: z.enum(['create', 'reuse']) })),
  approval_url: z.string().describe('Show this to the person. Only they can approve, in their browser.'),
  expires_at: z.string(),
})

function targetOf({ workspace: { id, name, mode, environments } }: WorkspaceContext): z.output<typeof target> {
  const environment = reached(environments[0], 'environment')
  return { workspace: { id, name }, environment: { id: environment.id, name: environment.name, mode } }
}

export function setupTools(core: Core): Tool[] {
  const { db } = core

  /** A plan outlives its connection's token, so any of the person's connections to the same environment can read it. */
  async function report(
    id: string,
    { account, binding, workspace }: WorkspaceContext,
  ): Promise<z.output<typeof planSchema>> {
    const found = await findPlan(db, id, account.id)
    const plan = reached(found?.grant.binding === binding ? found : undefined, 'plan')
    return {
      id: plan.id,
      state: stateOf(plan, workspace.integrations, core.now()),
      steps: plan.steps.map(({ action, id, name, provider }) => ({ action, id, name, provider })),
      approval_url: core.url(planPath(plan.id)),
      expires_at: plan.expiresAt.toISOString(),
    }
  }

  const plansOf = ({ grantId }: WorkspaceContext): Promise<{ id: string }[]> =>
    db.selectFrom('setupPlans').select('id').where('grantId', '=', grantId).orderBy('position', 'desc').execute()

  return [
    defineTool({
      type: 'setup',
      name: 'preview_setup',
      title: 'Preview a setup',
      description:
        'Proposes integrations for the connected environment, and says of each whether it would be created or reused. ' +
        'It creates nothing: give the person the `approval_url`, then ask `get_setup_status`. ' +
        'A new preview replaces the one before. Never send credentials.',
      scope: 'setup',
      destructive: false,
      input: {
        integrations: z
          .array(wishSchema)
          .min(1)
          .max(MOST_STEPS)
          .refine((wishes) => new Set(wishes.map(keyOf)).size === wishes.length, 'name each integration once'),
      },
      output: { ...target.shape, plan: planSchema },
      async run({ integrations }, context) {
        const steps = integrations.map((wish) => stepFor(wish, context.workspace.integrations))
        if (!core.directory.writable.workspaces && steps.some(({ action }) => action === 'create')) {
          throw new ToolError('conflict', 'This product keeps its own integrations. Create them there.')
        }
        if ((await plansOf(context)).length >= MOST_PLANS) {
          throw new ToolError('too_large', `A connection can preview ${MOST_PLANS} plans. Connect again for more.`)
        }
        const { id } = await db
          .insertInto('setupPlans')
          .values({ grantId: context.grantId, steps: JSON.stringify(steps), createdAt: core.now() })
          .returning('id')
          .executeTakeFirstOrThrow()
        return { ...targetOf(context), plan: await report(id, context) }
      },
    }),
    defineTool({
      type: 'setup',
      name: 'get_setup_status',
      title: 'Get the setup’s status',
      description:
        'Says which environment is connected, which integrations it has, and what became of a plan. Call it first.',
      scope: 'setup',
      writes: false,
      input: { id: z.string().trim().optional().describe('A plan’s id. By default, this connection’s latest.') },
      output: { ...target.shape, integrations: z.array(integration), plan: planSchema.optional() },
      async run(args, context) {
        const id = args.id || (await plansOf(context))[0]?.id
        return {
          ...targetOf(context),
          integrations: context.workspace.integrations.map(({ id, name, provider }) => ({ id, name, provider })),
          ...(id && { plan: await report(id, context) }),
        }
      },
    }),
  ]
}
