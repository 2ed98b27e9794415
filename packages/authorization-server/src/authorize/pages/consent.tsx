import type { CoreSettings } from '@roomkey/grants'
import type { Access } from '@roomkey/resource'
import { Checkbox, displayText, Form, Notice, type Page, Time } from '@roomkey/web'
import type { ComponentChildren } from 'preact'
import type { Consent } from '../consent.js'
import type { Box, Offer } from '../offer.js'
import { clientName, destinationOf, SignedInAs } from './parties.js'

export type Subject =
  | {
      readonly type: 'project'
      readonly id: string
      readonly title: string
      readonly kind: string
      readonly access: Access
    }
  | { readonly type: 'workspace' | 'setup'; readonly name: string; readonly mode: 'test' | 'live' }
  | { readonly type: 'account' }

interface Review {
  readonly settings: CoreSettings
  readonly subject: Subject
  readonly offer: Offer
  readonly review: string
  readonly controls: ComponentChildren
  readonly details: ComponentChildren
  readonly problem: { readonly status: number; readonly text: string } | undefined
  readonly keepTicks: boolean
}

function describe(subject: Subject, { kinds }: CoreSettings): string {
  if (subject.type === 'account') return 'every project that you can reach, now or later'
  if (subject.type !== 'project') return `${displayText(subject.name)} (${subject.mode === 'live' ? 'Live' : 'Test'})`
  return `${displayText(subject.title)} (${kinds.get(subject.kind)?.label} ${subject.id}, ${subject.access === 'use' ? 'Use' : 'View'})`
}

const deny = (
  <button type="submit" name="decision" value="deny" formNoValidate>
    Deny
  </button>
)

export function pickingPage({ request, visitor, here }: Consent, controls: ComponentChildren): Page {
  const title = `Choose what ${clientName(request)} may see`
  return {
    title,
    body: (
      <>
        <Form token={visitor.formToken}>
          <h1>{title}</h1>
          {controls}
          {deny}
        </Form>
        <SignedInAs visitor={visitor} here={here} />
      </>
    ),
  }
}

export function consentPage({ request, visitor, form, here }: Consent, shown: Review): Page {
  const { offer, problem, keepTicks } = shown
  const title = `Connect ${clientName(request)}?`
  const ticked = (box: Box): boolean => (keepTicks ? form.getAll('scope').includes(box.name) : box.ticked)
  return {
    title,
    status: problem?.status ?? 200,
    body: (
      <>
        <Form token={visitor.formToken}>
          <h1>{title}</h1>
          {problem && <Notice>{problem.text}</Notice>}
          <p>{request.client.vouchedBy ?? 'Unverified: the client chose this name itself.'}</p>
          <p>It asks for {describe(shown.subject, shown.settings)}.</p>
          <p>You will be sent to {destinationOf(request)}.</p>
          {shown.controls}
          {shown.details}
          <fieldset>
            <legend>It can</legend>
            {offer.scopes.map((box) => (
              <Checkbox name="scope" value={box.name} checked={ticked(box)}>
                {box.text}
              </Checkbox>
            ))}
          </fieldset>
          {offer.stayConnected && (
            <Checkbox name="scope" value={offer.stayConnected.name} checked={ticked(offer.stayConnected)}>
              Stay connected. {offer.stayConnected.text}
            </Checkbox>
          )}
          {offer.earlier.map(({ id, createdAt }) => (
            <Checkbox name="end" value={id} checked={keepTicks && form.getAll('end').includes(id)}>
              End the connection that you approved on <Time value={createdAt} />
            </Checkbox>
          ))}
          <input type="hidden" name="review" value={shown.review} />
          <button type="submit" name="decision" value="approve" class="primary">
            Approve
          </button>
          {deny}
        </Form>
        <SignedInAs visitor={visitor} here={here} />
      </>
    ),
  }
}
