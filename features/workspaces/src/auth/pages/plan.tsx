import { sameSecret } from '@roomkey/db'
import { conflict } from '@roomkey/http'
import {
  Badge,
  Card,
  displayText,
  Facts,
  formOf,
  Heading,
  MODE_NAMES,
  NotDone,
  Notice,
  nameOf,
  PageError,
  Time,
  type Visitor,
  type Web,
} from '@roomkey/web'
import type { VNode } from 'preact'
import { type PlanState, planPath } from '../../setup/plan.js'
import { decidePlan, type ReviewedPlan, reviewPlan } from '../plans.js'
import { approves, DecisionForm } from './decision-form.js'

const AGAIN = 'Nothing was created. Ask your coding agent to preview the setup again.'
const CHANGED =
  'Nothing was done: the steps, or the name of the workspace or environment, changed. Review the plan again.'
const NOTICES: Record<PlanState, VNode | undefined> = {
  pending: undefined,
  applied: <Notice tone="good">This plan has been applied. You can go back to your coding agent.</Notice>,
  declined: <Notice tone="plain">You declined this plan. Nothing was created.</Notice>,
  superseded: <Notice tone="warn">A newer preview replaced this plan. Open the newer link instead.</Notice>,
  expired: <Notice tone="warn">This plan has expired. {AGAIN}</Notice>,
  stale: <Notice tone="warn">The environment, or your access to it, changed after the preview. {AGAIN}</Notice>,
}

function Steps({ plan, place, state }: ReviewedPlan): VNode {
  const environment = place?.environments[0]
  return (
    <>
      <Facts
        of={{
          Workspace: place && displayText(place.name),
          Environment: environment && `${displayText(environment.name)} (${MODE_NAMES[environment.mode]})`,
          Expires: state === 'pending' && <Time value={plan.expiresAt} />,
        }}
      />
      <ul class="rows">
        {plan.steps.map(({ action, id, name, provider }) => (
          <li>
            <div>
              <h2>{name}</h2>
              <small>{`${provider} · ${displayText(id, 200)}`}</small>
            </div>
            <div class="actions">{action === 'create' ? <Badge tone="good">Create</Badge> : <Badge>Reuse</Badge>}</div>
          </li>
        ))}
      </ul>
    </>
  )
}

/** For a plan that is gone and for another account's alike. `notFound` would advise asking an owner, who cannot help. */
function notYours(visitor: Visitor): PageError {
  const advice =
    `A plan opens only for the account that connected the coding agent, and you are signed in as ${displayText(visitor.account.email ?? '') || nameOf(visitor.account)}. ` +
    'Open this link with that account, or ask your agent to preview the setup again. A plan is kept for a day.'
  return new PageError(404, 'This plan cannot be loaded', advice, visitor)
}

/** Only the person whose connection previewed a plan can see it, or decide on it. */
export function planPage({ pages, send, requireVisitor }: Web): void {
  const core = pages.roomkey
  pages.route<{ Params: { id: string } }>({
    method: ['GET', 'POST'],
    url: planPath(':id'),
    async handler(request, reply) {
      const visitor = await requireVisitor(request, reply, { authorizing: true })
      const signature = ({ plan, place }: ReviewedPlan): string =>
        visitor.sign('plan', plan.id, plan.steps, place?.name, place?.environments)
      async function read(): Promise<ReviewedPlan> {
        const reviewed = await reviewPlan(core, core, visitor.account.id, request.params.id)
        if (!reviewed) throw notYours(visitor)
        return reviewed
      }

      const posted = request.method === 'POST'
      const form = posted ? formOf(request) : (visitor.interrupted ?? visitor.refused)?.form
      const decision = form && (approves(form) ? 'applied' : 'declined')
      if (posted && decision) {
        const isShown = (reviewed: ReviewedPlan): boolean => sameSecret(form.get('review') ?? '', signature(reviewed))
        const { plan } = await read()
        await visitor.attempt(async () => {
          if (!(await decidePlan(core, plan, decision, isShown))) throw conflict(`The plan was not ${decision}.`)
        })
        return reply.redirect(core.url(planPath(plan.id)), 303)
      }

      const reviewed = await read()
      const pending = reviewed.state === 'pending'
      // The address can be opened again, after the same decision has gone through.
      const refused = reviewed.state === decision ? undefined : visitor.refused
      const title = pending ? 'Apply this setup plan?' : 'Setup plan'
      const body = (
        <>
          <Heading title={title}>
            {pending && 'Your coding agent proposed these integrations. Nothing is created until you approve.'}
          </Heading>
          {refused && <Notice>{pending ? CHANGED : refused.message}</Notice>}
          {visitor.interrupted && pending && (
            <NotDone what={`Not ${decision}`} rest="review the plan, and decide again" />
          )}
          {NOTICES[reviewed.state]}
          <Card>
            <Steps {...reviewed} />
            {pending && <DecisionForm visitor={visitor} review={signature(reviewed)} approve="Approve and apply" />}
          </Card>
        </>
      )
      return send(reply, { title, visitor, body, status: refused?.status })
    },
  })
}
