import { type Core, checkTerms, type Standing, targetBinding } from '@roomkey/grants'
import type { Consent } from './consent.js'
import { makeOffer, type Obstacle, type Offer } from './offer.js'
import type { Problem } from './pages/consent.js'
import { nounOf, type Subject } from './pages/subject.js'
import type { Picked } from './picker.js'
import { reviewOf, type Shown } from './review.js'

/** What the person is asked to approve. It is worked out afresh, both to show the page and to judge its form. */
export interface Proposal {
  readonly standing: Standing
  readonly subject: Subject
  readonly offer: Offer
  /** For the form, which brings it back as proof of what was shown. */
  readonly review: string
  /** Why the form at hand cannot be approved. */
  readonly problem: Problem | undefined
}

/** All that the page learns of the target: never a folder, attribute or creator. */
function subjectOf({ terms: { resource }, project, workspace }: Standing): Subject {
  if (resource.type === 'project' && project) {
    return { type: 'project', id: project.id, title: project.title, kind: project.kind, access: resource.access }
  }
  if (!workspace) return { type: 'account' }
  return { type: resource.type === 'setup' ? 'setup' : 'workspace', name: workspace.name, mode: workspace.mode }
}

/** Each part of the page that must still be the same when Approve is pressed. */
function partsShown(
  { settings }: Core,
  { request }: Consent,
  standing: Standing,
  offer: Offer,
  picked: Picked,
): Shown[] {
  const noun = nounOf(request.resource, settings)
  return [
    ['The client’s details are different.', request],
    [`The ${noun} is shown under another name or mode.`, subjectOf(standing)],
    [
      `The ${noun} was replaced by another with the same id.`,
      targetBinding(picked.facts, settings) ?? standing.binding,
    ],
    ['Your access was taken away and given again.', [standing.account.since, standing.membership?.since]],
    ['The list of what it can do is different.', offer.scopes.map(({ name, text }) => [name, text])],
    ...(picked.shown ? [picked.shown] : []),
  ]
}

function problemWith(
  form: URLSearchParams,
  changes: readonly string[],
  offer: Offer,
  picked: Picked,
): Problem | undefined {
  if (changes.length > 0) {
    return {
      status: 409,
      text: `Something changed since this page was shown. ${changes.join(' ')} Please review it again.`,
    }
  }
  if (picked.problem) return { status: 400, text: picked.problem }
  if (offer.scopes.some(({ name }) => form.getAll('scope').includes(name))) return undefined
  return { status: 400, text: 'Tick at least one thing that it may do, or choose Deny.' }
}

export async function propose(core: Core, consent: Consent, picked: Picked): Promise<Proposal | Obstacle> {
  const { request, visitor, form } = consent
  const standing = await checkTerms(core, picked.terms, picked.facts)
  if (typeof standing === 'string') return standing
  const offer = await makeOffer(core, request, standing)
  if (typeof offer === 'string') return offer

  const { token, changes } = reviewOf(visitor, form, partsShown(core, consent, standing, offer, picked))
  const problem = problemWith(form, changes, offer, picked)
  return { standing, subject: subjectOf(standing), offer, review: token, problem }
}
