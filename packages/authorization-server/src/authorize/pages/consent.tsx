import { type CoreSettings, policyOf, projectNoun } from '@roomkey/grants'
import { Checkbox, displayText, Facts, Form, Heading, MODE_NAMES, Notice, nameOf, type Page, Time } from '@roomkey/web'
import type { ComponentChildren, VNode } from 'preact'
import type { Consent } from '../consent.js'
import type { Box, Offer } from '../offer.js'
import { wasReviewed } from '../review.js'
import { clientName, destinationOf, SignedInAs, Who } from './parties.js'
import { canAct, type Subject, subjectFact } from './subject.js'

export interface Problem {
  readonly status: number
  readonly text: string
}

interface Showing {
  readonly settings: CoreSettings
  readonly subject: Subject
  readonly viewer: boolean
  readonly tenantReadsOnly: boolean
  readonly offer: Offer
  readonly review: string
  readonly controls: ComponentChildren
  readonly details: ComponentChildren
  readonly startsWith: readonly string[] | undefined
  readonly problem: Problem | undefined
}

const deny = (
  <button type="submit" name="decision" value="deny" formNoValidate>
    Deny
  </button>
)

/** RFC 8628 §5.4 */
const onAnotherDevice = (
  <Notice tone="warn">
    This connects whichever device shows that code, wherever it is. Approve only if you started this yourself and the
    codes match. If somebody sent you the code or the link, choose Deny: they would get your access.
  </Notice>
)

const wholeAccount = (noun: string): VNode => (
  <Notice tone="warn">
    It will reach every {noun} that you can reach, now or later, and follows your account’s powers: if you are or become
    an administrator, it can also list all accounts. Where one {noun} is enough, connect with its own URL.
  </Notice>
)

function whyOnlyReads({ viewer, tenantReadsOnly }: Showing): string {
  if (tenantReadsOnly) return 'your organization allows clients no more.'
  return viewer ? 'you are a viewer.' : 'the client asked for no more, or no more is on offer to you.'
}

const onlyReads = (shown: Showing): VNode => (
  <Notice tone="warn">This is the Use URL, but the connection will only read: {whyOnlyReads(shown)}</Notice>
)

/** A box that the person unticked stays unticked. An opt-in box that they ticked is cleared if they pick another target. */
function isTicked({ visitor, form }: Consent, startsWith: Showing['startsWith'], box: Box): boolean {
  if (!wasReviewed(visitor, form)) return startsWith?.includes(box.name) ?? box.ticked
  return form.getAll('scope').includes(box.name) && (box.ticked || form.get('decision') === 'approve')
}

export function approvedPage({ request }: Consent): Page {
  const title = `${clientName(request)} is connected`
  return { title, body: <Heading title={title}>You approved it a moment ago. You can close this page.</Heading> }
}

export function pickingPage({ request, visitor, form, here }: Consent, controls: ComponentChildren): Page {
  const title = `Choose what ${clientName(request)} may see`
  return {
    title,
    body: (
      <>
        <Heading title={title}>You review the details next. Nothing is approved yet.</Heading>
        <Form token={visitor.formToken}>
          {controls}
          {['review', 'scope'].flatMap((name) =>
            form.getAll(name).map((value) => <input type="hidden" name={name} value={value} />),
          )}
          {deny}
        </Form>
        <SignedInAs visitor={visitor} here={here} />
      </>
    ),
  }
}

export function consentPage(consent: Consent, shown: Showing): Page {
  const { request, visitor, form, here } = consent
  const { subject, settings, offer, problem } = shown
  const noun = projectNoun(settings).one
  const { stayConnected, earlier } = offer
  const acts = canAct(offer, settings)
  const limits = policyOf(request.resource).cannot(acts, request.resource, settings)
  const title = `Connect ${clientName(request)}?`
  const ticked = (box: Box): boolean => isTicked(consent, shown.startsWith, box)
  return {
    title,
    status: problem?.status ?? 200,
    body: (
      <>
        <Heading title={title} />
        {problem && <Notice>{problem.text}</Notice>}
        <Facts
          of={{
            Client: <Who asker={request} />,
            ...subjectFact(subject, settings),
            'Signed in as': displayText(visitor.account.email ?? nameOf(visitor.account)),
            'Sends you to': !request.device && <strong>{destinationOf(request)}</strong>,
            Code: request.device && <strong>{request.device.userCode}</strong>,
          }}
        />
        {request.device && onAnotherDevice}
        {subject.type === 'account' && wholeAccount(noun)}
        {subject.type === 'project' && subject.access === 'use' && !acts && onlyReads(shown)}
        <Form token={visitor.formToken}>
          {shown.details}
          <fieldset>
            <legend>{subject.type === 'account' ? `In each ${noun}, it can` : 'It can'}</legend>
            {offer.scopes.map((box) => (
              <Checkbox name="scope" value={box.name} checked={ticked(box)}>
                {box.text}
              </Checkbox>
            ))}
          </fieldset>
          <div class="limits">
            <h2>It cannot</h2>
            <ul>
              {limits.map((text) => (
                <li>{text}</li>
              ))}
            </ul>
          </div>
          {stayConnected && (
            <Checkbox name="scope" value={stayConnected.name} checked={ticked(stayConnected)} hint={stayConnected.text}>
              Stay connected
            </Checkbox>
          )}
          {earlier.length > 0 && (
            <fieldset>
              <legend>You have connected this client before</legend>
              {earlier.map(({ id, createdAt, scopes, selection }) => (
                <Checkbox name="end" value={id} checked={form.getAll('end').includes(id)} hint={scopes.join(', ')}>
                  End the {selection && `${MODE_NAMES[selection.mode]} `}connection approved on{' '}
                  <Time value={createdAt} />
                </Checkbox>
              ))}
              <small>One that you tick ends when the client has collected the new connection.</small>
            </fieldset>
          )}
          <input type="hidden" name="review" value={shown.review} />
          <div class="actions">
            <button type="submit" name="decision" value="approve" class="primary">
              Approve
            </button>
            {deny}
          </div>
          {shown.controls}
        </Form>
        <SignedInAs visitor={visitor} here={here} />
      </>
    ),
  }
}
